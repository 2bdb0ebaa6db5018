#include "engine/feeder/formats/dss_elements.h"

#include "engine/core/names.h"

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

Problem twoPhaseDelta(const Element& element) {
    return errorAt(element.place, phrase("“%1” is a delta of two phases.", element.name),
                   phrase("Write it as one element for each pair of phases that it joins."));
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

bool setTapRange(Winding& winding, const DssValue& value) {
    if (value.key() == "numtaps") {
        winding.tapCount = value.whole(1, 100000);
        return true;
    }
    return setOneOf(value, &DssValue::positive,
                    {{"mintap", &winding.lowestTap}, {"maxtap", &winding.highestTap}});
}

/// Sets the properties that loads and capacitors share.
bool setConnection(Element& element, loadline::Load& load, const DssValue& value) {
    if (value.key() == "bus1") {
        load.terminal = value.terminal();
        element.borrowsBus[0] = false;
    } else if (value.key() == "phases") {
        load.phases = value.whole(1, 3);
    } else if (value.key() == "conn") {
        load.delta = value.isDelta();
    } else {
        return setOneOf(value, &DssValue::positive, {{"kv", &load.kv}});
    }
    return true;
}

void copyLoad(Element& element, loadline::Load& load, const loadline::Load& other) {
    load.terminal = std::exchange(load, other).terminal;
    element.borrow(0, load.terminal, other.terminal);
}

Result<loadline::Load> checked(const Element& element, loadline::Load load) {
    if (load.phases == 2 && load.delta) {
        return failure(twoPhaseDelta(element));
    }
    load.name = element.name;
    return element.checkBus(load.terminal).map([&] { return load; });
}

} // namespace

void Element::borrow(int terminal, Terminal& own, const Terminal& other) {
    if (own.bus.empty()) {
        own = other;
        borrowsBus.at(terminal) = true;
    }
}

Result<void> Element::checkBus(const Terminal& terminal) const {
    if (terminal.bus.empty()) {
        return failure(errorAt(place, phrase("“%1” lacks a bus.", name),
                               phrase("Give a bus for each of its ends.")));
    }
    return {};
}

Problem Element::noImpedance() const {
    return errorAt(place, phrase("“%1” has no usable impedance.", name),
                   phrase("Give it one, however small."));
}

bool Circuit::set(const DssValue& value) {
    if (value.key() == "bus1") {
        source.terminal = value.terminal();
        std::vector<int> nodes{source.terminal.node(0, 3), source.terminal.node(1, 3),
                               source.terminal.node(2, 3)};
        if (!std::ranges::is_permutation(nodes, std::array{1, 2, 3})) {
            value.doubt(phrase("The source is not on nodes 1, 2 and 3."), notModelled());
            nodes.clear();
        }
        source.terminal.nodes = nodes;
    } else if (value.key() == "phases") {
        value.whole(3, 3);
    } else if (setPart(value, "r1", "x1", source.positive) ||
               setPart(value, "r0", "x0", source.zero)) {
        given = Given::Ohms;
    } else if (setOneOf(value, &DssValue::positive,
                        {{"mvasc3", &mva.front()}, {"mvasc1", &mva.back()}})) {
        given = Given::FaultMva;
    } else if (setOneOf(value, &DssValue::positive,
                        {{"isc3", &amperes.front()}, {"isc1", &amperes.back()}})) {
        given = Given::FaultAmperes;
    } else {
        return setOneOf(value, &DssValue::positive,
                        {{"basekv", &source.kv},
                         {"pu", &source.perUnit},
                         {"x1r1", &ratios.front()},
                         {"x0r0", &ratios.back()}}) ||
               setOneOf(value, &DssValue::number, {{"angle", &source.degrees}});
    }
    return true;
}

/// Each way of giving the impedance sets the others, which a later command may then start from.
void Circuit::finishCommand() {
    const double square = source.kv * source.kv;
    const double mvaPerAmpere = std::numbers::sqrt3 * source.kv / 1e3;
    if (given == Given::Ohms) {
        mva = {square / std::abs(source.positive),
               3 * square / std::abs(2.0 * source.positive + source.zero)};
    } else {
        if (given == Given::FaultAmperes) {
            mva = {amperes[0] * mvaPerAmpere, amperes[1] * mvaPerAmpere};
        }
        // The fault levels give |Z1| and |2·Z1 + Z0|.
        source.positive = std::polar(square / mva[0], std::atan(ratios[0]));
        const Complex direction = std::polar(1.0, std::atan(ratios[1]));
        const Complex twice = 2.0 * source.positive / direction;
        const double loop = 3 * square / mva[1];
        source.zero =
            direction * (std::sqrt(loop * loop - twice.imag() * twice.imag()) - twice.real());
    }
    amperes = {mva[0] / mvaPerAmpere, mva[1] / mvaPerAmpere};
}

Result<VoltageSource> Circuit::build() const {
    if (!std::isnormal(std::abs(source.positive)) || !std::isnormal(std::abs(source.zero))) {
        return failure(noImpedance());
    }
    if (!enabled) {
        return failure(errorAt(place, phrase("The source is switched off, so nothing is fed.")));
    }
    VoltageSource built = source;
    built.terminal.place = place;
    return built;
}

bool Transformer::set(const DssValue& value) {
    static const std::map<std::string, std::string> lists{{"buses", "bus"}, {"conns", "conn"},
                                                          {"kvs", "kv"},    {"taps", "tap"},
                                                          {"%rs", "%r"},    {"kvas", "kva"}};
    const std::string& key = value.key();
    if (key == "bus" || key == "buses") {
        borrowsBus.at(winding) = false;
        borrowsBus.at(1 - winding) = borrowsBus.at(1 - winding) && key == "bus";
    }
    if (const auto list = lists.find(key); list != lists.end()) {
        const std::vector<DssValue> entries = value.entries();
        if (entries.size() != 2) {
            value.refuse(phrase("The list does not have two entries."),
                         phrase("Give one for each of the two windings. Loadline cannot solve a "
                                "feeder whose transformers have more."));
        } else if (key == "kvas") {
            built.kva = entries[0].positive();
            built.normalKva = 1.1 * built.kva;
        } else {
            setWinding(built.windings[0], list->second, entries[0]);
            setWinding(built.windings[1], list->second, entries[1]);
        }
        winding = 1;
    } else if (key == "phases") {
        built.phases = value.whole(1, 3);
    } else if (key == "windings") {
        // OpenDSS makes the windings anew, on the same buses.
        value.whole(2, 2);
        built.windings = {{{built.windings[0].terminal}, {built.windings[1].terminal}}};
        built.kva = loadline::Transformer().kva;
    } else if (key == "kva") {
        built.kva = value.positive();
        built.normalKva = winding == 0 ? 1.1 * built.kva : built.normalKva;
    } else if (key == "normhkva") {
        built.normalKva = value.rating();
    } else if (key == "wdg") {
        winding = value.whole(1, 2) - 1;
    } else if (key == "%loadloss") {
        built.windings[0].percentResistance = value.number() / 2;
        built.windings[1].percentResistance = built.windings[0].percentResistance;
    } else if (key == "xhl" || key == "x12") {
        built.percentReactance = value.number();
        if (built.percentReactance == 0) {
            value.doubt(phrase("OpenDSS puts a large reactance in the place of 0."),
                        phrase("Give it one, however small."));
        }
    } else if (key == "%noloadloss") {
        built.percentCore.real(value.number());
    } else if (key == "%imag") {
        built.percentCore.imag(-value.number());
    } else if (key == "leadlag" && holds(std::array{"lead", "euro", "lag", "ansi"}, value.name())) {
        built.lowSideLeads = value.name() == "lead" || value.name() == "euro";
    } else {
        return holds(std::array{"bank", "sub", "subname"}, key) ||
               setWinding(built.windings.at(winding), key, value) ||
               setTapRange(built.windings.at(winding), value) ||
               setOneOf(value, &DssValue::number,
                        {{"ppm", &built.ppm}, {"ppm_antifloat", &built.ppm}});
    }
    return true;
}

void Transformer::copy(const Transformer& other) {
    const loadline::Transformer own = std::exchange(built, other.built);
    built.lowSideLeads = own.lowSideLeads;
    built.ppm = own.ppm;
    built.percentCore.imag(own.percentCore.imag());
    for (int i = 0; i < 2; ++i) {
        built.windings.at(i).terminal = own.windings.at(i).terminal;
        borrow(i, built.windings.at(i).terminal, other.built.windings.at(i).terminal);
    }
}

Result<loadline::Transformer> Transformer::build() const {
    const auto& [first, second] = built.windings;
    if (built.percentReactance == 0 && first.percentResistance + second.percentResistance == 0) {
        return failure(noImpedance());
    }
    if (built.phases == 2 && (first.delta || second.delta)) {
        return failure(twoPhaseDelta(*this));
    }
    if (first.lowestTap >= first.highestTap || second.lowestTap >= second.highestTap) {
        return failure(errorAt(place, phrase("The MinTap of “%1” is not below its MaxTap.", name),
                               phrase("Correct one of them.")));
    }
    return checkBus(first.terminal.bus.empty() ? first.terminal : second.terminal).map([this] {
        loadline::Transformer named = built;
        named.name = name;
        return named;
    });
}

bool RegControl::set(const DssValue& value) {
    const std::string& key = value.key();
    if (key == "transformer") {
        transformer = value.name();
    } else if (key == "winding") {
        built.winding = value.whole(1, 2) - 1;
    } else if (key == "maxtapchange") {
        built.mostStepsAtOnce = value.whole(0, 100000);
    } else if (key == "reversible" || key == "inversetime" || key == "cogen") {
        return !value.flag();
    } else {
        return key == "eventlog" || setPart(value, "r", "x", built.lineDrop) ||
               setOneOf(
                   value, &DssValue::number,
                   {{"delay", &built.delaySeconds}, {"tapdelay", &built.secondsBetweenSteps}}) ||
               setOneOf(value, &DssValue::positive,
                        {{"vreg", &built.volts},
                         {"band", &built.band},
                         {"ptratio", &built.voltageRatio},
                         {"ctprim", &built.currentRating}});
    }
    return true;
}

void RegControl::copy(const RegControl& other) {
    built = other.built;
    transformer = other.transformer;
}

bool Load::set(const DssValue& value) {
    const std::string& key = value.key();
    if (key == "model") {
        const double model = value.number();
        if (holds(std::array{1.0, 2.0, 4.0, 5.0}, model)) {
            built.model = static_cast<LoadModel>(static_cast<int>(model));
        } else {
            value.refuse(phrase("%1 is outside what Loadline reads.", "model=" + value.name()),
                         sentences({phrase("It models only %1.", "1, 2, 4, 5"),
                                    phrase("Change the value only if it is a mistake.")}));
        }
    } else if (key == "status" && holds(std::array{"variable", "fixed", "exempt"}, value.name())) {
        followsMultiplier = value.name() == "variable";
    } else if (setOneOf(value, &DssValue::number, {{"kw", &kw}})) {
        given = Given::Kw;
    } else if (setOneOf(value, &DssValue::number, {{"kvar", &kvar}})) {
        given = Given::Kvar;
    } else if (setOneOf(value, &DssValue::number, {{"kva", &kva}})) {
        given = Given::Kva;
    } else if (setOneOf(value, &DssValue::number, {{"pf", &powerFactor}})) {
        if (std::abs(powerFactor) > 1 || std::abs(powerFactor) <= 1e-6) {
            value.refuse(phrase("%1 is not a power factor.", value.name()),
                         phrase("Use a value from −1 to 1, other than 0."));
        }
    } else {
        return key == "class" || setConnection(*this, built, value) ||
               setOneOf(value, &DssValue::number, {{"vminpu", &built.lowestPerUnit}}) ||
               setOneOf(value, &DssValue::positive, {{"vmaxpu", &built.highestPerUnit}});
    }
    return true;
}

void Load::copy(const Load& other) {
    copyLoad(*this, built, other.built);
    given = other.given;
    kw = other.kw;
    kva = other.kva;
    kvar = other.kvar;
    powerFactor = other.powerFactor;
    followsMultiplier = other.followsMultiplier;
}

void Load::finishCommand() {
    if (given == Given::Kva) {
        kw = kva * std::abs(powerFactor);
    }
    if (given != Given::Kvar) {
        kvar = kw * std::tan(std::acos(powerFactor));
    }
    kva = given == Given::Kva ? kva : std::hypot(kw, kvar);
    if (given == Given::Kvar && kw != 0) {
        powerFactor = kw / kva * (kw * kvar < 0 ? -1 : 1);
    }
}

Result<loadline::Load> Load::build(double multiplier) const {
    loadline::Load load = built;
    load.kva = Complex(kw, kvar) * (followsMultiplier ? multiplier : 1);
    // OpenDSS turns every load into an impedance at half its voltage.
    load.lowestPerUnit = std::max(0.5, load.lowestPerUnit);
    return checked(*this, load);
}

bool Capacitor::set(const DssValue& value) {
    if (value.key() == "kvar") {
        built.kva = {0, -value.number()};
        if (value.entries().size() > 1) {
            value.doubt(phrase("OpenDSS reads this as a list of steps, and not as a sum."),
                        phrase("Write one number."));
        }
    } else if (value.key() == "states") {
        isSwitchedIn = value.whole(0, 1) == 1;
    } else {
        const bool wasDelta = built.delta;
        if (!setConnection(*this, built, value)) {
            return false;
        }
        if (value.key() == "bus1") {
            groundedPhases = built.phases;
        } else if (value.key() == "phases") {
            hasFourthCorner = built.delta && built.phases == 3;
        } else if (value.key() == "conn") {
            hasFourthCorner = false;
            groundedPhases = wasDelta ? 0 : groundedPhases;
        }
    }
    return true;
}

void Capacitor::copy(const Capacitor& other) {
    copyLoad(*this, built, other.built);
    isSwitchedIn = other.isSwitchedIn;
}

Result<loadline::Load> Capacitor::build() const {
    loadline::Load load = built;
    // Unlike a load, a wye bank has no neutral to connect: it always runs to ground.
    if (!load.delta && countOf(load.terminal.nodes) > load.phases) {
        load.terminal.nodes.resize(load.phases);
    }
    load.kva *= isSwitchedIn ? 1 : 0;
    return checked(*this, load);
}

} // namespace loadline::dss
