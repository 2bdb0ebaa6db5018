#pragma once

#include "engine/site/kernel/grid_step.h"

namespace loadline::kernel {

/// To a controller, a tenth over the power cap is as bad as 0.01 pu below the band. That is about
/// what a tenth more load does to a feeder at its limit, so one tuning serves for both.
inline constexpr float perUnitPerCap = 0.1F;

/// Moves a model to the size nearest to its position. Returns 1 where that is another size.
template <class Team>
LOADLINE_INLINE Team::Real snapBatch(const Context<Team>& c, int index) {
    using Real = Team::Real;
    const Model& model = c.program.fleet.models[index];
    const Real position = c.ofModel(index, Position);
    const Real before = c.ofModel(index, BatchSize);
    for (int i = model.firstSetting; i < model.endSetting; ++i) {
        const Setting& setting = c.program.fleet.settings[i];
        const auto adopt = [&](ModelSlot slot, float value) {
            Real& held = c.ofModel(index, slot);
            held = position > setting.from ? splat<Real>(value) : held;
        };
        adopt(BatchSize, setting.batch);
        adopt(KwPerGpu, setting.kwPerGpu);
        adopt(MeanLatency, setting.latency);
        adopt(TokensPerReplica, setting.tokensPerSecond);
        adopt(RippleStart, setting.ripple);
    }
    c.ofModel(index, KwPerGpu) *=
        exp2<Team>(model.powerSpread * c.template gather<Real>([](const Variation& trial) {
            return trial.powerError;
        }));
    c.ofModel(index, KwPerGpu) =
        lesser(c.ofModel(index, KwPerGpu), splat<Real>(model.mostKwPerGpu));
    return indicator<Real>(c.ofModel(index, BatchSize) != before);
}

template <class Team>
LOADLINE_INLINE Team::Real slopeOf(const Sigmoid& curve, typename Team::Real x) {
    const typename Team::Real s =
        1 / (1 + exp2<Team>(-log2e * curve.steepness * (x - curve.middle)));
    return curve.height * curve.steepness * s * (1 - s);
}

/// The tighter of the two caps, as the most that the whole site may draw.
template <class Team>
LOADLINE_INLINE Team::Real capOf(const Context<Team>& c) {
    return c.template gather<typename Team::Real>([&](const Variation& trial) {
        return lesser(c.program.capKw, c.program.gpuCapKw + phases * trial.baseKw);
    });
}

/// How far the site is over its cap, as a voltage; negative while it is under.
template <class Team>
LOADLINE_INLINE Team::Real capExcess(const Context<Team>& c, typename Team::Real kw) {
    return c.program.hasCap() ? perUnitPerCap * (kw / capOf(c) - 1)
                              : splat<typename Team::Real>(-1);
}

/// Lowers every batch in proportion to the worst undervoltage, or raises it for an overvoltage.
template <class Team>
LOADLINE_INLINE void followRule(const Context<Team>& c, typename Team::Real kw) {
    using Real = Team::Real;
    const Control& control = c.program.control;
    const Grid& grid = c.program.grid;
    const Real excess = capExcess(c, kw);
    Real under = excess;
    Real over{};
    for (int node = Team::rank(); node < grid.watchedRows.size; node += Team::size) {
        under = greater(under, grid.lowLimit - c.at(c.program.layout.magnitudes, node));
        over = greater(over, c.at(c.program.layout.magnitudes, node) - grid.highLimit);
    }
    under = Team::most(under);
    over = Team::most(over);
    const Real pressure =
        under > control.deadband ? under : -over * indicator<Real>(over > control.deadband);
    for (int index = Team::rank(); index < c.program.fleet.models.size; index += Team::size) {
        const Model& model = c.program.fleet.models[index];
        Real& position = c.ofModel(index, Position);
        const auto refused = pressure < 0 && c.ofModel(index, LastLatency) > model.deadline;
        position = refused
                       ? position
                       : clamped(position - control.gain * pressure, model.smallest, model.largest);
    }
}

/// Finds how each watched voltage answers a little more load on each phase of the site.
template <class Team>
LOADLINE_INLINE void probe(const Context<Team>& c, typename Team::Mask& alive) {
    const StateMap& layout = c.program.layout;
    const float kw = c.program.control.probeKw;
    for (int probed = 0; probed < phases; ++probed) {
        for (int phase = Team::rank(); phase < phases; phase += Team::size) {
            c.at(layout.drivers, firstSiteDriver + phase) =
                c.at(layout.siteKw, (phase + 1) * ticksPerSecond - 1) + (phase == probed ? kw : 0);
        }
        Team::sync();
        solveFlow(c, alive);
        for (int node = Team::rank(); node < layout.magnitudes.size; node += Team::size) {
            c.at(layout.sensitivities, node * phases + probed) =
                (magnitudeOf(c, node) - c.at(layout.magnitudes, node)) / kw;
        }
        Team::sync();
    }
}

/// Updates the duals of the voltage limits and the cap. Returns what one more kW on each phase
/// costs by them.
template <class Team>
LOADLINE_INLINE std::array<typename Team::Real, phases> pricePower(const Context<Team>& c,
                                                                   typename Team::Real kw) {
    using Real = Team::Real;
    const Grid& grid = c.program.grid;
    const StateMap& layout = c.program.layout;
    const float step = c.program.control.voltageStep;
    std::array<Real, phases> prices{};
    if (Team::rank() == 0 && c.program.hasCap()) {
        Real& dual = c.at(layout.capDual, 0);
        dual = positivePart(dual + step * capExcess(c, kw));
        const Real price = dual * perUnitPerCap / capOf(c);
        prices = {price, price, price};
    }
    for (int node = Team::rank(); node < grid.watchedRows.size; node += Team::size) {
        Real& low = c.at(layout.duals, 2 * node);
        Real& high = c.at(layout.duals, 2 * node + 1);
        low = positivePart(low + step * (grid.lowLimit - c.at(layout.magnitudes, node)));
        high = positivePart(high + step * (c.at(layout.magnitudes, node) - grid.highLimit));
        for (int phase = 0; phase < phases; ++phase) {
            prices[phase] += (high - low) * c.at(layout.sensitivities, node * phases + phase);
        }
    }
    return {Team::sum(prices[0]), Team::sum(prices[1]), Team::sum(prices[2])};
}

/// Online feedback optimisation (Liang and others, arXiv 2602.05116): one step of projected
/// gradient descent on each model's log2 batch, with the measured limits priced by dual variables.
template <class Team>
LOADLINE_INLINE void optimise(const Context<Team>& c, int second, typename Team::Real kw) {
    using Real = Team::Real;
    const Control& control = c.program.control;
    const std::array<Real, phases> prices = pricePower(c, kw);
    for (int index = Team::rank(); index < c.program.fleet.models.size; index += Team::size) {
        const Model& model = c.program.fleet.models[index];
        const float replicas = c.replicas(second, index);
        Real& dual = c.ofModel(index, LatencyDual);
        if (replicas > 0) {
            dual = positivePart(dual + control.latencyStep *
                                           (c.ofModel(index, LastLatency) - model.deadline));
        }
        Real pricedGpus{};
        for (int phase = 0; phase < phases; ++phase) {
            pricedGpus += prices[phase] * c.ofModel(index, PhaseGpus + phase);
        }
        const Real x = c.ofModel(index, Position);
        const Real gradient =
            control.voltageWeight / static_cast<float>(model.gpusPerReplica) * pricedGpus *
                slopeOf<Team>(model.power, x) -
            control.throughputWeight * replicas * slopeOf<Team>(model.throughput, x) +
            dual * slopeOf<Team>(model.latency, x) +
            control.switchingWeight * (x - c.ofModel(index, EarlierPosition));
        c.ofModel(index, EarlierPosition) = x;
        c.ofModel(index, Position) =
            clamped(x - control.step * gradient, model.smallest, model.largest);
    }
}

/// Sets the batch sizes for the next second, from the last tick of this one, when the site drew
/// `kw`. Returns this thread's count of changes.
template <class Team>
LOADLINE_INLINE Team::Real steer(const Context<Team>& c, int second, typename Team::Real kw,
                                 typename Team::Mask& alive) {
    const Control& control = c.program.control;
    typename Team::Real changes{};
    if (control.kind == Controller::None) {
        return changes;
    }
    if (control.kind == Controller::Rule) {
        followRule(c, kw);
    } else {
        const bool isDue =
            control.probeSeconds > 0 ? second % control.probeSeconds == 0 : second == 0;
        if (isDue && c.program.grid.ports.size > 0) {
            probe(c, alive);
        }
        optimise(c, second, kw);
    }
    for (int index = Team::rank(); index < c.program.fleet.models.size; index += Team::size) {
        changes += snapBatch(c, index);
    }
    return changes;
}

} // namespace loadline::kernel
