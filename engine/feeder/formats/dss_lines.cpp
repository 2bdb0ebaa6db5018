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

bool Impedances::set(const DssValue& value) {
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

bool LineCode::set(const DssValue& value) {
    if (value.key() == "nphases") {
        impedances.isBySequence = true;
        if (const int phases = value.whole(1, 3);
            std::exchange(impedances.phases, phases) != phases) {
            impedances.deriveMatrices();
        }
    } else if (value.key() == "units") {
        unitMetres = value.metres();
    } else if (value.key() == "basefreq") {
        impedances.frequency = value.positive();
    } else if (value.key() == "normamps") {
        impedances.normalAmps = value.rating();
    } else if (value.key() == "c0") {
        // Unlike the other sequences, it does not replace a line code's matrices.
        impedances.sequences[2][1] = value.number();
    } else {
        return impedances.set(value);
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
    } else if (key == "switch") {
        if (value.flag()) {
            m_own.sequences = {{{1, 1}, {1, 1}, {1.1, 1}}};
            m_hasNewSequences = true;
            m_length = 0.001;
            dropCodeAndUnit();
        }
    } else if (m_own.set(value)) {
        m_hasNewSequences = m_hasNewSequences || m_own.isBySequence;
        m_hasCapacitance = m_hasCapacitance || key.starts_with('c');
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
    m_codeMetres = code.unitMetres;
    m_conversion = unitsIn(code.unitMetres, m_unitMetres);
}

void Line::copy(const Line& other) {
    m_own = other.m_own;
    m_length = other.m_length;
    m_hasCapacitance = other.m_hasCapacitance;
    for (int end = 0; end < 2; ++end) {
        borrow(end, m_ends.at(end), other.m_ends.at(end));
    }
}

void Line::prepare() {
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

Result<loadline::Line> Line::build(double frequency) const {
    if (const Result<void> ends = checkBus(m_ends[m_ends[0].bus.empty() ? 0 : 1]); !ends) {
        return failure(ends.error());
    }
    if (m_own.frequency.value_or(frequency) != frequency) {
        return failure(
            errorAt(place,
                    phrase("The impedances of “%1” are for %2 Hz, on a feeder of %3 Hz.", name,
                           plain(*m_own.frequency), plain(frequency)),
                    phrase("Give them for the feeder's frequency or, if that is what is wrong, set "
                           "DefaultBaseFrequency above New Circuit.")));
    }
    const double units = m_length / m_conversion;
    loadline::Line line{name, m_own.phases, m_ends[0], m_ends[1]};
    for (Terminal* end : {&line.from, &line.to}) {
        end->nodes.resize(std::min(countOf(end->nodes), line.phases));
    }
    const auto& [ohms, reactance, nanofarads] = m_own.matrices;
    std::vector<Complex> impedance;
    for (std::size_t at = 0; at < ohms.size(); ++at) {
        impedance.emplace_back(ohms[at] * units, reactance[at] * units);
        line.shunt.emplace_back(0, 2e-9 * std::numbers::pi * frequency * nanofarads[at] * units);
    }
    const std::optional<std::vector<Complex>> series = inverseOf(impedance, line.phases);
    if (!series) {
        return failure(noImpedance());
    }
    line.series = *series;
    line.normalAmps = m_own.normalAmps;
    return line;
}

void Line::setPhases(const DssValue& value) {
    const int phases = value.whole(1, 3);
    if (phases == m_own.phases) {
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
