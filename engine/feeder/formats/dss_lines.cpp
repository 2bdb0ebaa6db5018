#include "engine/feeder/formats/dss_lines.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/feeder/linear_system.h"

#include <numbers>

namespace loadline::dss {
namespace {

constexpr double metresPerKft = 304.8;

/// 1 where either has no unit.
double unitsIn(double metres, double unitMetres) {
    return metres > 0 && unitMetres > 0 ? metres / unitMetres : 1;
}

} // namespace

bool Impedances::set(const DssValue& value, double circuitFrequency) {
    if (value.key() == "b1" || value.key() == "b0") {
        sequences[2].at(value.key() == "b1" ? 0 : 1) =
            value.number() * 1e3 / (2 * std::numbers::pi * frequency.value_or(circuitFrequency));
        isBySequence = true;
        return true;
    }
    const std::size_t quantity = std::string_view("rxc").find(value.key().front());
    const std::string form = quantity < 3 ? value.key().substr(1) : "";
    if (form == "matrix") {
        matrices.at(quantity) = value.matrix(phases);
    } else if (form == "1" || form == "0") {
        sequences.at(quantity).at(form == "1" ? 0 : 1) = value.number();
    } else {
        return false;
    }
    isBySequence = form != "matrix";
    return true;
}

void Impedances::deriveMatrices() {
    for (int quantity = 0; quantity < 3; ++quantity) {
        const auto [positive, zero] = sequences.at(quantity);
        std::vector<double>& matrix = matrices.at(quantity);
        matrix.clear();
        for (int at = 0; at < phases * phases; ++at) {
            matrix.push_back((zero + (at / phases == at % phases ? 2 : -1) * positive) / 3);
        }
    }
}

void Impedances::ground(int conductor) {
    auto& [resistances, reactances, nanofarads] = matrices;
    std::vector<Complex> ohms(resistances.size());
    std::ranges::transform(resistances, reactances, ohms.begin(),
                           [](double r, double x) { return Complex(r, x); });
    ohms = withGrounded(ohms, phases, conductor);
    const std::vector<Complex> rest =
        minorOf({nanofarads.begin(), nanofarads.end()}, phases, conductor);
    --phases;
    matrices = {};
    for (std::size_t at = 0; at < ohms.size(); ++at) {
        resistances.push_back(ohms[at].real());
        reactances.push_back(ohms[at].imag());
        nanofarads.push_back(rest[at].real());
    }
}

bool LineCode::set(const DssValue& value) {
    if (value.key() == "nphases") {
        impedances.isBySequence = true;
        if (const int phases = value.whole(1, mostConductors);
            std::exchange(impedances.phases, phases) != phases) {
            impedances.deriveMatrices();
        }
    } else if (value.key() == "units") {
        unitMetres = value.metres();
    } else if (value.key() == "basefreq") {
        impedances.frequency = value.positive();
    } else if (value.key() == "normamps") {
        impedances.normalAmps = value.rating();
    } else if (value.key() == "neutral") {
        neutral = value.whole(1, impedances.phases) - 1;
    } else if (value.key() == "kron") {
        if (value.flag() && !impedances.isBySequence && impedances.phases > 1) {
            impedances.ground(std::min(neutral.value_or(mostConductors), impedances.phases - 1));
        }
    } else if (value.key() == "c0") {
        // Unlike the other sequences, it does not replace a line code's matrices.
        impedances.sequences[2][1] = value.number();
    } else {
        return impedances.set(value, frequency);
    }
    return true;
}

void LineCode::copy(const LineCode& other) {
    impedances.isBySequence = std::exchange(impedances, other.impedances).isBySequence;
}

void LineCode::finishCommand() {
    if (impedances.isBySequence) {
        impedances.deriveMatrices();
    }
}

bool Line::set(const DssValue& value) {
    const std::string& key = value.key();
    if (key == "bus1" || key == "bus2") {
        const int end = key == "bus1" ? 0 : 1;
        m_ends.at(end) = value.terminal();
        borrowsBus.at(end) = false;
    } else if (key == "length") {
        m_length = value.positive();
    } else if (key == "units") {
        setUnit(value.metres());
    } else if (key == "phases") {
        setPhases(value);
    } else if (key == "basefreq") {
        m_own.frequency = value.positive();
    } else if (key == "normamps") {
        m_own.normalAmps = value.rating();
    } else if (key == "rho") {
        earth.ohmMetres = value.positive();
    } else if (key == "earthmodel") {
        earth.model = static_cast<EarthModel>(value.choice("carson fullcarson deri"));
    } else if (key == "switch") {
        if (value.flag()) {
            m_own.sequences = {{{1, 1}, {1, 1}, {1.1, 1}}};
            m_hasNewSequences = true;
            m_length = 0.001;
            dropCodeAndUnit();
        }
    } else if (m_own.set(value, frequency)) {
        m_hasNewSequences = m_hasNewSequences || m_own.isBySequence;
        m_hasCapacitance = m_hasCapacitance || key.starts_with('c') || key.starts_with('b');
        dropCodeAndUnit();
    } else {
        return false;
    }
    return true;
}

void Line::take(const LineCode& code) {
    const auto before = std::exchange(m_own, code.impedances).sequences;
    if (m_own.isBySequence) {
        deriveMatrices();
    } else {
        m_own.sequences = before;
    }
    m_geometry.reset();
    m_codeMetres = code.unitMetres;
    m_conversion = unitsIn(code.unitMetres, m_unitMetres);
}

void Line::take(const Geometry& geometry) {
    m_geometry = std::make_shared<const Geometry>(geometry);
    m_codeMetres.reset();
    m_usedModel.reset();
    m_own.phases = geometry.size();
    m_own.normalAmps = geometry.normalAmps;
    m_own.deriveMatrices();
}

void Line::copy(const Line& other) {
    m_own = other.m_own;
    m_geometry = nullptr;
    m_length = other.m_length;
    m_hasCapacitance = other.m_hasCapacitance;
    for (int end = 0; end < 2; ++end) {
        borrow(end, m_ends.at(end), other.m_ends.at(end));
    }
}

void Line::prepare(EarthModel& lastUsed) {
    if (m_geometry && !m_usedModel && enabled) {
        m_usedModel = m_geometry->isSpacing ? lastUsed : earth.model;
        lastUsed = earth.model;
    }
    if (!m_hasNewSequences) {
        return;
    }
    if (!std::exchange(m_hasCapacitance, true)) {
        // The default capacitance is that of a thousand feet.
        for (double& nanofarads : m_own.sequences[2]) {
            nanofarads /= unitsIn(metresPerKft, m_unitMetres);
        }
    }
    deriveMatrices();
}

std::optional<LineConstants> Line::constants(double circuitFrequency) const {
    std::optional<LineConstants> whole =
        m_geometry ? m_geometry->constants({m_usedModel.value_or(earth.model), earth.ohmMetres})
                   : LineConstants();
    if (!m_geometry) {
        const auto& [ohms, reactance, nanofarads] = m_own.matrices;
        for (std::size_t at = 0; at < ohms.size(); ++at) {
            whole->ohms.emplace_back(ohms[at], reactance[at]);
            whole->siemens.emplace_back(0, 2e-9 * std::numbers::pi * circuitFrequency *
                                               nanofarads[at]);
        }
    }
    const double units = m_length * (m_geometry ? unitsIn(m_unitMetres, 1) : 1 / m_conversion);
    for (std::size_t at = 0; whole && at < whole->ohms.size(); ++at) {
        whole->ohms[at] *= units;
        whole->siemens[at] *= units;
    }
    return whole;
}

Result<loadline::Line> Line::build(double circuitFrequency) const {
    if (const Result<void> ends = checkBus(m_ends[m_ends[0].bus.empty() ? 0 : 1]); !ends) {
        return failure(ends.error());
    }
    if (m_own.frequency.value_or(circuitFrequency) != circuitFrequency) {
        return failure(
            errorAt(place,
                    phrase("The impedances of “%1” are for %2 Hz, on a feeder of %3 Hz.", name,
                           plain(*m_own.frequency), plain(circuitFrequency)),
                    phrase("Give them for the feeder's frequency or, if that is what is wrong, set "
                           "DefaultBaseFrequency above New Circuit.")));
    }
    const std::optional<LineConstants> whole = constants(circuitFrequency);
    const std::optional<std::vector<Complex>> series =
        whole ? inverseOf(whole->ohms, m_own.phases) : std::nullopt;
    if (!series) {
        return failure(m_geometry
                           ? errorAt(place, phrase("The geometry of “%1” is not complete.", name),
                                     phrase("Give each conductor a wire with a resistance and a "
                                            "radius, and a place of its own."))
                           : noImpedance());
    }
    loadline::Line line = lineOf(name, m_ends[0], m_ends[1], *series);
    line.shunt = whole->siemens;
    line.normalAmps = m_own.normalAmps;
    return line;
}

void Line::setPhases(const DssValue& value) {
    const int phases = value.whole(1, mostConductors);
    if (phases == m_own.phases) {
        return;
    }
    if (m_geometry) {
        // OpenDSS keeps the geometry's phases.
        return;
    }
    if (!m_own.isBySequence) {
        value.doubt(phrase("The line has %1 phases, but its matrix has %2.", phases, m_own.phases),
                    phrase("Use a line code with as many phases."));
    }
    m_own.phases = phases;
    deriveMatrices();
}

void Line::setUnit(double metres) {
    m_conversion = m_codeMetres ? unitsIn(*m_codeMetres, metres)
                                : m_conversion * unitsIn(m_unitMetres, metres);
    m_unitMetres = metres;
}

void Line::dropCodeAndUnit() {
    m_geometry.reset();
    m_codeMetres.reset();
    m_unitMetres = 0;
    m_conversion = 1;
}

void Line::deriveMatrices() {
    // A single phase has its positive sequence alone.
    for (std::array<double, 2>& sequence : m_own.sequences) {
        sequence[1] = sequence[m_own.phases == 1 ? 0 : 1];
    }
    m_own.deriveMatrices();
    m_hasNewSequences = false;
}

loadline::Line hangingFrom(const loadline::Line& line, int closed) {
    // With H for half the shunt, the open end adds H − H·(series + H)⁻¹·H to the closed one's H.
    const int size = line.phases;
    std::vector<Complex> own = line.series;
    std::ranges::transform(own, line.shunt, own.begin(),
                           [](Complex series, Complex shunt) { return series + shunt / 2.0; });
    const std::vector<Complex> inverse =
        inverseOf(own, size).value_or(std::vector<Complex>(own.size()));
    const Terminal& end = closed == 0 ? line.from : line.to;
    loadline::Line stub{line.name, size, end, end, std::vector<Complex>(own.size()), line.shunt};
    for (int at = 0; at < size * size; ++at) {
        for (int inner = 0; inner < size * size; ++inner) {
            stub.shunt[at] -= line.shunt[at / size * size + inner / size] * inverse[inner] *
                              line.shunt[inner % size * size + at % size] / 4.0;
        }
    }
    return stub;
}

} // namespace loadline::dss
