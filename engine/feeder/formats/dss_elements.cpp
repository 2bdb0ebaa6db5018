#include "engine/feeder/formats/dss_elements.h"

#include <numbers>

namespace loadline::dss {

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

std::vector<Complex> balancedMatrix(int size, Complex positive, Complex zero) {
    std::vector<Complex> matrix(static_cast<std::size_t>(size) * size, (zero - positive) / 3.0);
    for (int row = 0; row < size; ++row) {
        matrix[row * size + row] += positive;
    }
    return matrix;
}

loadline::Line lineOf(std::string name, Terminal from, Terminal to, std::vector<Complex> series) {
    const int phases = static_cast<int>(std::lround(std::sqrt(series.size())));
    for (Terminal* end : {&from, &to}) {
        end->nodes.resize(std::min(countOf(end->nodes), phases));
    }
    std::vector<Complex> shunt(series.size());
    return {std::move(name),  phases, std::move(from), std::move(to), std::move(series),
            std::move(shunt), 0};
}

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
    } else if (value.key() == "frequency") {
        return value.number() == frequency;
    } else if (value.key() == "sequence" || value.key() == "model") {
        return value.name().starts_with(value.key() == "model" ? 't' : 'p');
    } else if (setPart(value, "r1", "x1", source.positive) ||
               setPart(value, "r0", "x0", source.zero)) {
        given = Given::Ohms;
        positivePerUnit.reset();
    } else if (setOneOf(value, &DssValue::positive,
                        {{"mvasc3", &mva.front()}, {"mvasc1", &mva.back()}})) {
        given = Given::FaultMva;
    } else if (setOneOf(value, &DssValue::positive,
                        {{"isc3", &amperes.front()}, {"isc1", &amperes.back()}})) {
        given = Given::FaultAmperes;
    } else {
        return setPhasor(value) ||
               setOneOf(value, &DssValue::positive,
                        {{"basekv", &source.kv},
                         {"basemva", &baseMva},
                         {"pu", &source.perUnit},
                         {"x1r1", &ratios.front()},
                         {"x0r0", &ratios.back()}}) ||
               setOneOf(value, &DssValue::number, {{"angle", &source.degrees}});
    }
    return true;
}

bool Circuit::setPhasor(const DssValue& value) {
    const std::string& key = value.key();
    if (key == "z1") {
        source.positive = value.complex();
        source.zero = hasOwnZero ? source.zero : source.positive;
        positivePerUnit.reset();
    } else if (key == "z0") {
        source.zero = value.complex();
        hasOwnZero = true;
    } else if (key == "puz1" || key == "puz0") {
        (key == "puz1" ? positivePerUnit : zeroPerUnit) = value.complex();
    } else {
        return (key == "z2" && value.complex() == source.positive) ||
               (key == "puz2" && value.complex() == positivePerUnit);
    }
    given = Given::Ohms;
    return true;
}

/// Each way of giving the impedance sets the others, which a later command may then start from.
void Circuit::finishCommand() {
    const double square = source.kv * source.kv;
    const double mvaPerAmpere = std::numbers::sqrt3 * source.kv / 1e3;
    if (given == Given::Ohms) {
        if (positivePerUnit) {
            source.positive = *positivePerUnit * square / baseMva;
            source.zero = zeroPerUnit.value_or(*positivePerUnit) * square / baseMva;
        }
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

} // namespace loadline::dss
