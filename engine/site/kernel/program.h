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
/// Above any voltage, for minima to start from.
inline constexpr float noVoltage = 1e3F;
/// The rows of the grid's matrix are stored in tiles of this many.
inline constexpr int tileRows = 8;

constexpr int wholeTiles(int rows) {
    return (rows + tileRows - 1) / tileRows * tileRows;
}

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
    /// The port whose voltage it holds: its first, or one at a remote bus.
    int heldPort = 0;
    /// Above this voltage of its first port, it steps down whatever else it sees.
    float mostVolts = noLimit;
};

/// A weighted sum of node voltages, such as a line's current. Its size is `scale` times that of
/// the two rows from `row`.
struct Gauge {
    int row = 0;
    float scale = 1;
};

/// One phase of a line or transformer that carries power to a data centre or a battery.
struct Rating {
    /// This gauge reads 1 at full load.
    int gauge = 0;
    /// Lines count from 0, and transformers after them.
    int element = 0;
    /// Each data centre that it feeds has a bit.
    std::uint32_t centres = 0;
    /// About so much balanced load would fill it.
    float kva = 0;
};

/// A run of gauges, of which a control takes one figure.
struct Sensor {
    enum Takes { Sum, Highest, Lowest };

    int firstGauge = 0;
    int endGauge = 0;
    Takes takes = Sum;
};

/// A switched capacitor, whose driver counts the steps that are in.
struct Bank {
    enum Measure { Current, Voltage, Kvar, PowerFactor };

    int driver = 0;
    Measure measure = Current;
    Sensor voltage;
    /// This reads the current or, for power, each phase's kV and then its amperes.
    Sensor load;
    /// It closes above `on` and opens below `off`, so voltage and power factor count negative.
    float on = 0;
    float off = 0;
    /// By power factor, the first step and each further one close only for so many kvar.
    std::array<float, 2> leastKvar{};
    /// These voltages override its measure.
    float lowestVolts = 0;
    float highestVolts = noLimit;
    float onDelaySeconds = 0;
    float offDelaySeconds = 0;
    float deadSeconds = 0;
    float steps = 1;
    float firstSteps = 1;
};

/// A real 2 × 2 matrix on a pair of rows. The residuals' rows count on from the voltages'.
struct SweepTerm {
    int row = 0;
    std::array<float, 4> weights{};
};

/// Sets a pair of the voltages' rows to a constant plus its terms.
struct SweepSum {
    int row = 0;
    int firstTerm = 0;
    int endTerm = 0;
    std::array<float, 2> constant{};
};

/// The factors of a large feeder's matrix, as sums that lead from the residuals to the voltages.
struct Sweeps {
    /// The first sum of each level, and then the end. No sum reads another of its level.
    Table<const int> levels;
    Table<const SweepSum> sums;
    Table<const SweepTerm> terms;
    /// The forward sweep ends here, and the driven ports' own levels begin.
    int firstCoreLevel = 0;
    int firstBackLevel = 0;
};

/// The feeder, reduced exactly to its ports: volts = `rest` + `response` · residuals. A large one
/// has `sweeps` in the place of `response`.
struct Grid {
    /// The ports whose loads change from tick to tick come first.
    Table<const Port> ports;
    int drivenPorts = 0;
    Table<const Load> loads;
    /// Two rows for each port, then two for each other watched node and gauge. Each group is padded
    /// to whole tiles; `response` is stored tile by tile, and column by column within one.
    Table<const float> rest;
    Table<const float> response;
    Sweeps sweeps;
    int portRows = 0;
    Table<const int> watchedRows;
    Table<const Gauge> gauges;
    Table<const Rating> ratings;
    Table<const Regulator> regulators;
    Table<const Bank> banks;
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

/// One replica's latency over its mean: `floor` and one of two lognormals. The stall's is drawn if
/// a standard normal is above `stallAbove`.
template <class Real>
struct Mixture {
    Real floor{};
    Real stallAbove{};
    Real steady{};
    Real steadySigma{};
    Real stall{};
    Real stallSigma{};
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
    /// The variance of its latency over the square of the mean.
    float latencyVariance = 0;
    Mixture<float> mixture;
};

struct Model {
    int firstSetting = 0;
    int endSetting = 0;
    int gpusPerReplica = 1;
    int gpusPerServer = 8;
    /// Its servers take the phases in turn, from this one.
    int firstPhase = 0;
    int centre = 0;
    /// Replicas can be shifted between models that have the same number here.
    int family = 0;
    bool hasTrace = false;
    bool hasMixture = false;
    float deadline = 0;
    /// The deviation of log2 of its predicted power.
    float powerSpread = 0;
    /// The most that a GPU's power limit lets it draw.
    float mostKwPerGpu = noLimit;
    /// A lowered power limit is a share of this.
    float ratedKwPerGpu = 0;
    /// What the rest of the server draws for each GPU.
    float serverKwPerGpu = 0;
    /// These three are log2 of a batch size.
    float initial = 0;
    float smallest = 0;
    float largest = 0;
    /// One replica's curves: in kW, in seconds, and as a share of its most throughput.
    Sigmoid power;
    Sigmoid latency;
    Sigmoid throughput;
};

/// A data centre. The first also runs the training job.
struct Centre {
    int firstModel = 0;
    int endModel = 0;
    Controller controller = Controller::None;
    /// For each phase.
    float baseKw = 0;
    float pue = 1;
    float gpuCapKw = noLimit;
    /// The first of the gauges of its bus's three voltages, if load is shifted.
    int gauge = 0;
};

struct Battery {
    BatteryMode mode = BatteryMode::RealDroop;
    /// The first of the gauges of its bus's three voltages, if it has a droop.
    int gauge = 0;
    float kw = 0;
    float kva = 0;
    /// The bounds of `Stored`.
    float empty = 0;
    float full = 0;
    /// This holds for each way.
    float efficiency = 1;
    float deadband = 0;
    /// Full output is this far beyond the deadband.
    float span = 1;
    /// Shaving and smoothing keep the site under this, and under its cap.
    float thresholdKw = noLimit;
    /// Smoothing closes this share of the gap to the load in a tick.
    float following = 1;
};

/// The terms of the site's connection, for all data centres and batteries together.
struct Meter {
    /// These three have an entry for each second. Control aims at the second, which is the cap with
    /// its steps made slopes that keep the ramp limit.
    Table<const float> capKw;
    Table<const float> aimKw;
    Table<const float> prices;
    int rampSeconds = 1;
    float rampLimitKw = noLimit;
    int demandSeconds = 1;
};

struct Fleet {
    Table<const Model> models;
    Table<const Setting> settings;
    Table<const Centre> centres;
    /// For each second and model, its GPUs on each phase before any shift.
    Table<const std::array<int, phases>> gpus;
    /// For each second and data centre, the GPUs that its own replicas will never again need. This
    /// is empty unless load is shifted.
    Table<const int> room;
    int gpusPerShift = 0;
    /// Traces over their means, less 1: `rippleTicks` samples each, then the first second again.
    Table<const float> ripples;
    int rippleTicks = 0;
    float amplitudeSpread = 0;
    float noise = 0;
    int trainingTicks = 0;
    int trainingSamples = 0;
    float trainingServerKw = 0;
};

struct Control {
    /// Whether any data centre has a controller, and whether any has OFO.
    bool acts = false;
    bool optimises = false;
    bool heedsRatings = false;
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
    /// The GPUs' power limit starts at the first of these shares, and may fall to the second.
    float highestLimit = 1;
    float lowestLimit = 1;
    /// A site with a timetable of caps is outside its periods while it aims this high.
    float recoversFromKw = 2 * noLimit;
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
    LatencyVariance,
    SettingIndex,
    /// The replicas that run, and how many of them came from elsewhere.
    Replicas,
    Shifted,
    /// One for each phase. The last are weighted by their servers' amplitudes.
    AmplitudeSum,
    PlainGpus = AmplitudeSum + phases,
    PhaseGpus = PlainGpus + phases,
    ModelSlotCount = PhaseGpus + phases
};

/// Those for each data centre. Its kW and its bus's voltages are of the last tick.
enum CentreSlot {
    CentreKw,
    /// What it would draw with its GPUs at their cap.
    CentreCapKw,
    CapDual,
    PowerLimit,
    BusLowest,
    BusHighest,
    ShiftedGpus,
    CentreSlotCount
};

/// Those for each battery.
enum BatterySlot {
    /// What its droop asks for, in kW or kvar.
    Command,
    /// The lowest voltage of its bus in this second.
    SeenLowest,
    /// What the site drew after it in the last tick.
    LastNetKw,
    /// Its kW in each tick of this second.
    Output,
    BatterySlotCount = Output + ticksPerSecond
};

/// Those for the whole site.
enum MeterSlot {
    /// The data centres' kW in the last tick, without the batteries.
    GrossKw,
    IntervalKilojoules,
    /// One for each tick of this second.
    NetKw,
    OverCap = NetKw + ticksPerSecond,
    MeterSlotCount = OverCap + ticksPerSecond
};

/// Where each part of a trial's state lies. All of it starts at zero.
struct StateMap {
    Region metrics;
    Region bin;
    Region models;
    Region centres;
    Region batteries;
    Region meter;
    /// The least and most kW of each second of the ramp's window.
    Region window;
    /// For each tick of this second: the training job's, then each data centre's on each phase.
    Region trainingKw;
    Region gpuKw;
    Region siteKw;
    Region drivers;
    /// The residuals must follow the voltages at once, as sweeps read both.
    Region volts;
    Region residuals;
    Region nextResiduals;
    /// For each watched node.
    Region magnitudes;
    Region extremes;
    Region duals;
    /// For each data centre, watched node and phase.
    Region sensitivities;
    /// The latest and the highest of each rating.
    Region loadings;
    /// Ratio and seconds out of band.
    Region regulators;
    /// For each bank: its steps, the seconds that it has waited, and those until it has discharged.
    Region banks;
    int size = 0;
};

/// All that the trials of a run share.
struct Program {
    Grid grid;
    Fleet fleet;
    Table<const Battery> batteries;
    Meter meter;
    Control control;
    Parts parts;
    Drivers drivers;
    StateMap layout;
    int seconds = 0;
    int binSeconds = 1;
    int bins = 0;
    /// A recorded trial also keeps the site's kW in so many ticks.
    int keptTicks = 0;
    /// The only trial of a site with a feeder takes all lanes; see lone_trial.h.
    bool isAlone = false;
    std::uint32_t seed = 0;
    /// A trial may be cut short once it has been strained for more ticks than this.
    float giveUpAfterTicks = noLimit;
    /// Only the host reads these two, to draw each batch. The first has one entry, and the second
    /// holds the training job's kW if all trials share one trace.
    Table<const DrawSettings> drawSettings;
    Table<const float> sharedTraining;

    LOADLINE_INLINE bool shiftsLoad() const { return fleet.room.size > 0; }
    /// Each channel's bins, then each watched node's lowest and highest voltage, then the ticks.
    LOADLINE_INLINE int detailSize() const {
        return layout.bin.size * bins + layout.extremes.size + keptTicks;
    }
};

/// The draws that set one trial apart.
struct Variation {
    std::uint32_t layoutKey = 0;
    std::uint32_t noiseKey = 0;
    float baseShare = 1;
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
