#pragma once

#include "engine/ensemble/slice.h"
#include "engine/feeder/load_shape.h"
#include "engine/site/kernel/constants.h"
#include "engine/site/kernel/metrics.h"

#include <array>
#include <cstdint>

namespace loadline {
struct DrawSettings;
}

namespace loadline::kernel {

using ensemble::checked;
using ensemble::Table;

inline constexpr float noLimit = 1e20F;
/// The rows of the grid's matrix are stored in tiles of this many.
inline constexpr int tileRows = 8;

/// A part of a trial's state.
struct Region {
    int offset = 0;
    int size = 0;
};

struct Load {
    int driver = constantDriver;
    /// In per unit, for one unit of the driver.
    float conductance = 0;
    float susceptance = 0;
    /// The rated voltage in per unit, and its inverse.
    float rated = 1;
    float perRated = 1;
    LoadShape shape;
};

/// A place where the network meets something that is not linear: the loads between two nodes, or
/// one side of a moving tap. Its residual is its current less the straight line that the matrix
/// already holds.
struct Port {
    int firstLoad = 0;
    int endLoad = 0;
    /// That line: a real 2 × 2 matrix on the voltage, and a constant.
    std::array<float, 4> slope{};
    std::array<float, 2> intercept{};
    /// The most that one unit of its residual moves any voltage.
    float reach = 0;
};

struct Regulator {
    /// Its ports give the winding's voltage, then the current through it.
    int port = 0;
    int driver = 0;
    /// The ratio that the matrix holds, and that a trial starts on.
    float ratio = 1;
    /// From those two ports to the volts that its control sees.
    float voltageGain = 0;
    std::array<float, 2> currentGain{};
    float target = 0;
    float halfBand = 0;
    float delaySeconds = 0;
    float secondsBetweenSteps = 0;
    float ratioPerStep = 0;
    float lowestRatio = 0;
    float highestRatio = 0;
    /// In a delta, the line's current is less that of the coil so many further on; otherwise 0.
    int neighbour = 0;
};

/// The feeder, reduced exactly to its ports: volts = `rest` + `response` · residuals.
struct Grid {
    /// The ports whose loads change from tick to tick come first.
    Table<const Port> ports;
    int drivenPorts = 0;
    Table<const Load> loads;
    /// Two rows for each port, then two for each other watched node. Each group is padded to whole
    /// tiles; `response` is stored tile by tile, and column by column within one.
    Table<const float> rest;
    Table<const float> response;
    int portRows = 0;
    Table<const int> watchedRows;
    Table<const Regulator> regulators;
    /// For each second and regulator; empty if they control themselves.
    Table<const float> scheduledRatios;
    /// In kW, for each tick and neighbour.
    Table<const float> neighbourLevels;
    Table<const int> neighbourIsSolar;
    float lowLimit = 0;
    float highLimit = 0;
};

/// `height` / (1 + e^(−`steepness`·(x − `middle`))), of x = log2 batch.
struct Sigmoid {
    float height = 0;
    float middle = 0;
    float steepness = 0;
};

/// One replica at one batch size.
struct Setting {
    float batch = 0;
    /// It is the nearest size for any log2 batch above this.
    float from = 0;
    float kwPerGpu = 0;
    float latency = 0;
    float tokensPerSecond = 0;
    /// Where its power trace starts in `ripples`.
    float ripple = 0;
};

struct Model {
    int firstSetting = 0;
    int endSetting = 0;
    int gpusPerReplica = 1;
    int gpusPerServer = 8;
    /// Its servers take the phases in turn, from this one.
    int firstPhase = 0;
    bool hasTrace = false;
    float deadline = 0;
    /// The deviation of log2 of its predicted power.
    float powerSpread = 0;
    /// The most that a GPU's power limit lets it draw.
    float mostKwPerGpu = noLimit;
    /// These three are log2 of a batch size.
    float initial = 0;
    float smallest = 0;
    float largest = 0;
    /// One replica's curves: in kW, in seconds, and as a share of its most throughput.
    Sigmoid power;
    Sigmoid latency;
    Sigmoid throughput;
};

/// One model in one second.
struct Activity {
    int gpus = 0;
    /// The deviation of the logarithm of its replicas' mean latency.
    float latencySpread = 0;
};

struct Fleet {
    Table<const Model> models;
    Table<const Setting> settings;
    Table<const Activity> activity;
    /// Traces over their means, less 1: `rippleTicks` samples each, then the first second again.
    Table<const float> ripples;
    int rippleTicks = 0;
    float amplitudeSpread = 0;
    float noise = 0;
    int trainingTicks = 0;
    int trainingSamples = 0;
};

struct Control {
    Controller kind = Controller::None;
    float step = 0;
    float throughputWeight = 0;
    float switchingWeight = 0;
    float voltageWeight = 0;
    float voltageStep = 0;
    float latencyStep = 0;
    /// 0 probes only once.
    int probeSeconds = 0;
    float probeKw = 0;
    float gain = 0;
    float deadband = 0;
};

/// The values that a trial's state holds for each model.
enum ModelSlot {
    Position,
    EarlierPosition,
    LatencyDual,
    LastLatency,
    BatchSize,
    KwPerGpu,
    MeanLatency,
    TokensPerReplica,
    RippleStart,
    /// One for each phase.
    AmplitudeSum,
    PhaseGpus = AmplitudeSum + phases,
    ModelSlotCount = PhaseGpus + phases
};

/// Where each part of a trial's state lies. All of it starts at zero.
struct StateMap {
    Region metrics;
    Region bin;
    Region models;
    /// For each tick of this second: the training job's, then each phase's.
    Region trainingKw;
    Region rippleKw;
    Region siteKw;
    Region drivers;
    Region volts;
    Region residuals;
    Region nextResiduals;
    /// For each watched node.
    Region magnitudes;
    Region extremes;
    Region duals;
    Region sensitivities;
    Region capDual;
    /// Ratio and seconds out of band.
    Region regulators;
    int size = 0;
};

/// All that the trials of a run share.
struct Program {
    Grid grid;
    Fleet fleet;
    Control control;
    StateMap layout;
    int seconds = 0;
    int binSeconds = 1;
    int bins = 0;
    /// The first cap is on the whole site, and the second on all but its base load.
    float capKw = noLimit;
    float gpuCapKw = noLimit;
    std::uint32_t seed = 0;
    /// A trial may be cut short once it has been strained for more ticks than this.
    float giveUpAfterTicks = noLimit;
    /// Only the host reads these two, to draw each batch. The first has one entry, and the second
    /// holds the training job's kW if all trials share one trace.
    Table<const DrawSettings> drawSettings;
    Table<const float> sharedTraining;

    LOADLINE_INLINE bool hasCap() const { return capKw < noLimit || gpuCapKw < noLimit; }
    /// Each channel's bins, then each watched node's lowest and highest voltage.
    LOADLINE_INLINE int detailSize() const { return layout.bin.size * bins + layout.extremes.size; }
};

/// The draws that set one trial apart.
struct Variation {
    std::uint32_t layoutKey = 0;
    std::uint32_t noiseKey = 0;
    float baseKw = 0;
    /// The mean of these shares is 1.
    std::array<float, phases> phaseShares{};
    float solarShare = 1;
    /// A standard normal: how far all predicted powers are off.
    float powerError = 0;
    int trainingStartTick = 0;
    /// Where its trace starts in `training`.
    int training = 0;
};

/// The draws that the host makes for the trials of one batch.
struct Drawn {
    Table<const Variation> variations;
    /// The training traces, in kW for the whole job, with a sample a tick.
    Table<const float> training;
};

} // namespace loadline::kernel
