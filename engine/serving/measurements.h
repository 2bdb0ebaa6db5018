#pragma once

#include "engine/serving/load.h"
#include "engine/serving/replica.h"
#include "engine/serving/server.h"

namespace loadline {

struct Project;

/// One run. Figures cover all the servers that shared its load.
struct MeasuredPoint {
    /// The cap on the batch, or the mean batch where the load had no cap.
    double batch = 1;
    /// The mean batch that ran, where it is known to differ.
    std::optional<double> runningBatch;
    std::optional<double> medianItl;
    double meanItl = 0;
    std::optional<double> power;

    double running() const { return runningBatch.value_or(batch); }

    bool operator==(const MeasuredPoint&) const = default;
};

/// The memory figures that a start-up log printed, for one GPU.
struct LoggedMemory {
    std::optional<double> weightsGib;
    /// The KV cache size is negative if vLLM's memory budget was overdrawn.
    std::optional<double> kvCacheGib;
    std::optional<double> kvTokens;

    bool isGiven() const { return weightsGib || kvCacheGib || kvTokens; }

    bool operator==(const LoggedMemory&) const = default;
};

/// Runs of one set-up at one or more batch sizes, or its start-up. They are used once the model,
/// the GPU and the count of GPUs are known.
struct Measurements {
    std::string name;
    std::string model;
    std::string gpu;
    /// Replicas behind the endpoint that was measured.
    int replicas = 1;
    Task task = Task::Custom;
    ServingSettings settings;
    Fabric fabric;
    std::string source;
    std::vector<MeasuredPoint> points;
    LoggedMemory startUp;
    Server server = Server::Vllm;
    /// Options of the run that Loadline does not model. A run with any is not used to predict
    /// others.
    std::string unmodelled;
    /// These are the runs of a load generator, with all that it reported of them.
    std::vector<LoadPoint> loads;

    /// Returns whether both hold the results of one file, whatever set-up each has since been
    /// given.
    bool hasResultsOf(const Measurements& other) const {
        return points == other.points && loads == other.loads && startUp == other.startUp;
    }

    bool operator==(const Measurements&) const = default;
};

const Schema<MeasuredPoint>& measuredPointSchema();
/// This leaves out the latencies, each of which is within these many seconds.
const Schema<LoadPoint>& loadPointSchema();
inline constexpr double shortestLatency = 1e-6;
inline constexpr double longestLatency = 1e7;
const Schema<Measurements>& measurementsSchema();

/// Returns the example fleet's operating points, from the ML.ENERGY benchmark.
const std::vector<Measurements>& builtInMeasurements();

/// Measurements of one replica whose model and GPU have been looked up.
struct MeasuredCurve {
    std::string name;
    std::string source;
    Task task = Task::Custom;
    Replica replica;
    /// The points are scaled to one replica and sorted by batch size.
    std::vector<MeasuredPoint> points;
    LoggedMemory startUp;
    Server server = Server::Vllm;
    /// Unlike the points, these runs are as they were measured, on this many replicas.
    std::vector<LoadPoint> loads;
    int replicas = 1;
    /// The settings as they were given, without the defaults of vLLM that `replica` has.
    ServingSettings settings;

    bool operator==(const MeasuredCurve&) const = default;
};

/// Looks up the model and the GPU. Fails unless the set-up is known.
Result<MeasuredCurve> resolveMeasurements(const Measurements& measurements,
                                          const std::vector<Model>& models,
                                          const std::vector<Gpu>& gpus);

/// Works like `resolveMeasurements`, but also fails if the figures exceed what the hardware can do.
Result<MeasuredCurve> usableCurve(const Measurements& measurements,
                                  const std::vector<Model>& models, const std::vector<Gpu>& gpus);

/// Returns the usable curves among `own`, then the built-in ones.
std::vector<MeasuredCurve> usableCurves(const std::vector<Measurements>& own,
                                        const std::vector<Model>& models,
                                        const std::vector<Gpu>& gpus);

/// Returns `usableCurves` for all of a project's measurements.
std::vector<MeasuredCurve> curvesOf(const Project& project);

/// Returns the workload with which this very model was measured on `task`, or else the task's
/// typical one.
Workload workloadFor(Task task, const Model& model, const std::vector<MeasuredCurve>& curves);

template <>
const Kind* kindOf<Measurements>();

} // namespace loadline
