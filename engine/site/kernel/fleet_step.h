#pragma once

#include "engine/site/kernel/latency_step.h"

namespace loadline::kernel {

/// A server's draw about its model's mean, as an odd number from −255 to 255. Whole numbers add
/// exactly, so a ramp can take servers off a running sum.
template <class Team>
LOADLINE_INLINE Team::Real amplitudeOf(Pair<typename Team::Bits> server) {
    return 2 * topBits<Team>(server.first, 8) - 255;
}

/// A model's replicas over those of its timetable, which only a shift makes other than 1.
template <class Team>
LOADLINE_INLINE Team::Real presenceOf(const Context<Team>& c, int second, int index) {
    return c.ofModel(index, Replicas) / greater(1.0F, c.scheduledReplicas(second, index));
}

/// Sets a model's replicas for this second, and its GPUs on each phase. Shifted replicas come and
/// go in proportion to the servers that stand there.
template <class Team>
LOADLINE_INLINE void placeServers(const Context<Team>& c, int second, int index) {
    using Real = Team::Real;
    const Model& model = c.program.fleet.models[index];
    const int gpus = c.scheduledGpus(second, index);
    const int earlierGpus = second > 0 ? c.scheduledGpus(second - 1, index) : 0;
    const int full = gpus / model.gpusPerServer;
    const int earlier = earlierGpus / model.gpusPerServer;
    for (int server = lesser(full, earlier); server < greater(full, earlier); ++server) {
        c.ofModel(index, AmplitudeSum + (model.firstPhase + server) % phases) +=
            (full > earlier ? 1.0F : -1.0F) *
            amplitudeOf<Team>(threefry(c.key(&Variation::layoutKey), server, ServerDraw + index));
    }
    c.ofModel(index, Replicas) = c.scheduledReplicas(second, index) + c.ofModel(index, Shifted);
    const Real presence = presenceOf(c, second, index);
    const float perAmplitude =
        static_cast<float>(model.gpusPerServer) * c.program.fleet.amplitudeSpread / 255;
    for (int phase = 0; phase < phases; ++phase) {
        const float plain = gpus > 0 ? static_cast<float>(c.placedGpus(second, index)[phase])
                                     : static_cast<float>(model.gpusPerReplica) / phases;
        c.ofModel(index, PlainGpus + phase) = presence * plain;
        c.ofModel(index, PhaseGpus + phase) =
            presence * (plain + perAmplitude * c.ofModel(index, AmplitudeSum + phase));
    }
}

template <class Real>
struct Service {
    Real tokens{};
    Real lateSamples{};
    Real samples{};
};

/// Returns this thread's sums for this second.
template <class Team>
LOADLINE_INLINE Service<typename Team::Real> serve(const Context<Team>& c, int second) {
    using Real = Team::Real;
    Service<Real> service;
    for (int index = Team::rank(); index < c.program.fleet.models.size; index += Team::size) {
        placeServers(c, second, index);
        const Latencies<Real> latencies = drawLatencies(c, second, index);
        const Real replicas = c.ofModel(index, Replicas);
        const Real runs = indicator<Real>(replicas > 0);
        c.ofModel(index, LastLatency) = runs * latencies.last;
        service.lateSamples += runs * latencies.late;
        service.samples += runs * ticksPerSecond;
        service.tokens += replicas * c.ofModel(index, TokensPerReplica);
        c.at(c.program.layout.bin, FirstModelChannel + 2 * index) += c.ofModel(index, BatchSize);
        c.at(c.program.layout.bin, FirstModelChannel + 2 * index + 1) +=
            runs * latencies.sum * tickSeconds;
    }
    return service;
}

/// A trace seldom repeats, and a division for each lane and tick would be slow.
LOADLINE_INLINE int wrapped(int tick, int samples) {
    return tick < samples ? tick : tick % samples;
}

/// Sets the training job's kW in each tick, or −1 while it does not run.
template <class Team>
LOADLINE_INLINE void train(const Context<Team>& c, int second) {
    const Fleet& fleet = c.program.fleet;
    for (int tick = Team::rank(); tick < ticksPerSecond; tick += Team::size) {
        c.at(c.program.layout.trainingKw,
             tick) = c.template gather<typename Team::Real>([&](const Variation& trial) {
            const int elapsed = second * ticksPerSecond + tick - trial.trainingStartTick;
            return elapsed < 0 || elapsed >= fleet.trainingTicks
                       ? -1.0F
                       : c.drawn.training[trial.training + wrapped(elapsed, fleet.trainingSamples)];
        });
    }
}

template <class Team>
using LaneSeconds = std::array<std::array<float, ticksPerSecond>, Team::lanes>;

/// Adds this thread's servers of one model on one phase, each at its own place in the trace.
template <class Team>
LOADLINE_INLINE void replayServers(const Context<Team>& c, int second, int index, int phase,
                                   LaneSeconds<Team>& sums) {
    using Real = Team::Real;
    const Fleet& fleet = c.program.fleet;
    const Model& model = fleet.models[index];
    const Pair<typename Team::Bits> key = c.key(&Variation::layoutKey);
    const int gpus = model.hasTrace ? c.scheduledGpus(second, index) : 0;
    const Real kwPerGpu = c.ofModel(index, KwPerGpu) * presenceOf(c, second, index);
    const int turned = second * ticksPerSecond % fleet.rippleTicks;
    const typename Team::Whole start = Team::truncated(c.ofModel(index, RippleStart));
    for (int server = (phase + phases - model.firstPhase) % phases + phases * Team::rank();
         server * model.gpusPerServer < gpus; server += phases * Team::size) {
        const Pair<typename Team::Bits> drawn = threefry(key, server, ServerDraw + index);
        const auto used =
            static_cast<float>(lesser(model.gpusPerServer, gpus - server * model.gpusPerServer));
        const Real kw =
            used * kwPerGpu * (1 + fleet.amplitudeSpread / 255 * amplitudeOf<Team>(drawn));
        typename Team::Whole at =
            Team::truncated(uniform<Team>(drawn.second) * static_cast<float>(fleet.rippleTicks)) +
            turned;
        at = start + (at < fleet.rippleTicks ? at : at - fleet.rippleTicks);
        for (int lane = 0; lane < Team::lanes; ++lane) {
            const int first = Team::get(at, lane);
            checked(first + ticksPerSecond - 1, fleet.ripples.size);
            const float* samples = &fleet.ripples[first];
            for (int tick = 0; tick < ticksPerSecond; ++tick) {
                sums[lane][tick] += Team::get(kw, lane) * samples[tick];
            }
        }
    }
}

/// Leaves in `gpuKw` how far the traces take each phase from its mean.
template <class Team>
LOADLINE_INLINE void replayTraces(const Context<Team>& c, int second) {
    const Fleet& fleet = c.program.fleet;
    for (int feed = 0; feed < phases * fleet.centres.size; ++feed) {
        const Centre& centre = fleet.centres[feed / phases];
        LaneSeconds<Team> sums{};
        for (int index = centre.firstModel; index < centre.endModel; ++index) {
            replayServers(c, second, index, feed % phases, sums);
        }
        for (int tick = 0; tick < ticksPerSecond; ++tick) {
            typename Team::Real own{};
            for (int lane = 0; lane < Team::lanes; ++lane) {
                Team::put(own, lane, sums[lane][tick]);
            }
            const typename Team::Real all = Team::sum(own);
            if (Team::rank() == 0) {
                c.at(c.program.layout.gpuKw, feed * ticksPerSecond + tick) = all;
            }
        }
    }
}

/// Sets the power of one phase of one data centre in each tick of this second. The servers'
/// independent noises add up to one normal, so no loop over servers is needed.
template <class Team>
LOADLINE_INLINE void drawFeed(const Context<Team>& c, int second, int feed) {
    using Real = Team::Real;
    const Fleet& fleet = c.program.fleet;
    const Centre& centre = fleet.centres[feed / phases];
    const int phase = feed % phases;
    Real mean{};
    Real squares{};
    Real limit{};
    Real servers{};
    for (int index = centre.firstModel; index < centre.endModel; ++index) {
        const Model& model = fleet.models[index];
        limit += model.mostKwPerGpu * c.ofModel(index, PlainGpus + phase);
        servers += model.serverKwPerGpu * c.ofModel(index, PlainGpus + phase);
        const Real kw = c.ofModel(index, KwPerGpu);
        const Real gpus = c.ofModel(index, PhaseGpus + phase);
        mean += kw * gpus;
        squares += kw * kw * gpus * clamped(gpus, 0, model.gpusPerServer);
    }
    const Real deviation = fleet.noise * Team::root(squares);
    const Real base = centre.baseKw * c.template gather<Real>(
                                          [](const Variation& trial) { return trial.baseShare; });
    // The data centres lean on different phases.
    const int turned = (phase + feed / phases) % phases;
    const Real share = c.template gather<Real>(
        [turned](const Variation& trial) { return trial.phaseShares[turned]; });
    const float ofTraining = feed < phases ? 1.0F / phases : 0;
    const Pair<typename Team::Bits> key = c.key(&Variation::noiseKey);
    for (int tick = 0; tick < ticksPerSecond; tick += 2) {
        const Pair<Real> draws =
            normals<Team>(threefry(key, second * ticksPerSecond + tick, PowerNoise + feed));
        for (int i = 0; i < 2; ++i) {
            Real& gpus = c.at(c.program.layout.gpuKw, feed * ticksPerSecond + tick + i);
            const Real training = c.at(c.program.layout.trainingKw, tick + i);
            const Real ripple = fleet.ripples.size > 0 ? gpus : Real{};
            const Real noise = deviation * (i == 0 ? draws.first : draws.second);
            // No draw takes the servers past their GPUs' power limits.
            gpus = lesser(positivePart(mean + ripple + noise), limit) +
                   ofTraining * positivePart(training);
            const Real hosts =
                servers + ofTraining * fleet.trainingServerKw * indicator<Real>(training >= 0);
            c.siteKw(feed, tick + i) = share * (base + centre.pue * (gpus + hosts));
        }
    }
}

template <class Team>
LOADLINE_INLINE void drawPower(const Context<Team>& c, int second) {
    train(c, second);
    if (c.program.fleet.ripples.size > 0) {
        replayTraces(c, second);
    }
    Team::sync();
    for (int feed = Team::rank(); feed < phases * c.program.fleet.centres.size;
         feed += Team::size) {
        drawFeed(c, second, feed);
    }
    Team::sync();
}

} // namespace loadline::kernel
