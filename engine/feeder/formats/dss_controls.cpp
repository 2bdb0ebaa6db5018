#include "engine/feeder/formats/dss_controls.h"

#include "engine/feeder/formats/dss_names.h"

namespace loadline::dss {
namespace {

int phaseOf(const DssValue& value) {
    if (value.isNumber()) {
        return value.whole(1, 3) - 1;
    }
    return std::array{highestPhase, lowestPhase, meanOfPhases}.at(value.choice("max min avg"));
}

} // namespace

bool RegControl::set(const DssValue& value) {
    const std::string& key = value.key();
    if (key == "transformer") {
        transformer = value.name();
    } else if (key == "winding") {
        built.winding = value.whole(1, 3) - 1;
    } else if (key == "tapwinding") {
        return value.number() == built.winding + 1;
    } else if (key == "maxtapchange") {
        built.mostStepsAtOnce = value.whole(0, 100000);
    } else if (key == "ptratio") {
        built.voltageRatio = built.remoteRatio = value.positive();
    } else if (key == "ptphase") {
        built.phase = phaseOf(value);
        return built.phase != meanOfPhases;
    } else if (key == "bus") {
        built.remoteBus = value.name().empty() ? std::nullopt : std::optional(value.terminal());
    } else if (key == "vlimit") {
        built.mostVolts = value.number() > 0 ? value.number() : Regulator().mostVolts;
    } else if (key == "reversible") {
        isReversible = value.flag();
    } else if (key == "inversetime" || key == "cogen") {
        return !value.flag();
    } else if (key == "ldc_z") {
        return value.number() == 0;
    } else {
        return setPart(value, "r", "x", built.lineDrop) ||
               setOneOf(value, &DssValue::number,
                        {{"delay", &built.delaySeconds},
                         {"tapdelay", &built.secondsBetweenSteps},
                         {"revthreshold", &reverseKw}}) ||
               setOneOf(value, &DssValue::positive,
                        {{"vreg", &built.volts},
                         {"band", &built.band},
                         {"remoteptratio", &built.remoteRatio},
                         {"ctprim", &built.currentRating}});
    }
    return true;
}

void RegControl::copy(const RegControl& other) {
    built = other.built;
    transformer = other.transformer;
    isReversible = other.isReversible;
    reverseKw = other.reverseKw;
}

bool CapControl::set(const DssValue& value) {
    const std::string& key = value.key();
    const bool isByFactor = built.measure == CapacitorControl::Measure::PowerFactor;
    if (key == "element") {
        watched = Object(value.name());
    } else if (key == "terminal") {
        built.terminal = value.whole(1, 3) - 1;
    } else if (key == "capacitor") {
        built.capacitor = value.name();
    } else if (key == "type") {
        const int type = value.choice("current voltage kvar time pf powerfactor");
        built.measure = static_cast<CapacitorControl::Measure>(std::min(type, 4));
    } else if (isByFactor && (key == "onsetting" || key == "offsetting")) {
        const double factor = value.number();
        (key == "onsetting" ? built.onFactor : built.offFactor) = factor < 0 ? 2 + factor : factor;
    } else if (key == "voltoverride") {
        built.hasOverride = value.flag();
    } else if (key == "ctphase" || key == "ptphase") {
        (key == "ctphase" ? built.currentPhase : built.voltagePhase) = phaseOf(value);
    } else if (key == "pctminkvar") {
        built.leastShare = value.number() / 100;
    } else {
        return setOneOf(value, &DssValue::positive,
                        {{"ptratio", &built.voltageRatio}, {"ctratio", &built.currentRatio}}) ||
               setOneOf(value, &DssValue::number,
                        {{"onsetting", &built.on},
                         {"offsetting", &built.off},
                         {"vmin", &built.lowestVolts},
                         {"vmax", &built.highestVolts},
                         {"delay", &built.onDelaySeconds},
                         {"delayoff", &built.offDelaySeconds},
                         {"deadtime", &built.deadSeconds}});
    }
    return true;
}

void CapControl::copy(const CapControl& other) {
    // OpenDSS leaves out the delays and the voltage override.
    const CapacitorControl own = std::exchange(built, other.built);
    built.onDelaySeconds = own.onDelaySeconds;
    built.offDelaySeconds = own.offDelaySeconds;
    built.deadSeconds = own.deadSeconds;
    built.lowestVolts = own.lowestVolts;
    built.highestVolts = own.highestVolts;
    built.openedAt = own.openedAt;
    watched = other.watched;
}

void Unread::set(const DssValue& value) {
    static const Names names("monitoredobj monitoredterm switchedobj switchedterm action state "
                             "useactual enabled");
    constexpr std::size_t shortest = 3;
    const std::string key = value.key().size() < shortest ? "" : names.whole(value.key());
    if (key == "monitoredobj" || key == "switchedobj") {
        switched = Object(value.name());
    } else if (key == "monitoredterm" || key == "switchedterm") {
        terminal = value.rating() == 2 ? 1 : 0;
    } else if (key == "action" || key == "state") {
        holdsOpen = !switched.kind.empty() &&
                    (value.name().starts_with('o') || value.name().starts_with('t') ||
                     contains(value.name(), "open"));
    } else if (key == "useactual") {
        isActual = value.flag();
    } else if (key == "enabled") {
        enabled = value.flag();
    }
}

} // namespace loadline::dss
