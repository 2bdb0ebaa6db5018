#pragma once

#include "engine/site/kernel/context.h"

namespace loadline::kernel {

/// A server's draw about its model's mean, as an odd number from −255 to 255. Whole numbers add
/// exactly, so a ramp can take servers off a running sum.
template <class Team>
LOADLINE_INLINE Team::Real amplitudeOf(Pair<typename Team::Bits> server) {
    return 2 * topBits<Team>(server.first, 8) - 255;
}

/// How many of a model's `gpus` stand on this phase.
LOADLINE_INLINE int gpusOnPhase(const Model& model, int gpus, int phase) {
    const int full = gpus / model.gpusPerServer;
    const int turn = (phase + phases - model.firstPhase) % phases;
    return (full + phases - 1 - turn) / phases * model.gpusPerServer +
           (full % phases == turn ? gpus % model.gpusPerServer : 0);
}

/// Sets a model's GPUs on each phase for this second, weighted by their servers' amplitudes.
template <class Team>
LOADLINE_INLINE void placeServers(const Context<Team>& c, int second, int index) {
    const Model& model = c.program.fleet.models[index];
    const int gpus = c.activity(second, index).gpus;
    const int earlierGpus = second > 0 ? c.activity(second - 1, index).gpus : 0;
    if (gpus == earlierGpus) {
        return;
    }
    const int full = gpus / model.gpusPerServer;
    const int earlier = earlierGpus / model.gpusPerServer;
    const Pair<typename Team::Bits> key = c.key(&Variation::layoutKey);
    for (int server = lesser(full, earlier); server < greater(full, earlier); ++server) {
        c.ofModel(index, AmplitudeSum + (model.firstPhase + server) % phases) +=
            (full > earlier ? 1.0F : -1.0F) *
            amplitudeOf<Team>(threefry(key, server, ServerDraw + index));
    }
    const float perAmplitude =
        static_cast<float>(model.gpusPerServer) * c.program.fleet.amplitudeSpread / 255;
    for (int phase = 0; phase < phases; ++phase) {
        c.ofModel(index, PhaseGpus + phase) = static_cast<float>(gpusOnPhase(model, gpus, phase)) +
                                              perAmplitude * c.ofModel(index, AmplitudeSum + phase);
    }
}

template <class Real>
struct Service {
    Real tokens{};
    Real lateSamples{};
    Real samples{};
};

/// Draws each tick's latency, as the mean over a model's replicas. Returns this thread's sums.
template <class Team>
LOADLINE_INLINE Service<typename Team::Real> serve(const Context<Team>& c, int second) {
    using Real = Team::Real;
    const Pair<typename Team::Bits> key = c.key(&Variation::noiseKey);
    Service<Real> service;
    for (int index = Team::rank(); index < c.program.fleet.models.size; index += Team::size) {
        placeServers(c, second, index);
        const float replicas = c.replicas(second, index);
        const float spread = c.activity(second, index).latencySpread;
        Real latency{};
        Real sum{};
        for (int tick = 0; tick < ticksPerSecond && replicas > 0; tick += 2) {
            const Pair<Real> draws =
                normals<Team>(threefry(key, second * ticksPerSecond + tick, LatencyDraw + index));
            for (int i = 0; i < 2; ++i) {
                const Real draw = i == 0 ? draws.first : draws.second;
                latency = c.ofModel(index, MeanLatency) *
                          exp2<Team>(log2e * spread * (draw - spread / 2));
                sum += latency;
                service.lateSamples +=
                    indicator<Real>(latency > c.program.fleet.models[index].deadline);
                service.samples += 1;
            }
        }
        c.ofModel(index, LastLatency) = latency;
        service.tokens += replicas * c.ofModel(index, TokensPerReplica);
        c.at(c.program.layout.bin, FirstModelChannel + 2 * index) += c.ofModel(index, BatchSize);
        c.at(c.program.layout.bin, FirstModelChannel + 2 * index + 1) += sum * tickSeconds;
    }
    return service;
}

template <class Team>
LOADLINE_INLINE void train(const Context<Team>& c, int second) {
    const Fleet& fleet = c.program.fleet;
    for (int tick = Team::rank(); tick < ticksPerSecond; tick += Team::size) {
        c.at(c.program.layout.trainingKw, tick) =
            c.template gather<typename Team::Real>([&](const Variation& trial) {
                const int elapsed = second * ticksPerSecond + tick - trial.trainingStartTick;
                return elapsed < 0 || elapsed >= fleet.trainingTicks
                           ? 0.0F
                           : c.drawn.training[trial.training + elapsed % fleet.trainingSamples];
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
    const int gpus = model.hasTrace ? c.activity(second, index).gpus : 0;
    const int turned = second * ticksPerSecond % fleet.rippleTicks;
    const typename Team::Whole start = Team::truncated(c.ofModel(index, RippleStart));
    for (int server = (phase + phases - model.firstPhase) % phases + phases * Team::rank();
         server * model.gpusPerServer < gpus; server += phases * Team::size) {
        const Pair<typename Team::Bits> drawn = threefry(key, server, ServerDraw + index);
        const auto used =
            static_cast<float>(lesser(model.gpusPerServer, gpus - server * model.gpusPerServer));
        const Real kw = used * c.ofModel(index, KwPerGpu) *
                        (1 + fleet.amplitudeSpread / 255 * amplitudeOf<Team>(drawn));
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

template <class Team>
LOADLINE_INLINE void replayTraces(const Context<Team>& c, int second) {
    for (int phase = 0; phase < phases && c.program.fleet.ripples.size > 0; ++phase) {
        LaneSeconds<Team> sums{};
        for (int index = 0; index < c.program.fleet.models.size; ++index) {
            replayServers(c, second, index, phase, sums);
        }
        for (int tick = 0; tick < ticksPerSecond; ++tick) {
            typename Team::Real own{};
            for (int lane = 0; lane < Team::lanes; ++lane) {
                Team::put(own, lane, sums[lane][tick]);
            }
            const typename Team::Real all = Team::sum(own);
            if (Team::rank() == 0) {
                c.at(c.program.layout.rippleKw, phase * ticksPerSecond + tick) = all;
            }
        }
    }
}

/// Sets the site's power on each phase in each tick of this second. The servers' independent
/// noises add up to one normal, so no loop over servers is needed.
template <class Team>
LOADLINE_INLINE void drawPower(const Context<Team>& c, int second) {
    using Real = Team::Real;
    const Fleet& fleet = c.program.fleet;
    const StateMap& layout = c.program.layout;
    train(c, second);
    replayTraces(c, second);
    Team::sync();
    const Pair<typename Team::Bits> key = c.key(&Variation::noiseKey);
    const Real base = c.template gather<Real>([](const Variation& trial) { return trial.baseKw; });
    for (int phase = Team::rank(); phase < phases; phase += Team::size) {
        Real mean = base;
        Real squares{};
        float limit = 0;
        for (int index = 0; index < fleet.models.size; ++index) {
            const Model& model = fleet.models[index];
            limit += model.mostKwPerGpu *
                     static_cast<float>(gpusOnPhase(model, c.activity(second, index).gpus, phase));
            const Real kw = c.ofModel(index, KwPerGpu);
            const Real gpus = c.ofModel(index, PhaseGpus + phase);
            mean += kw * gpus;
            squares += kw * kw * gpus * clamped(gpus, 0, model.gpusPerServer);
        }
        const Real deviation = fleet.noise * Team::root(squares);
        const Real share = c.template gather<Real>(
            [phase](const Variation& trial) { return trial.phaseShares[phase]; });
        for (int tick = 0; tick < ticksPerSecond; tick += 2) {
            const Pair<Real> draws =
                normals<Team>(threefry(key, second * ticksPerSecond + tick, PowerNoise + phase));
            for (int i = 0; i < 2; ++i) {
                const int slot = phase * ticksPerSecond + tick + i;
                const Real training = c.at(layout.trainingKw, tick + i) * (1.0F / phases);
                const Real drawn = positivePart(mean + c.at(layout.rippleKw, slot) + training +
                                                deviation * (i == 0 ? draws.first : draws.second));
                // No draw takes the servers past their GPUs' power limits.
                c.at(layout.siteKw, slot) =
                    lesser(share * drawn, share * (base + training) + limit);
            }
        }
    }
    Team::sync();
}

} // namespace loadline::kernel
