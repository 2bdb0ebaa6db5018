#pragma once

#include "engine/site/kernel/battery_step.h"

namespace loadline::kernel {

/// The sum over a data centre's phases in one tick, of `siteKw` or `gpuKw`.
template <class Team>
LOADLINE_INLINE Team::Real overPhases(const Context<Team>& c, Region region, int centre, int tick) {
    const int first = centre * phases * ticksPerSecond + tick;
    return c.at(region, first) + c.at(region, first + ticksPerSecond) +
           c.at(region, first + 2 * ticksPerSecond);
}

template <class Team>
LOADLINE_INLINE void meterCentre(const Context<Team>& c, int which) {
    using Real = Team::Real;
    const StateMap& layout = c.program.layout;
    const Centre& centre = c.program.fleet.centres[which];
    const auto metric = [&c, index = which](CentreMetric figure) -> Real& {
        return c.metric(Parts::centreMetric(index, figure));
    };
    Real kw{};
    Real sum{};
    for (int tick = 0; tick < ticksPerSecond; ++tick) {
        kw = overPhases(c, layout.siteKw, which, tick);
        sum += kw;
        metric(CentrePeakKw) = greater(metric(CentrePeakKw), kw);
    }
    metric(CentreKilojoules) += sum * tickSeconds;
    c.at(layout.bin, c.program.parts.centreChannel(which)) += sum * tickSeconds;
    c.ofCentre(which, CentreKw) = kw;
    const Real spare = centre.gpuCapKw - overPhases(c, layout.gpuKw, which, ticksPerSecond - 1);
    c.ofCentre(which, CentreCapKw) = greater(kw + centre.pue * spare, splat<Real>(1e-3F));
    Real tokens{};
    Real gpus{};
    for (int index = centre.firstModel; index < centre.endModel; ++index) {
        const Real replicas = c.ofModel(index, Replicas);
        tokens += replicas * c.ofModel(index, TokensPerReplica);
        gpus += replicas * static_cast<float>(c.program.fleet.models[index].gpusPerReplica);
    }
    metric(CentreTokens) += tokens;
    metric(CentreGpus) = gpus;
}

/// Records this second's energy, cost and extremes, and its ticks over the cap. One thread does
/// this.
template <class Team>
LOADLINE_INLINE void meterSite(const Context<Team>& c, int second) {
    using Real = Team::Real;
    const Program& program = c.program;
    const Meter& meter = program.meter;
    Real sum{};
    Real overCap{};
    Real least = c.ofMeter(NetKw);
    Real most = least;
    for (int tick = 0; tick < ticksPerSecond; ++tick) {
        const Real kw = c.ofMeter(NetKw + tick);
        Real& isOver = c.ofMeter(OverCap + tick);
        isOver = kw > meter.capKw[second] ? splat<Real>(1) : isOver;
        overCap += isOver;
        sum += kw;
        least = lesser(least, kw);
        most = greater(most, kw);
        if (program.keptTicks > 0) {
            c.storeDetail(program.detailSize() - program.keptTicks + second * ticksPerSecond + tick,
                          kw);
        }
    }
    c.metric(TicksOverCap) += overCap;
    c.metric(Kilojoules) += sum * tickSeconds;
    c.metric(PricedKilojoules) += sum * (tickSeconds * meter.prices[second]);
    c.metric(PeakKw) = greater(c.metric(PeakKw), most);
    Real& binPeak = c.at(program.layout.bin, BinPeakKw);
    binPeak = second % program.binSeconds == 0 ? most : greater(binPeak, most);
    c.at(program.layout.window, 2 * (second % meter.rampSeconds)) = least;
    c.at(program.layout.window, 2 * (second % meter.rampSeconds) + 1) = most;
    Real& interval = c.ofMeter(IntervalKilojoules);
    interval += sum * tickSeconds;
    if ((second + 1) % meter.demandSeconds == 0) {
        c.metric(DemandKw) =
            greater(c.metric(DemandKw), interval / static_cast<float>(meter.demandSeconds));
        interval = Real{};
    }
}

/// The ramp is the gap between the least and the most power within the window.
template <class Team>
LOADLINE_INLINE void meterRamp(const Context<Team>& c, int second) {
    using Real = Team::Real;
    const Region window = c.program.layout.window;
    const int filled = lesser(second + 1, c.program.meter.rampSeconds);
    Real least = splat<Real>(noLimit);
    Real most = splat<Real>(-noLimit);
    for (int i = Team::rank(); i < filled; i += Team::size) {
        least = lesser(least, c.at(window, 2 * i));
        most = greater(most, c.at(window, 2 * i + 1));
    }
    const Real ramp = Team::most(most) - Team::least(least);
    if (Team::rank() == 0) {
        c.metric(LargestRampKw) = greater(c.metric(LargestRampKw), ramp);
    }
}

/// Adds up what the data centres draw in this second, runs the batteries against that, and records
/// what is left.
template <class Team>
LOADLINE_INLINE void readMeter(const Context<Team>& c, int second) {
    using Real = Team::Real;
    const Fleet& fleet = c.program.fleet;
    for (int tick = Team::rank(); tick < ticksPerSecond; tick += Team::size) {
        Real kw{};
        Real isOver{};
        for (int centre = 0; centre < fleet.centres.size; ++centre) {
            kw += overPhases(c, c.program.layout.siteKw, centre, tick);
            const Real gpus = overPhases(c, c.program.layout.gpuKw, centre, tick);
            isOver = gpus > fleet.centres[centre].gpuCapKw ? splat<Real>(1) : isOver;
        }
        c.ofMeter(NetKw + tick) = kw;
        c.ofMeter(OverCap + tick) = isOver;
    }
    for (int centre = Team::rank(); centre < fleet.centres.size; centre += Team::size) {
        meterCentre(c, centre);
    }
    Team::sync();
    if (Team::rank() == 0) {
        c.ofMeter(GrossKw) = c.ofMeter(NetKw + ticksPerSecond - 1);
        dispatchBatteries(c, second);
        meterSite(c, second);
    }
    Team::sync();
    meterRamp(c, second);
}

} // namespace loadline::kernel
