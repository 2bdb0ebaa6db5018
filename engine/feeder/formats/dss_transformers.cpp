#include "engine/feeder/formats/dss_transformers.h"

namespace loadline::dss {

bool Transformer::set(const DssValue& value) {
    const std::string& key = value.key();
    if (key == "phases") {
        built.phases = value.whole(1, 3);
    } else if (key == "windings") {
        // OpenDSS makes the windings anew.
        replaceWindings(std::vector<Winding>(value.whole(2, 3)));
        built.kva = loadline::Transformer().kva;
    } else if (key == "wdg") {
        winding = value.whole(1, countOf(built.windings)) - 1;
    } else if (key == "normhkva") {
        built.normalKva = value.rating();
        hasOwnRating = true;
    } else if (key == "leadlag") {
        built.lowSideLeads = value.choice("lag lead ansi euro") % 2 == 1;
    } else if (key == "kva" && winding > 0) {
        // Two windings share one rating, while a third's counts for nothing.
        const double kva = value.positive();
        built.kva = built.windings.size() == 2 ? kva : built.kva;
        // OpenDSS would keep the rating of the size before, usually its default of 1,000 kVA.
        built.normalKva = hasOwnRating ? built.normalKva : 1.1 * built.kva;
    } else {
        return setList(value) || setWinding(key, value) || setImpedance(value);
    }
    return true;
}

bool Transformer::setList(const DssValue& value) {
    static const std::map<std::string, std::string> lists{{"buses", "bus"}, {"conns", "conn"},
                                                          {"kvs", "kv"},    {"taps", "tap"},
                                                          {"%rs", "%r"},    {"kvas", "kva"}};
    const auto list = lists.find(value.key());
    if (list == lists.end()) {
        return false;
    }
    const std::vector<DssValue> entries = value.entries();
    if (entries.size() > built.windings.size()) {
        value.refuse(phrase("The list has more entries than the transformer has windings."),
                     phrase("Set windings first."));
        return true;
    }
    for (winding = 0; winding < countOf(entries); ++winding) {
        setWinding(list->second, entries[winding]);
    }
    winding = countOf(built.windings) - 1;
    return true;
}

bool Transformer::setWinding(const std::string& key, const DssValue& value) {
    Winding& own = built.windings.at(winding);
    if (key == "bus") {
        own.terminal = value.terminal();
        borrowsBus.at(winding) = false;
    } else if (key == "conn") {
        own.delta = value.isDelta();
    } else if (key == "kv") {
        own.kv = value.positive();
    } else if (key == "kva") {
        if (const double kva = value.positive(); winding == 0) {
            built.kva = kva;
            built.normalKva = 1.1 * kva;
            hasOwnRating = false;
        }
    } else if (key == "tap") {
        own.tap = value.positive();
    } else if (key == "%r") {
        own.percentResistance = value.number();
    } else if (key == "numtaps") {
        own.tapCount = value.whole(1, 100000);
    } else {
        return setPart(value, "rneut", "xneut", own.neutralOhms) ||
               setOneOf(value, &DssValue::positive,
                        {{"mintap", &own.lowestTap}, {"maxtap", &own.highestTap}});
    }
    return true;
}

bool Transformer::setImpedance(const DssValue& value) {
    static const std::map<std::string, int> pairs{{"xhl", 0}, {"x12", 0}, {"xht", 1},
                                                  {"x13", 1}, {"xlt", 2}, {"x23", 2}};
    const std::string& key = value.key();
    if (const auto pair = pairs.find(key); pair != pairs.end()) {
        const double percent = namedReactances.at(pair->second) = value.number();
        hasNewReactance = true;
        if (percent == 0 && (pair->second == 0 || built.windings.size() > 2)) {
            value.doubt(phrase("OpenDSS puts a large reactance in the place of 0."),
                        phrase("Give it one, however small."));
        }
    } else if (key == "xscarray") {
        const std::vector<double> percents = value.numbers();
        std::copy_n(percents.begin(), std::min(countOf(percents), 3),
                    built.percentReactances.begin());
    } else if (key == "%loadloss") {
        built.windings[0].percentResistance = value.number() / 2;
        built.windings[1].percentResistance = built.windings[0].percentResistance;
    } else if (key == "%noloadloss") {
        built.percentCore.real(value.number());
    } else if (key == "%imag") {
        built.percentCore.imag(-value.number());
    } else {
        return setOneOf(value, &DssValue::number, {{"ppm_antifloat", &built.ppm}});
    }
    return true;
}

void Transformer::replaceWindings(std::vector<Winding> windings) {
    built.windings.resize(windings.size());
    for (int i = 0; i < countOf(windings); ++i) {
        windings[i].terminal = built.windings[i].terminal;
    }
    built.windings = std::move(windings);
    winding = std::min(winding, countOf(built.windings) - 1);
}

void Transformer::finishCommand() {
    if (std::exchange(hasNewReactance, false)) {
        built.percentReactances = namedReactances;
    }
}

void Transformer::take(const Transformer& code) {
    // The code may be this transformer itself.
    loadline::Transformer taken = code.built;
    replaceWindings(taken.windings);
    taken.windings = built.windings;
    taken.lowSideLeads = built.lowSideLeads;
    built = std::move(taken);
    hasOwnRating = code.hasOwnRating;
    namedReactances = code.namedReactances;
}

void Transformer::copy(const Transformer& other) {
    const loadline::Transformer own = built;
    take(other);
    built.ppm = own.ppm;
    built.percentCore.imag(own.percentCore.imag());
    for (int i = 0; i < countOf(built.windings); ++i) {
        borrow(i, built.windings[i].terminal, other.built.windings[i].terminal);
    }
}

Result<loadline::Transformer> Transformer::build() const {
    if (built.percentReactances[0] == 0 &&
        built.windings[0].percentResistance + built.windings[1].percentResistance == 0) {
        return failure(noImpedance());
    }
    for (const Winding& one : built.windings) {
        if (one.lowestTap >= one.highestTap) {
            return failure(errorAt(place,
                                   phrase("The MinTap of “%1” is not below its MaxTap.", name),
                                   phrase("Correct one of them.")));
        }
        if (const Result<void> bus = checkBus(one.terminal); !bus) {
            return failure(bus.error());
        }
    }
    loadline::Transformer named = built;
    named.name = name;
    return named;
}

} // namespace loadline::dss
