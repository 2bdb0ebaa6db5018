#include "engine/feeder/control_readings.h"

#include "engine/core/names.h"

#include <numeric>

namespace loadline {
namespace {

double sizeOf(const std::vector<NodeTerms>& phasors, int phase, const std::vector<Complex>& volts) {
    std::vector<double> sizes(phasors.size());
    std::ranges::transform(phasors, sizes.begin(),
                           [&](const NodeTerms& one) { return std::abs(valueOf(one, volts)); });
    if (phase == meanOfPhases) {
        return std::accumulate(sizes.begin(), sizes.end(), 0.0) / countOf(sizes);
    }
    if (phase < 0) {
        return phase == highestPhase ? std::ranges::max(sizes) : std::ranges::min(sizes);
    }
    return sizes[phase < countOf(sizes) ? phase : 0];
}

/// Returns whether the control's own measure asks for a step in, and whether for one out.
std::pair<bool, bool> wishesOf(const CapacitorControl& control, const Meter& meter, double volts,
                               const PowerFlow& flow) {
    using enum CapacitorControl::Measure;
    const Complex kva = meter.kvaAt(flow.volts);
    if (control.measure == Voltage) {
        return {(volts < control.on), (volts > control.off)};
    }
    if (control.measure == Time) {
        // A snapshot is taken at midnight. Between a late start and an early end, a bank stays.
        const bool hasBegun = control.on <= 0;
        return {hasBegun, !hasBegun && (control.off > control.on || control.off <= 0)};
    }
    if (control.measure == PowerFactor) {
        // Leading factors count on from 1 to 2.
        const double size = kva == Complex() ? 1 : std::abs(kva.real()) / std::abs(kva);
        const double factor = kva.imag() < 0 ? 2 - size : size;
        const double leastKvar =
            control.stepKvar * (control.stepsIn == 0 ? control.steps * control.leastShare : 0.5);
        return {factor < control.onFactor && kva.imag() > leastKvar, factor > control.offFactor};
    }
    const double value =
        control.measure == Kvar
            ? kva.imag()
            : sizeOf(meter.amperes, control.currentPhase, flow.volts) / control.currentRatio;
    return {(value > control.on), (value < control.off)};
}

Meter meterOf(const PowerFlow& flow, const Regulator& regulator) {
    return meterOn(flow.circuit, flow.network, {regulator.transformer, regulator.winding});
}

/// Returns how far the voltage that a regulator sees is below its target, or nothing within the
/// band.
std::optional<double> voltsLacking(const PowerFlow& flow, const Regulator& regulator) {
    const int phase = watchedPhase(flow, regulator);
    const Complex local =
        flow.circuit.coilsOf(regulator.transformer)[phase].voltsAt(flow.volts, regulator.winding) /
        regulator.voltageRatio;
    if (std::abs(local) > regulator.mostVolts) {
        return regulator.mostVolts - std::abs(local);
    }
    const Meter meter = meterOf(flow, regulator);
    Complex seen = local + regulator.lineDrop * valueOf(meter.amperes[phase], flow.volts) /
                               regulator.currentRating;
    if (regulator.remoteBus) {
        const auto [from, to] = remoteEnds(flow.network, flow.circuit, regulator);
        seen = voltsAcross(flow.volts, from, to) / regulator.remoteRatio;
    }
    const double lacking = regulator.volts - std::abs(seen);
    return std::abs(lacking) <= regulator.band / 2 ? std::nullopt : std::optional(lacking);
}

} // namespace

int watchedPhase(const PowerFlow& flow, const Regulator& regulator) {
    const std::span<const Coil> coils = flow.circuit.coilsOf(regulator.transformer);
    if (regulator.remoteBus || regulator.phase >= countOf(coils)) {
        return 0;
    }
    if (regulator.phase >= 0) {
        return regulator.phase;
    }
    const auto rank = [&](const Coil& coil) {
        return std::abs(coil.voltsAt(flow.volts, regulator.winding)) *
               (regulator.phase == highestPhase ? -1 : 1);
    };
    return static_cast<int>(std::ranges::min_element(coils, {}, rank) - coils.begin());
}

std::array<int, 2> remoteEnds(const Network& network, const Circuit& circuit,
                              const Regulator& regulator) {
    const bool delta = windingOf(network, {regulator.transformer, regulator.winding}).delta;
    return {circuit.indexOf(*regulator.remoteBus, 0, 1),
            delta ? circuit.indexOf(*regulator.remoteBus, 1, 1) : ground};
}

std::optional<double> stepsLacking(const PowerFlow& flow, const Regulator& regulator) {
    const std::optional<double> lacking = voltsLacking(flow, regulator);
    if (!lacking || regulator.mostStepsAtOnce == 0) {
        return std::nullopt;
    }
    constexpr double mostSteps = 1000;
    const double steps =
        *lacking * regulator.voltageRatio /
        flow.circuit.coilsOf(regulator.transformer)[0].sides.at(regulator.winding).ratedVolts /
        windingOf(flow.network, {regulator.transformer, regulator.winding}).ratioPerStep();
    return std::isnan(steps) ? 0 : std::round(std::clamp(steps, -mostSteps, mostSteps));
}

bool wouldReverse(const PowerFlow& flow, const Regulator& regulator) {
    return regulator.reverseKw && regulator.mostStepsAtOnce > 0 &&
           meterOf(flow, regulator).kvaAt(flow.volts).real() > *regulator.reverseKw;
}

Meter meterFor(const Circuit& circuit, const Network& network, const CapacitorControl& control) {
    if (const Line* line = findNamed(network.lines, control.line)) {
        return meterOn(circuit, *line, control.terminal);
    }
    if (const Transformer* transformer = findNamed(network.transformers, control.transformer)) {
        return meterOn(
            circuit, network,
            {static_cast<int>(transformer - network.transformers.data()), control.terminal});
    }
    const Load& bank = network.loads[bankOf(network, control)];
    return control.line.empty() && control.transformer.empty()
               ? meterAt(circuit, bank.terminal, bank.phases)
               : Meter{std::vector<NodeTerms>(1), std::vector<NodeTerms>(1)};
}

std::vector<NodeTerms> sensedVolts(const Network& network, const CapacitorControl& control,
                                   const Meter& meter) {
    const Load& bank = network.loads[bankOf(network, control)];
    std::vector<NodeTerms> volts = meter.volts;
    if (bank.delta && bank.phases > 1 && control.voltagePhase >= 0) {
        for (std::size_t phase = 0; phase < volts.size(); ++phase) {
            addTerms(volts[phase], -1, meter.volts[(phase + 1) % volts.size()]);
        }
    }
    return volts;
}

int stepsLacking(const PowerFlow& flow, const CapacitorControl& control) {
    const Meter meter = meterFor(flow.circuit, flow.network, control);
    const double volts =
        sizeOf(sensedVolts(flow.network, control, meter), control.voltagePhase, flow.volts) /
        control.voltageRatio;
    const bool isOpen = control.stepsIn == 0;
    if (control.hasOverride && control.measure != CapacitorControl::Measure::Voltage &&
        (isOpen ? volts < control.lowestVolts : volts > control.highestVolts)) {
        return isOpen ? 1 : -1;
    }
    const auto [wantsMore, wantsLess] = wishesOf(control, meter, volts, flow);
    if (!isOpen && wantsLess) {
        return -1;
    }
    return wantsMore && control.stepsIn < control.steps ? 1 : 0;
}

} // namespace loadline
