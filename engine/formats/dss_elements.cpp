#include "engine/formats/dss_elements.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/feeder/linear_system.h"

#include <numbers>

namespace loadline::dss {
namespace {

using Target = std::pair<std::string_view, double*>;

/// Sets the target with the value's key, if there is one.
bool setOneOf(const DssValue& value, double (DssValue::*read)() const,
              std::initializer_list<Target> targets) {
    const auto* found = std::ranges::find(targets, value.key(), &Target::first);
    if (found != targets.end()) {
        *found->second = (value.*read)();
    }
    return found != targets.end();
}

bool setPart(const DssValue& value, std::string_view real, std::string_view imaginary,
             Complex& target) {
    if (value.key() == real) {
        target.real(value.number());
    } else if (value.key() == imaginary) {
        target.imag(value.number());
    }
    return value.key() == real || value.key() == imaginary;
}

Result<void> checkTerminal(const Element& element, const Terminal& terminal) {
    if (terminal.bus.empty()) {
        return failure(errorAt(element.place, phrase("“%1” lacks a bus.", element.name),
                               phrase("Give a bus for each of its ends.")));
    }
    return {};
}

Problem noImpedance(const Element& element) {
    return errorAt(element.place, phrase("“%1” has no usable impedance.", element.name),
                   phrase("Give it one, however small."));
}

Problem twoPhaseDelta(const Element& element) {
    return errorAt(element.place, phrase("“%1” is a delta of two phases.", element.name),
                   phrase("Write it as one element for each pair of phases."));
}

bool setWinding(Winding& winding, std::string_view key, const DssValue& value) {
    if (key == "bus") {
        winding.terminal = value.terminal();
    } else if (key == "conn") {
        winding.delta = value.isDelta();
    } else if (key == "kv") {
        winding.kv = value.positive();
    } else if (key == "tap") {
        winding.tap = value.positive();
    } else if (key == "%r") {
        winding.percentResistance = value.number();
    } else {
        return false;
    }
    return true;
}

} // namespace

Circuit::Circuit() : source{.positive = {1.65, 6.6}, .zero = {1.9, 5.7}} {}

bool Circuit::set(const DssValue& value) {
    if (value.key() == "bus1") {
        source.terminal = {value.terminal().bus};
        return true;
    }
    if (value.key() == "phases") {
        return value.whole(3, 3) == 3;
    }
    if (setPart(value, "r1", "x1", source.positive) || setPart(value, "r0", "x0", source.zero)) {
        hasOhms = true;
        return true;
    }
    if (setOneOf(value, &DssValue::positive,
                 {{"mvasc3", &threePhaseMva}, {"mvasc1", &onePhaseMva}})) {
        hasOhms = false;
        return true;
    }
    return setOneOf(value, &DssValue::positive,
                    {{"basekv", &source.kv}, {"pu", &source.perUnit}}) ||
           setOneOf(value, &DssValue::number, {{"angle", &source.degrees}});
}

Result<Source> Circuit::build() const {
    Source built = source;
    built.terminal.place = place;
    if (!hasOhms) {
        // |Z1| and |2·Z1 + Z0| follow from the fault levels, with X/R of 4 and 3.
        const double square = source.kv * source.kv;
        const double r1 = square / threePhaseMva / std::sqrt(17.0);
        const double loop = 3 * square / onePhaseMva;
        const double r0 = (std::sqrt(10 * loop * loop - 4 * r1 * r1) - 26 * r1) / 10;
        built.positive = {r1, 4 * r1};
        built.zero = {r0, 3 * r0};
    }
    if (!std::isnormal(std::abs(built.positive)) || !std::isnormal(std::abs(built.zero))) {
        return failure(noImpedance(*this));
    }
    return built;
}

bool LineCode::set(const DssValue& value) {
    const std::string& key = value.key();
    const std::size_t quantity = std::string_view("rxc").find(key.front());
    const std::string form = quantity < 3 ? key.substr(1) : "";
    if (form == "matrix") {
        matrices.at(quantity) = value.matrix(phases);
    } else if (form == "1" || form == "0") {
        sequences.at(quantity).at(form == "1" ? 0 : 1) = value.number();
        matrices = {};
    } else if (key == "nphases") {
        if (const int wanted = value.whole(1, 3); std::exchange(phases, wanted) != wanted) {
            matrices = {};
        }
    } else if (key == "units") {
        unitMetres = value.metres();
    } else if (key == "basefreq") {
        frequency = value.positive();
    } else {
        return false;
    }
    return true;
}

double LineCode::entry(int quantity, int at) const {
    if (!matrices.at(quantity).empty()) {
        return matrices.at(quantity).at(at);
    }
    const auto [positive, zero] = sequences.at(quantity);
    return at / phases == at % phases ? (2 * positive + zero) / 3 : (zero - positive) / 3;
}

bool Line::set(const DssValue& value) {
    const std::string& key = value.key();
    if (key == "bus1" || key == "bus2") {
        (key == "bus1" ? from : to) = value.terminal();
    } else if (key == "length") {
        length = value.positive();
    } else if (key == "units") {
        unitMetres = value.metres();
    } else if (key == "switch") {
        if (value.flag()) {
            code = {.phases = code.phases, .sequences = {{{1, 1}, {1, 1}, {1.1, 1}}}};
            hasLineCode = false;
            length = 0.001;
        }
    } else if (key == "phases") {
        const int phases = value.whole(1, 3);
        if (phases != code.phases && !code.matrices[0].empty()) {
            value.refuse(
                phrase("The line has %1 phases, but its matrix has %2.", phases, code.phases),
                phrase("Use a line code with as many phases."));
        } else {
            code.phases = phases;
        }
    } else if (key != "nphases" && code.set(value)) {
        code.unitMetres = key == "basefreq" ? code.unitMetres : 0;
        if (hasLineCode && key != "basefreq") {
            value.refuse(phrase("The line has both a line code and an impedance of its own."),
                         phrase("Keep one of them."));
        }
    } else {
        return false;
    }
    return true;
}

Result<loadline::Line> Line::build(double frequency) const {
    if (const Result<void> ends = checkTerminal(*this, from.bus.empty() ? from : to); !ends) {
        return failure(ends.error());
    }
    if (code.frequency.value_or(frequency) != frequency) {
        return failure(errorAt(place,
                               phrase("The impedances of “%1” are for %2 Hz, on a feeder of %3 Hz.",
                                      name, plain(*code.frequency), plain(frequency)),
                               phrase("Set DefaultBaseFrequency to match.")));
    }
    LineCode used = code;
    // OpenDSS gives a single phase its positive sequence alone.
    if (code.matrices[0].empty() && code.phases == 1) {
        for (std::array<double, 2>& sequence : used.sequences) {
            sequence[1] = sequence[0];
        }
    }
    const double units =
        length * (unitMetres > 0 && code.unitMetres > 0 ? unitMetres / code.unitMetres : 1);
    loadline::Line line{name, code.phases, from, to};
    std::vector<Complex> impedance;
    for (int at = 0; at < code.phases * code.phases; ++at) {
        impedance.emplace_back(used.entry(0, at) * units, used.entry(1, at) * units);
        line.shunt.emplace_back(0, 2e-9 * std::numbers::pi * frequency * used.entry(2, at) * units);
    }
    const std::optional<std::vector<Complex>> series = inverseOf(impedance, code.phases);
    if (!series) {
        return failure(noImpedance(*this));
    }
    line.series = *series;
    return line;
}

bool Transformer::set(const DssValue& value) {
    static const std::map<std::string, std::string> lists{{"buses", "bus"}, {"conns", "conn"},
                                                          {"kvs", "kv"},    {"taps", "tap"},
                                                          {"%rs", "%r"},    {"kvas", "kva"}};
    const std::string& key = value.key();
    if (const auto list = lists.find(key); list != lists.end()) {
        const std::vector<DssValue> entries = value.entries();
        if (entries.size() != 2) {
            value.refuse(phrase("The list does not have two entries."),
                         phrase("Give one for each of the two windings."));
        } else if (key == "kvas") {
            built.kva = entries[0].positive();
        } else {
            setWinding(built.windings[0], list->second, entries[0]);
            setWinding(built.windings[1], list->second, entries[1]);
        }
        winding = 1;
    } else if (key == "phases") {
        built.phases = value.whole(1, 3);
    } else if (key == "windings") {
        value.whole(2, 2);
    } else if (key == "wdg") {
        winding = value.whole(1, 2) - 1;
    } else if (key == "%loadloss") {
        built.windings[0].percentResistance = value.number() / 2;
        built.windings[1].percentResistance = built.windings[0].percentResistance;
    } else {
        return key == "bank" || setWinding(built.windings.at(winding), key, value) ||
               setOneOf(value, &DssValue::positive, {{"kva", &built.kva}}) ||
               setOneOf(value, &DssValue::number,
                        {{"xhl", &built.percentReactance},
                         {"x12", &built.percentReactance},
                         {"ppm", &built.ppm},
                         {"ppm_antifloat", &built.ppm}});
    }
    return true;
}

Result<loadline::Transformer> Transformer::build() const {
    const auto& [first, second] = built.windings;
    if (built.percentReactance == 0 && first.percentResistance + second.percentResistance == 0) {
        return failure(noImpedance(*this));
    }
    if (built.phases == 2 && (first.delta || second.delta)) {
        return failure(twoPhaseDelta(*this));
    }
    return checkTerminal(*this, first.terminal.bus.empty() ? first.terminal : second.terminal)
        .map([this] {
            loadline::Transformer named = built;
            named.name = name;
            return named;
        });
}

bool RegControl::set(const DssValue& value) {
    if (value.key() == "transformer") {
        transformer = value.name();
        return true;
    }
    if (value.key() == "winding") {
        built.winding = value.whole(1, 2) - 1;
        return true;
    }
    return setPart(value, "r", "x", built.lineDrop) ||
           setOneOf(value, &DssValue::number, {{"delay", &built.delaySeconds}}) ||
           setOneOf(value, &DssValue::positive,
                    {{"vreg", &built.volts},
                     {"band", &built.band},
                     {"ptratio", &built.voltageRatio},
                     {"ctprim", &built.currentRating}});
}

bool Load::set(const DssValue& value) {
    const std::string& key = value.key();
    if (key == "bus1") {
        built.terminal = value.terminal();
    } else if (key == "phases") {
        built.phases = value.whole(1, 3);
    } else if (key == "conn") {
        built.delta = value.isDelta();
    } else if (key == "model") {
        const double model = value.number();
        if (holds(std::array{1.0, 2.0, 4.0, 5.0}, model)) {
            built.model = static_cast<LoadModel>(static_cast<int>(model));
        } else {
            value.refuse(phrase("%1 is outside what Loadline reads.", "model=" + value.name()),
                         phrase("Use one of: %1.", "1, 2, 4, 5"));
        }
    } else if (key == "kvar") {
        kvar = value.number();
    } else if (setOneOf(value, &DssValue::number, {{"kw", &kw}, {"pf", &powerFactor}})) {
        // As in OpenDSS, only a new kW undoes a kvar.
        if (key == "kw") {
            kvar.reset();
        } else if (std::abs(powerFactor) > 1 || std::abs(powerFactor) <= 1e-6) {
            value.refuse(phrase("%1 is not a power factor.", value.name()),
                         phrase("Use a value from −1 to 1, other than 0."));
        }
    } else {
        return setOneOf(value, &DssValue::number, {{"vminpu", &built.lowestPerUnit}}) ||
               setOneOf(value, &DssValue::positive,
                        {{"kv", &built.kv}, {"vmaxpu", &built.highestPerUnit}});
    }
    return true;
}

void Load::finishCommand() {
    if (kvar && kw != 0) {
        powerFactor = std::copysign(kw / std::hypot(kw, *kvar), kw * *kvar);
    }
}

Result<loadline::Load> Load::build() const {
    if (built.phases == 2 && built.delta) {
        return failure(twoPhaseDelta(*this));
    }
    return checkTerminal(*this, built.terminal).map([this] {
        loadline::Load load = built;
        load.name = name;
        load.kva = {kw, kvar.value_or(kw * std::tan(std::acos(powerFactor)))};
        // OpenDSS turns every load into an impedance at half its voltage.
        load.lowestPerUnit = std::max(0.5, load.lowestPerUnit);
        return load;
    });
}

bool Capacitor::set(const DssValue& value) {
    if (value.key() == "kvar") {
        load.kvar = -value.number();
        return true;
    }
    return holds(std::array{"bus1", "phases", "conn", "kv"}, value.key()) && load.set(value);
}

Result<loadline::Load> Capacitor::build() const {
    Load named = load;
    named.name = name;
    named.place = place;
    // Unlike a load, a wye bank has no neutral to connect: it always runs to ground.
    if (std::vector<int>& nodes = named.built.terminal.nodes;
        !named.built.delta && countOf(nodes) > named.built.phases) {
        nodes.resize(named.built.phases);
    }
    return named.build();
}

} // namespace loadline::dss
