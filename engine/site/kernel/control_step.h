#pragma once

#include "engine/site/kernel/grid_step.h"

namespace loadline::kernel {

/// To a controller, a tenth over the power cap is as bad as 0.01 pu below the band. That is about
/// what a tenth more load does to a feeder at its limit, so one tuning serves for both.
inline constexpr float perUnitPerCap = 0.1F;

/// An idle GPU with a model loaded draws about this share of its rating.
inline constexpr float idleShare = 0.15F;

/// Under a lowered power limit, a model slows in proportion to its power above idle. Pausing for a
/// share of the time would do as well, so lower clocks can only do better.
template <class Team>
LOADLINE_INLINE void holdToPowerLimit(const Context<Team>& c, int index) {
    using Real = Team::Real;
    const Model& model = c.program.fleet.models[index];
    const Real share = c.ofCentre(model.centre, PowerLimit);
    const Real limit = share * model.ratedKwPerGpu;
    const float idle = idleShare * model.ratedKwPerGpu;
    Real& kw = c.ofModel(index, KwPerGpu);
    const auto binds = share < 1 && kw > limit;
    const Real speed = binds ? (limit - idle) / (kw - idle) : splat<Real>(1);
    kw = binds ? limit : kw;
    c.ofModel(index, MeanLatency) /= speed;
    c.ofModel(index, TokensPerReplica) *= speed;
}

/// Moves a model to the size nearest to its position. Returns 1 where that is another size.
template <class Team>
LOADLINE_INLINE Team::Real snapBatch(const Context<Team>& c, int index) {
    using Real = Team::Real;
    const Model& model = c.program.fleet.models[index];
    const Real position = c.ofModel(index, Position);
    const Real before = c.ofModel(index, BatchSize);
    Real nearest = splat<Real>(static_cast<float>(model.firstSetting - 1));
    for (int i = model.firstSetting; i < model.endSetting; ++i) {
        nearest += indicator<Real>(position > c.program.fleet.settings[i].from);
    }
    // Most seconds change nothing.
    if (c.program.control.lowestLimit >= 1 &&
        !Team::any(before == 0 || nearest != c.ofModel(index, SettingIndex))) {
        return Real{};
    }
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
        adopt(LatencyVariance, setting.latencyVariance);
    }
    c.ofModel(index, SettingIndex) = nearest;
    c.ofModel(index, KwPerGpu) *=
        exp2<Team>(model.powerSpread * c.template gather<Real>([](const Variation& trial) {
            return trial.powerError;
        }));
    c.ofModel(index, KwPerGpu) =
        lesser(c.ofModel(index, KwPerGpu), splat<Real>(model.mostKwPerGpu));
    if (c.program.control.lowestLimit < 1) {
        holdToPowerLimit(c, index);
    }
    return indicator<Real>(c.ofModel(index, BatchSize) != before);
}

template <class Team>
LOADLINE_INLINE Team::Real slopeOf(const Sigmoid& curve, typename Team::Real x) {
    const typename Team::Real s =
        1 / (1 + exp2<Team>(-log2e * curve.steepness * (x - curve.middle)));
    return curve.height * curve.steepness * s * (1 - s);
}

/// What the last tick of a second showed, in per unit beyond the band.
template <class Real>
struct Excursions {
    Real under;
    Real over;
};

/// A data centre's tightest limit on power.
template <class Real>
struct Strain {
    /// How far it is over that limit, as a voltage; negative while it is under.
    Real excess = splat<Real>(-perUnitPerCap);
    Real capKw = splat<Real>(noLimit);

    LOADLINE_INLINE void consider(Real kw, Real cap) {
        const Real other = perUnitPerCap * (kw / cap - 1);
        capKw = other > excess ? cap : capKw;
        excess = greater(other, excess);
    }
};

/// The timetable is known, so the site's cap is that of the coming second. Batteries are left out,
/// or a controller would empty them for tokens.
template <class Team>
LOADLINE_INLINE Strain<typename Team::Real> strainOf(const Context<Team>& c, int second,
                                                     int centre) {
    using Real = Team::Real;
    const Program& program = c.program;
    Strain<Real> strain;
    strain.consider(c.ofMeter(GrossKw),
                    splat<Real>(program.meter.aimKw[lesser(second + 1, program.seconds - 1)]));
    strain.consider(c.ofCentre(centre, CentreKw), c.ofCentre(centre, CentreCapKw));
    for (int i = 0; i < program.grid.ratings.size && program.control.heedsRatings; ++i) {
        if (const Rating& rating = program.grid.ratings[i]; (rating.centres >> centre & 1U) != 0) {
            strain.consider(c.at(program.layout.loadings, 2 * i) * rating.kva,
                            splat<Real>(rating.kva));
        }
    }
    return strain;
}

/// Lowers every batch in proportion to the worst undervoltage, or raises it for an overvoltage.
template <class Team>
LOADLINE_INLINE void followRule(const Context<Team>& c, const Centre& centre,
                                Excursions<typename Team::Real> worst) {
    using Real = Team::Real;
    const Control& control = c.program.control;
    const Real relief = worst.over > control.deadband ? -worst.over : Real{};
    const Real pressure = worst.under > control.deadband ? worst.under : relief;
    for (int index = centre.firstModel + Team::rank(); index < centre.endModel;
         index += Team::size) {
        const Model& model = c.program.fleet.models[index];
        Real& position = c.ofModel(index, Position);
        const auto refused = pressure < 0 && c.ofModel(index, LastLatency) > model.deadline;
        position = refused
                       ? position
                       : clamped(position - control.gain * pressure, model.smallest, model.largest);
    }
}

template <class Team>
LOADLINE_INLINE Team::Real& sensitivity(const Context<Team>& c, int feed, int node) {
    return c.at(c.program.layout.sensitivities, feed * c.program.layout.magnitudes.size + node);
}

/// Finds how each watched voltage answers a little more load on each phase of each data centre.
template <class Team>
LOADLINE_INLINE void probe(const Context<Team>& c, typename Team::Mask& alive) {
    const StateMap& layout = c.program.layout;
    const float kw = c.program.control.probeKw;
    const int feeds = phases * c.program.fleet.centres.size;
    for (int probed = 0; probed < feeds; ++probed) {
        for (int feed = Team::rank(); feed < feeds; feed += Team::size) {
            c.at(layout.drivers, firstSiteDriver + feed) =
                c.siteKw(feed, ticksPerSecond - 1) + (feed == probed ? kw : 0);
        }
        Team::sync();
        solveFlow(c, alive);
        for (int node = Team::rank(); node < layout.magnitudes.size; node += Team::size) {
            sensitivity(c, probed, node) =
                (magnitudeOf(c, node) - c.at(layout.magnitudes, node)) / kw;
        }
        Team::sync();
    }
}

/// Every OFO sees the same voltages and takes the same step, so one set of duals serves them all.
template <class Team>
LOADLINE_INLINE void updateVoltageDuals(const Context<Team>& c) {
    const Grid& grid = c.program.grid;
    const StateMap& layout = c.program.layout;
    const float step = c.program.control.voltageStep;
    for (int node = Team::rank(); node < grid.watchedRows.size; node += Team::size) {
        typename Team::Real& low = c.at(layout.duals, 2 * node);
        typename Team::Real& high = c.at(layout.duals, 2 * node + 1);
        low = positivePart(low + step * (grid.lowLimit - c.at(layout.magnitudes, node)));
        high = positivePart(high + step * (c.at(layout.magnitudes, node) - grid.highLimit));
    }
}

/// Updates the dual of a data centre's limit on power. Returns what one more kW of GPUs on each of
/// its phases costs by all duals.
template <class Team>
LOADLINE_INLINE std::array<typename Team::Real, phases>
pricePower(const Context<Team>& c, int centre, const Strain<typename Team::Real>& strain) {
    using Real = Team::Real;
    const StateMap& layout = c.program.layout;
    std::array<Real, phases> prices{};
    if (Team::rank() == 0) {
        Real& dual = c.ofCentre(centre, CapDual);
        dual = positivePart(dual + c.program.control.voltageStep * strain.excess);
        const Real price = dual * perUnitPerCap / strain.capKw;
        prices = {price, price, price};
    }
    for (int node = Team::rank(); node < layout.magnitudes.size; node += Team::size) {
        const Real dual = c.at(layout.duals, 2 * node + 1) - c.at(layout.duals, 2 * node);
        for (int phase = 0; phase < phases; ++phase) {
            prices[phase] += dual * sensitivity(c, centre * phases + phase, node);
        }
    }
    const float pue = c.program.fleet.centres[centre].pue;
    return {pue * Team::sum(prices[0]), pue * Team::sum(prices[1]), pue * Team::sum(prices[2])};
}

/// Online feedback optimisation (Liang and others, arXiv 2602.05116): one step of projected
/// gradient descent on each model's log2 batch, with the measured limits priced by dual variables.
template <class Team>
LOADLINE_INLINE void optimise(const Context<Team>& c, const Centre& centre,
                              const std::array<typename Team::Real, phases>& prices,
                              bool recovers) {
    using Real = Team::Real;
    const Control& control = c.program.control;
    for (int index = centre.firstModel + Team::rank(); index < centre.endModel;
         index += Team::size) {
        const Model& model = c.program.fleet.models[index];
        const Real replicas = c.ofModel(index, Replicas);
        const Real lateness = c.ofModel(index, LastLatency) - model.deadline;
        Real& dual = c.ofModel(index, LatencyDual);
        dual = replicas > 0 ? positivePart(dual + control.latencyStep * lateness) : dual;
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
        // Throughput is nearly flat at the smallest batches, from which a period's cap would leave
        // the model climbing for an hour. So while nothing binds, its batch doubles every 10 s.
        const Real room = model.deadline - 1.1F * c.ofModel(index, LastLatency);
        const Real climb = pricedGpus <= 0 && room > 0 ? splat<Real>(recovers ? 0.1F : 0) : Real{};
        c.ofModel(index, Position) =
            clamped(x - control.step * gradient + climb, model.smallest, model.largest);
    }
}

/// Moves the GPUs' power limit towards 1% under the cap and 0.001 pu inside the band: down at once,
/// and up again by degrees.
template <class Team>
LOADLINE_INLINE void moveLimit(const Context<Team>& c, int which,
                               const Strain<typename Team::Real>& strain,
                               typename Team::Real under) {
    using Real = Team::Real;
    constexpr float margin = 0.01F;
    constexpr float recovery = 0.3F;
    const Fleet& fleet = c.program.fleet;
    const Centre& centre = fleet.centres[which];
    Real ratedKw = splat<Real>(1e-6F);
    Real inUse{};
    for (int index = centre.firstModel; index < centre.endModel; ++index) {
        const Model& model = fleet.models[index];
        ratedKw += c.ofModel(index, Replicas) *
                   (centre.pue * model.ratedKwPerGpu * static_cast<float>(model.gpusPerReplica));
        inUse = greater(inUse, c.ofModel(index, KwPerGpu) / model.ratedKwPerGpu);
    }
    // The data centres share the cut, and the voltage's answer to it is only a guess.
    const Real forCap = (strain.excess / perUnitPerCap + margin) * strain.capKw /
                        static_cast<float>(fleet.centres.size);
    const Real forBand = c.program.grid.watchedRows.size > 0
                             ? (under / perUnitPerCap + margin) * c.ofCentre(which, CentreKw) / 2
                             : forCap;
    const Real cut = greater(forCap, forBand) / ratedKw;
    Real& limit = c.ofCentre(which, PowerLimit);
    limit = clamped(cut > 0 ? lesser(limit, inUse) - cut : limit - recovery * cut,
                    c.program.control.lowestLimit, c.program.control.highestLimit);
}

/// Sets the batch sizes and power limits for the next second, from the last tick of this one.
/// Returns this thread's count of batch changes.
template <class Team>
LOADLINE_INLINE Team::Real steer(const Context<Team>& c, int second,
                                 Excursions<typename Team::Real> worst,
                                 typename Team::Mask& alive) {
    using Real = Team::Real;
    const Control& control = c.program.control;
    const Fleet& fleet = c.program.fleet;
    if (control.optimises && c.program.grid.ports.size > 0) {
        if (control.probeSeconds > 0 ? second % control.probeSeconds == 0 : second == 0) {
            probe(c, alive);
        }
        updateVoltageDuals(c);
    }
    Real limited{};
    for (int which = 0; which < fleet.centres.size; ++which) {
        const Centre& centre = fleet.centres[which];
        const Strain<Real> strain = strainOf(c, second, which);
        if (centre.controller == Controller::Rule) {
            followRule(c, centre, {greater(worst.under, strain.excess), worst.over});
        } else if (centre.controller == Controller::Ofo) {
            const float aimKw = c.program.meter.aimKw[lesser(second + 1, c.program.seconds - 1)];
            optimise(c, centre, pricePower(c, which, strain), aimKw >= control.recoversFromKw);
        }
        if (Team::rank() == 0 && centre.controller != Controller::None &&
            control.lowestLimit < control.highestLimit) {
            limited += indicator<Real>(c.ofCentre(which, PowerLimit) < control.highestLimit);
            moveLimit(c, which, strain, worst.under);
        }
    }
    if (Team::rank() == 0) {
        c.metric(SecondsLimited) += indicator<Real>(limited > 0);
    }
    Team::sync();
    Real changes{};
    for (int index = Team::rank(); index < fleet.models.size; index += Team::size) {
        changes += snapBatch(c, index);
    }
    Team::sync();
    return changes;
}

} // namespace loadline::kernel
