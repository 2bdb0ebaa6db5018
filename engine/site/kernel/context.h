#pragma once

#include "engine/ensemble/random.h"
#include "engine/site/kernel/program.h"

namespace loadline::kernel {

using ensemble::absolute;
using ensemble::Batch;
using ensemble::clamped;
using ensemble::exp2;
using ensemble::greater;
using ensemble::indicator;
using ensemble::lesser;
using ensemble::log2e;
using ensemble::logarithm;
using ensemble::normals;
using ensemble::Pair;
using ensemble::positivePart;
using ensemble::splat;
using ensemble::threefry;
using ensemble::topBits;
using ensemble::uniform;

/// The high word of a random draw's counter, to which the index of a phase or a model is added.
enum Purpose : std::uint32_t { PowerNoise = 0, LatencyDraw = 1U << 16, ServerDraw = 2U << 16 };

/// The work of one team: `Team::lanes` trials of a batch, from `firstTrial`.
template <class Team>
struct Context {
    using Real = Team::Real;
    using Bits = Team::Bits;

    const Program& program;
    const Drawn& drawn;
    const Batch& batch;
    int firstTrial;
    Real* state;

    LOADLINE_INLINE Real& at(Region region, int index) const {
        return state[region.offset + checked(index, region.size)];
    }

    LOADLINE_INLINE Real& metric(int which) const { return at(program.layout.metrics, which); }

    LOADLINE_INLINE Real& ofModel(int model, int slot) const {
        return at(program.layout.models, model * ModelSlotCount + slot);
    }

    LOADLINE_INLINE Real& ofCentre(int centre, CentreSlot slot) const {
        return at(program.layout.centres, centre * CentreSlotCount + slot);
    }

    LOADLINE_INLINE Real& ofBattery(int battery, int slot) const {
        return at(program.layout.batteries, battery * BatterySlotCount + slot);
    }

    LOADLINE_INLINE Real& ofMeter(int slot) const { return at(program.layout.meter, slot); }

    /// `feed` is three times a data centre's index, and its phase.
    LOADLINE_INLINE Real& siteKw(int feed, int tick) const {
        return at(program.layout.siteKw, feed * ticksPerSecond + tick);
    }

    LOADLINE_INLINE const std::array<int, phases>& placedGpus(int second, int model) const {
        return program.fleet.gpus[second * program.fleet.models.size + model];
    }

    LOADLINE_INLINE int scheduledGpus(int second, int model) const {
        const std::array<int, phases>& placed = placedGpus(second, model);
        return placed[0] + placed[1] + placed[2];
    }

    LOADLINE_INLINE float scheduledReplicas(int second, int model) const {
        const int whole = scheduledGpus(second, model) / program.fleet.models[model].gpusPerReplica;
        return static_cast<float>(whole);
    }

    LOADLINE_INLINE bool isAlone() const { return Team::lanes > 1 && program.isAlone; }

    LOADLINE_INLINE bool isUsed(int lane) const { return firstTrial + lane < batch.trials.size; }

    /// Lanes past the batch's end repeat the first trial.
    LOADLINE_INLINE const Variation& variation(int lane) const {
        return drawn.variations[firstTrial + (isUsed(lane) ? lane : 0)];
    }

    template <class Lanes, class Read>
    LOADLINE_INLINE Lanes gather(const Read& read) const {
        Lanes lanes{};
        for (int lane = 0; lane < Team::lanes; ++lane) {
            Team::put(lanes, lane, read(variation(lane)));
        }
        return lanes;
    }

    LOADLINE_INLINE Pair<Bits> key(std::uint32_t Variation::* member) const {
        return {Bits{} + program.seed,
                gather<Bits>([member](const Variation& trial) { return trial.*member; })};
    }

    LOADLINE_INLINE void storeDetail(int index, Real value) const {
        for (int lane = 0; lane < Team::lanes && isUsed(lane); ++lane) {
            if (const int start = batch.recordStarts[firstTrial + lane]; start >= 0) {
                batch.records[start + checked(index, program.detailSize())] =
                    Team::get(value, lane);
            }
        }
    }
};

} // namespace loadline::kernel
