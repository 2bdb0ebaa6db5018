#include "engine/serving/measurements.h"

#include "engine/catalog/catalog.h"
#include "engine/project/project.h"
#include "engine/serving/formats/measurements_json.h"
#include "engine/serving/hardware_limits.h"

#include <algorithm>

namespace loadline {
namespace {

const Schema<LoggedMemory>& loggedMemorySchema() {
    static const Schema<LoggedMemory> schema = [] {
        using L = LoggedMemory;
        Schema<L> s;
        const Text none = phrase("not known");
        s.beginGroup(phrase("Start-up log"));
        s.add("logged_weights_gib", &L::weightsGib, phrase("Weights"))
            .range(0, 1e5)
            .shownIn(phrase("GiB"))
            .orElse(none)
            .explained(phrase("What vLLM printed after “Model loading took”."));
        s.add("logged_kv_cache_gib", &L::kvCacheGib, phrase("KV cache"))
            .range(-1e5, 1e5)
            .shownIn(phrase("GiB"))
            .orElse(none)
            .explained(phrase("What vLLM printed after “Available KV cache memory”."));
        s.add("logged_kv_tokens", &L::kvTokens, phrase("Cache size"))
            .range(0, 1e12)
            .shownIn(phrase("tokens"))
            .orElse(none)
            .explained(phrase("What vLLM printed after “GPU KV cache size”."));
        return s;
    }();
    return schema;
}

} // namespace

const Schema<MeasuredPoint>& measuredPointSchema() {
    static const Schema<MeasuredPoint> schema = [] {
        using P = MeasuredPoint;
        Schema<P> s;
        s.add("batch_size", &P::batch, {}).range(1e-3, 1e7).needed();
        s.add("running_batch", &P::runningBatch, {}).range(1e-3, 1e7).orElse({});
        s.add("median_itl_s", &P::medianItl, {}).range(1e-6, 1e4).orElse({});
        s.add("mean_itl_s", &P::meanItl, {}).range(1e-6, 1e4).needed();
        s.add("power_w", &P::power, {}).range(1, 1e9).orElse({});
        return s;
    }();
    return schema;
}

const Schema<LoadPoint>& loadPointSchema() {
    static const Schema<LoadPoint> schema = [] {
        Schema<LoadPoint> s;
        s.include(&LoadPoint::load, trafficLoadSchema());
        s.include(&LoadPoint::workload, workloadSchema());
        s.add("tokens_per_s", &LoadPoint::tokensPerSecond, {}).range(1e-6, 1e15).orElse({});
        s.add("requests_per_s", &LoadPoint::requestsPerSecond, {}).range(1e-9, 1e15).orElse({});
        return s;
    }();
    return schema;
}

const Schema<Measurements>& measurementsSchema() {
    static const Schema<Measurements> schema = [] {
        using M = Measurements;
        Schema<M> s;
        s.add("name", &M::name, phrase("Name"))
            .needed()
            .explained(phrase("The name of these measurements in reports."));
        s.add("model", &M::model, phrase("Model"))
            .naming<Model>(Link::Lookup)
            .orElse(phrase("Not known"))
            .explained(phrase("The model that was served."));
        s.add("gpu", &M::gpu, phrase("GPU type"))
            .naming<Gpu>(Link::Lookup)
            .orElse(phrase("Not known"))
            .explained(phrase("The GPU that it ran on."));
        s.add("replicas", &M::replicas, phrase("Replicas"))
            .range(1, 1e6)
            .explained(phrase("Copies of the model that shared the benchmark's load."));
        s.include(&M::settings, measuredSettingsSchema());
        s.include(&M::fabric, fabricSchema());
        s.include(&M::startUp, loggedMemorySchema());
        s.beginGroup(phrase("Origin"));
        s.add("server", &M::server, phrase("Server"))
            .oneOf(serverChoices())
            .explained(
                phrase("Runs of a server other than vLLM calibrate the curves with less weight."));
        s.add("unmodelled_options", &M::unmodelled, phrase("Not modelled"))
            .orElse(phrase("none"))
            .explained(phrase("Options of the run, such as speculative decoding, that prevent it "
                              "from being used for calibration."));
        s.add("task", &M::task, phrase("Task"))
            .oneOf(taskChoices())
            .explained(phrase("Served models with this task take these measurements' workload."));
        s.add("source", &M::source, phrase("Source"))
            .orElse(phrase("none"))
            .explained(phrase("Who measured this; reports give the credit."));
        return s;
    }();
    return schema;
}

const std::vector<Measurements>& builtInMeasurements() {
    static const std::vector<Measurements> all = [] {
        std::vector<Measurements> list;
        Problems problems;
        for (const JsonView& entry : resourceJson("catalog/measurements.json").items()) {
            list.push_back(readMeasurements(entry, problems));
        }
        return list;
    }();
    return all;
}

Result<MeasuredCurve> resolveMeasurements(const Measurements& measurements,
                                          const std::vector<Model>& models,
                                          const std::vector<Gpu>& gpus) {
    if (measurements.model.empty()) {
        return failure(fieldError("model", phrase("The file does not say which model was served."),
                                  phrase("Choose it.")));
    }
    const Result<Model> model = findModel(measurements.model, models);
    if (!model) {
        return failure(model.error());
    }
    if (measurements.gpu.empty()) {
        return failure(fieldError("gpu", phrase("The file does not say which GPU it ran on."),
                                  phrase("Choose the GPU type and the GPUs per replica.")));
    }
    const Result<Gpu> gpu = findGpu(measurements.gpu, gpus);
    if (!gpu) {
        return failure(gpu.error());
    }
    const ServingSettings& settings = measurements.settings;
    if (!settings.gpus && !settings.tp && !settings.pp && !settings.dp && !settings.ep) {
        return failure(fieldError("num_gpus",
                                  phrase("The file does not say how many GPUs it ran on."),
                                  phrase("Enter the GPUs per replica.")));
    }
    const Result<Replica> replica = makeReplica(*model, *gpu, measurements.fabric, settings);
    if (!replica) {
        return failure(replica.error());
    }

    MeasuredCurve curve{measurements.name,     measurements.source,
                        measurements.task,     *replica,
                        measurements.points,   measurements.startUp,
                        measurements.server,   measurements.loads,
                        measurements.replicas, settings};
    for (MeasuredPoint& point : curve.points) {
        // A server that is often idle still runs a whole sequence whenever it runs at all.
        point.batch = std::max(1.0, point.batch / measurements.replicas);
        if (point.runningBatch) {
            point.runningBatch = std::max(1.0, *point.runningBatch / measurements.replicas);
        }
        if (point.power) {
            *point.power /= measurements.replicas;
        }
    }
    std::ranges::stable_sort(curve.points, {}, &MeasuredPoint::batch);
    return curve;
}

Result<MeasuredCurve> usableCurve(const Measurements& measurements,
                                  const std::vector<Model>& models, const std::vector<Gpu>& gpus) {
    Result<MeasuredCurve> curve = resolveMeasurements(measurements, models, gpus);
    if (!curve) {
        return curve;
    }
    if (!measurements.unmodelled.empty()) {
        return failure(fieldError(
            "unmodelled_options",
            phrase("It ran with %1, which Loadline does not model.", measurements.unmodelled),
            phrase("Measure again without that.")));
    }
    if (const std::optional<Text> excess = beyondHardware(*curve)) {
        return failure(fieldError(
            "num_gpus", *excess,
            phrase("Check the GPU type, the GPUs per replica, the replicas and the precision.")));
    }
    return curve;
}

std::vector<MeasuredCurve> usableCurves(const std::vector<Measurements>& own,
                                        const std::vector<Model>& models,
                                        const std::vector<Gpu>& gpus) {
    std::vector<MeasuredCurve> curves;
    for (const Measurements& measurements : own) {
        if (Result<MeasuredCurve> curve = usableCurve(measurements, models, gpus)) {
            curves.push_back(std::move(*curve));
        }
    }
    // The built-in curves were measured on the catalogue's model and GPU, whatever the user has
    // under those names.
    for (const Measurements& measurements : builtInMeasurements()) {
        curves.push_back(resolveMeasurements(measurements, {}, {}).value());
    }
    return curves;
}

std::vector<MeasuredCurve> curvesOf(const Project& project) {
    return usableCurves(project.list<Measurements>(), project.models, project.gpus);
}

Workload workloadFor(Task task, const Model& model, const std::vector<MeasuredCurve>& curves) {
    const auto found = std::ranges::find_if(curves, [&](const MeasuredCurve& curve) {
        return !curve.points.empty() && curve.task == task &&
               curve.replica.model.name == model.name;
    });
    return found == curves.end() ? typicalWorkload(task) : found->replica.workload;
}

} // namespace loadline
