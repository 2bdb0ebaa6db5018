#include "engine/training/formats/train_request.h"

#include "engine/catalog/formats/hf_config.h"
#include "engine/catalog/formats/request_parts.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/json_fields.h"
#include "engine/training/formats/tuning_keys.h"
#include "engine/training/hardware_limits.h"
#include "engine/training/items.h"
#include "engine/training/megatron_layout.h"
#include "engine/training/rules.h"
#include "engine/training/search.h"
#include "engine/training/trainers.h"
#include "engine/training/wall_time.h"

#include <set>

namespace loadline {
namespace {

using namespace training;

std::optional<double> numberIn(const JsonView& json, FieldType type, double least, double most,
                               Problems& problems) {
    const std::optional<Value> value = readValue(
        json, {.type = type, .optional = true, .minimum = least, .maximum = most}, problems);
    return value && value->index() > 0 ? std::optional(std::get<double>(*value)) : std::nullopt;
}

/// A request that names no framework is Megatron's only as long as Megatron has its settings.
void settleFramework(const JsonView& json, TrainRequest& request, Problems& warnings) {
    Method& method = request.setup.method;
    const PartialLayout& settled = request.settled;
    const Recompute recompute = settled.recompute.value_or(Recompute::None);
    const std::vector<std::string> keys = settingsWithoutFlag(method, {.recompute = recompute});
    if (json["framework"].given() || method.framework != Framework::Megatron || keys.empty()) {
        return;
    }
    const bool splits = std::max({settled.tp, settled.pp, settled.cp, settled.ep}) > 1;
    method.framework = splits || recompute == Recompute::SelectiveOp ? Framework::Torchtitan
                                                                     : Framework::Transformers;
    warnings.push_back(warningAt(
        json.place().member("framework"),
        sentences(
            {phrase("%1 does not have: %2.", labelOf(Framework::Megatron), joined(keys, ", ")),
             phrase("The job is modelled for %1.", labelOf(method.framework))})));
}

void readHardware(const JsonView& json, Setup& setup, Problems& problems) {
    // A nominal size that is not the catalogue's, as in an A100 with 40, picks that variant.
    if (const auto nominal = numberIn(json["gpu_memory_gb"], FieldType::Real, 1, 1e5, problems);
        nominal && !json["gpu_total_gib"].given() &&
        std::abs(*nominal / setup.gpu.memoryGib - 1) > 0.1) {
        const Result<Gpu> variant = findGpu(json["gpu"].text() + " " + plain(*nominal) + "GB");
        setup.gpu.memoryGib = 0.985 * *nominal;
        setup.gpu = variant.value_or(setup.gpu);
    }
    setup.fabric.networkGbitPerS = setup.gpu.generation == Generation::Other ? 200 : 400;
    readFields(json, fabricSchema(), setup.fabric, problems);
    readField(json["internode_gbit_per_gpu"], fabricSchema(), "network_gbit_per_s", setup.fabric,
              problems);
    if (const auto domain =
            numberIn(json["fast_domain"], FieldType::Integer, 1, mostGpus, problems);
        domain == 1.0) {
        setup.fabric.interconnect = Interconnect::Pcie;
    } else if (domain) {
        setup.fabric.gpusPerNode = static_cast<int>(*domain);
    }
}

void readCounts(const JsonView& json, TrainRequest& request, Problems& problems) {
    PartialLayout& settled = request.settled;
    Setup& setup = request.setup;
    const std::optional<double> dp =
        numberIn(json["dp"], FieldType::Integer, 1, mostGpus, problems);
    const std::optional<double> gpus =
        numberIn(json["num_gpus"], FieldType::Integer, 1, mostGpus, problems);
    const double model =
        1.0 * settled.tp.value_or(1) * settled.pp.value_or(1) * settled.cp.value_or(1);
    const double forExperts = 1.0 * settled.ep.value_or(1) *
                              settled.etp.value_or(settled.tp.value_or(1)) * settled.pp.value_or(1);
    const double count = gpus.value_or(dp ? model * *dp : std::max(model, forExperts));
    // With other sizes left open, dp only narrows a search.
    const bool isClosed = settled.tp && settled.pp && settled.cp;
    if (count > mostGpus || (dp && isClosed && model * *dp != count)) {
        problems.push_back(
            errorAt(json["num_gpus"].place(),
                    count > mostGpus
                        ? phrase("The layout is over the count limit of %1.", gpuCount(mostGpus))
                        : phrase("The GPU count (%1) must equal tp × pp × cp × dp (%2).",
                                 grouped(count), grouped(model * dp.value_or(1))),
                    phrase("Correct one of them, or leave dp out.")));
        return;
    }
    setup.gpus = static_cast<int>(count);
    request.dp = dp ? std::optional(static_cast<int>(*dp)) : std::nullopt;
}

/// Works out whichever of the global batch and the micro batch the accumulation steps leave open.
void readAccumulation(const JsonView& json, TrainRequest& request, Problems& problems) {
    PartialLayout& settled = request.settled;
    Setup& setup = request.setup;
    const TrainerDefaults usual = defaultsOf(setup.method);
    const std::optional<double> steps =
        numberIn(json["accumulation_steps"], FieldType::Integer, 1, 1 << 24, problems);
    const double replicas = request.dp.value_or(replicasOf(setup.gpus, settled));
    const double microBatch = settled.microBatch.value_or(usual.microBatch);
    if (!json["global_batch"].given()) {
        // One micro batch for each GPU keeps a pipeline fed, and divides evenly.
        const double microBatches = steps ? *steps * replicas
                                          : 1.0 * usual.accumulationSteps * setup.gpus /
                                                settled.tp.value_or(1) / settled.cp.value_or(1);
        setup.batch.size = std::max(1, floorToCount(std::min(1e7, microBatches * microBatch)));
    }
    if (!steps) {
        return;
    }
    const double left = setup.batch.size / replicas / *steps;
    if (left != std::floor(left) || (settled.microBatch && left != microBatch)) {
        problems.push_back(errorAt(
            json["accumulation_steps"].place(),
            phrase("The global batch (%1) must equal micro batch × accumulation steps (%2) × "
                   "data-parallel size (%3).",
                   grouped(setup.batch.size), grouped(*steps), grouped(replicas)),
            phrase("Correct one of them, or leave global_batch out.")));
        return;
    }
    settled.microBatch = static_cast<int>(left);
}

Measured readMeasured(const JsonView& json, const Setup& setup, Problems& problems) {
    const auto positive = [&](const char* key, double unit) {
        const std::optional<double> value =
            numberIn(json[key], FieldType::Real, 1e-6, 1e9, problems);
        return value ? std::optional(*value * unit) : std::nullopt;
    };
    Measured measured{positive("step_time_s", 1), positive("peak_allocated_gib", bytesPerGib),
                      positive("peak_reserved_gib", bytesPerGib),
                      lowered(json["outcome"].text()) == "oom"};
    if (const auto shown = positive("peak_device_gib", bytesPerGib);
        !measured.reserved && shown > outsideBytesFor(setup.gpus)) {
        measured.reserved = *shown - outsideBytesFor(setup.gpus);
    }
    if (const auto rate = positive("tokens_per_s_per_gpu", setup.gpus);
        rate && !measured.stepSeconds) {
        measured.stepSeconds = setup.tokensPerStep() / *rate;
    }
    return measured;
}

bool states(const JsonView& json) {
    return json.given() && json.text() != "NaN";
}

/// A request may leave these to their defaults, but what was measured means nothing without them.
Problems unstatedSetup(const JsonView& json) {
    Problems problems;
    for (const char* key : {"num_gpus", "global_batch", "seq_len"}) {
        if (!states(json[key]) && !(key == std::string_view("num_gpus") && states(json["dp"]))) {
            problems.push_back(
                errorAt(json.place().member(key),
                        phrase("A measured run must state this, as it has no default."),
                        sentences({phrase("Add it."), measuredRunSchema().spec(key).help})));
        }
    }
    return problems;
}

Result<Run> readRun(const JsonView& json, const std::vector<Model>& models,
                    const std::vector<Gpu>& gpus, Problems& warnings) {
    if (const Problems unstated = unstatedSetup(json); !unstated.empty()) {
        return failure(unstated);
    }
    const Result<TrainRequest> request = readTrainRequest(json, models, gpus, warnings);
    if (!request) {
        return failure(request.error());
    }
    return layoutOf(*request)
        .map([&](const training::Layout& layout) {
            return Run{request->setup,
                       layout,
                       request->measured,
                       json["source"].text(),
                       layout.pp > 1 && json["memory_scope"].text() == "one_rank",
                       json["series"].text()};
        })
        .map_error([&json](const Problems& problems) { return within(json.place(), problems); });
}

/// The defaults that move a run's time or memory most, as "key = value".
void addAssumedKeys(const JsonView& json, const Run& run, std::set<std::string>& assumed) {
    const Method& method = run.setup.method;
    using Default = std::pair<const char*, std::string>;
    for (const auto& [key, value] : {Default{"framework", keyOf(method.framework)},
                                     {"precision", keyOf(method.numerics)},
                                     {"micro_batch", std::to_string(run.layout.microBatch)},
                                     {"recompute", keyOf(run.layout.recompute)}}) {
        if (!states(json[key])) {
            assumed.insert(key + (" = " + value));
        }
    }
}

} // namespace

std::vector<std::string> trainRequestKeys() {
    std::vector<std::string> keys =
        wordsOf("model gpu gpu_total_gib gpu_memory_gb num_gpus dp fast_domain "
                "internode_gbit_per_gpu tokens accumulation_steps price_per_hour cures "
                // The record of a run also has these.
                "id source url release outcome step_time_s tokens_per_s_per_gpu "
                "model_tflops_per_gpu peak_allocated_gib peak_reserved_gib peak_device_gib "
                "memory_scope peer peer_step_time_s peer_peak_gib quality superseded note series "
                "seq_len_kind");
    std::ranges::move(otherTuningKeys(), std::back_inserter(keys));
    for (const std::vector<FieldSpec>* specs :
         {&fabricSchema().specs(), &layoutSchema().specs(), &batchSchema().specs(),
          &methodSchema().specs(), &courseSchema().specs(), &hostSchema().specs()}) {
        keys = keysOf(*specs, std::move(keys));
    }
    return keys;
}

Json requestJson(const Setup& setup, const training::Layout& layout) {
    const TrainerDefaults usual = defaultsOf(setup.method);
    Json json = Json::object()
                    .add("model", setup.model.name)
                    .add("gpu", setup.gpu.name)
                    .add("num_gpus", setup.gpus);
    // These have defaults that depend on other keys, or say too much to be left out.
    const std::vector<std::string> always =
        wordsOf("task framework trainer precision attention seq_len global_batch packing "
                "network_gbit_per_s micro_batch recompute zero_stage");
    const auto add = [&](const auto& schema, const auto& record, const auto& plain) {
        for (int field = 0; field < schema.size(); ++field) {
            const std::string& key = schema.specs()[field].key;
            const Value value = schema.get(record, field);
            const bool isImplied =
                (key == "autocast" && setup.method.optimizer == Optimizer::AdamBf16) ||
                (key == "fused_kernels" && setup.method.options.chunkedLoss);
            if (value != Value() &&
                (holds(always, key) || isImplied || value != schema.get(plain, field))) {
                json.add(key, Json::of(value));
            }
        }
    };
    add(methodSchema(), setup.method, usual.method);
    add(batchSchema(), setup.batch, usual.batch);
    add(layoutSchema(), PartialLayout::exactly(layout),
        PartialLayout::exactly({.etp = layout.tp > 1 ? 0 : 1,
                                .sequenceParallel = layout.tp > 1 && !layout.sequenceParallel}));
    add(courseSchema(), setup.course, usual.course);
    add(fabricSchema(), setup.fabric, Fabric());
    add(hostSchema(), setup.host, Host());
    // An empty interval means once an epoch, which a trainer's default would replace.
    if (usual.course.saveSteps && !setup.course.saveSteps) {
        json.add("save_steps", "epoch");
    }
    return json;
}

Result<TrainRequest> readTrainRequest(const JsonView& json, const std::vector<Model>& models,
                                      const std::vector<Gpu>& gpus, Problems& warnings) {
    static const std::vector<std::string> keys = trainRequestKeys();
    Problems problems;
    const Result<std::pair<Model, Gpu>> subject =
        readModelAndGpu(json, models, gpus, keys, problems);
    if (!subject) {
        return failure(subject.error());
    }
    TrainRequest request{{subject->first, subject->second}};
    Setup& setup = request.setup;
    setup.method = readMethod(json, problems);
    readFields(json, layoutSchema(), request.settled, problems);
    settleFramework(json, request, problems);
    if (!json["precision"].given() && !setup.gpu.hasBfloat16) {
        setup.method.numerics = Numerics::Fp16;
    }
    if (!json["attention"].given()) {
        setup.method.attention = usualAttention(setup.gpu, setup.method.framework);
    }
    readDataAndHost(json, setup, problems);
    if (setup.model.shape.experts == 0) {
        request.settled.etp.reset();
    }
    readHardware(json, setup, problems);
    readCounts(json, request, problems);
    readAccumulation(json, request, problems);
    request.tokens = tokensOf(
        setup,
        numberIn(json["tokens"], FieldType::Real, 1, 1e16, problems).value_or(request.tokens));
    request.pricePerHour = numberIn(json["price_per_hour"], FieldType::Real, 0, 1e6, problems);
    request.measured = readMeasured(json, setup, problems);
    if (!hasErrors(problems)) {
        append(problems, within(json.place(), checkSetup(setup)));
    }
    if (hasErrors(problems)) {
        return failure(problems);
    }
    append(warnings, problems);
    return request;
}

Result<training::Layout> layoutOf(const TrainRequest& request) {
    const training::Layout layout = defaultLayout(request.setup, request.settled);
    if (const std::optional<Obstruction> obstruction = obstructionOf(request.setup, layout)) {
        return failure(obstruction->problem);
    }
    if (request.dp.value_or(layout.dp) != layout.dp) {
        return failure(fieldError("dp",
                                  phrase("The GPU count (%1) must equal tp × pp × cp × dp (%2).",
                                         grouped(layout.gpus()),
                                         grouped(1.0 * layout.gpus() / layout.dp * *request.dp)),
                                  phrase("Correct one of them, or leave dp out.")));
    }
    return layout;
}

bool isTrainingRunsFile(const JsonView& json) {
    const JsonView list = json.isArray() ? json : json["runs"];
    const JsonView first = list.items().empty() ? json : list.items().front();
    // One without its length is still known by its other keys, so that it is told what it lacks.
    const bool isLog = std::ranges::any_of(first.keys(), [](const std::string& key) {
        return contains(folded(key), "loss") &&
               !holds(std::array{"fusedloss", "chunkedloss", "fusedlinearloss"}, folded(key));
    });
    const bool hasSetup =
        first.has("seq_len") ||
        (first.has("model") && !isLog &&
         (first.has("num_gpus") || first.has("global_batch") || first.has("micro_batch")));
    return hasSetup && first.has("gpu") &&
           first
               .firstOf({"step_time_s", "tokens_per_s_per_gpu", "peak_allocated_gib",
                         "peak_reserved_gib", "peak_device_gib", "outcome"})
               .given();
}

Result<std::vector<Run>> readTrainingRuns(const JsonView& json, std::vector<Model> models,
                                          const std::vector<Gpu>& gpus, Problems& warnings) {
    Problems problems;
    for (const std::string& name : json["models"].keys()) {
        Problems guesses;
        Result<Model> model = readHfConfig(json["models"][name], guesses);
        if (!model) {
            return failure(model.error());
        }
        model->name = name;
        models.insert(models.begin(), *model);
    }
    std::vector<Run> runs;
    int untrusted = 0;
    std::set<std::string> assumed;
    for (const JsonView& entry : json.isArray() || json.has("runs")
                                     ? objectsIn(json.isArray() ? json : json["runs"], problems)
                                     : std::vector{json}) {
        if (entry["quality"].text() == "suspect" || lowered(entry["superseded"].text()) == "true") {
            ++untrusted;
        } else if (const Result<Run> run = readRun(entry, models, gpus, problems)) {
            runs.push_back(*run);
            addAssumedKeys(entry, *run, assumed);
            if (const std::optional<Problem> limit = beatenLimit(*run)) {
                problems.push_back(warningAt(
                    entry.place().member(limit->place.field),
                    sentences({limit->message, phrase("It calibrates nothing.")}), limit->fix));
            }
        } else {
            append(problems, run.error());
        }
    }
    if (hasErrors(problems)) {
        return failure(problems);
    }
    if (!assumed.empty()) {
        problems.push_back(
            warningAt({json.place().file},
                      phrase("Where runs do not say, these are assumed: %1.",
                             joined({assumed.begin(), assumed.end()}, ", ")),
                      phrase("If they ran otherwise, add those keys and import them again.")));
    }
    if (untrusted > 0) {
        problems.push_back(
            noteAt({json.place().file},
                   phrase("Runs marked suspect or superseded are left out: %1.", untrusted)));
    }
    append(warnings, problems);
    return runs;
}

Result<training::Search> searchFor(const TrainRequest& request, const training::Tuned& tuned,
                                   training::SearchOptions options, const Monitor& monitor) {
    options.dp = request.dp;
    training::Search found = search(request.setup, request.settled,
                                    training::Predictor(request.setup, tuned), options, monitor);
    if (found.best) {
        return found;
    }
    const Result<training::Layout> layout = layoutOf(request);
    return failure(
        layout ? Problems{fieldError("framework", phrase("The framework offers no such layout."),
                                     phrase("Leave more of the layout unset."))}
               : layout.error());
}

} // namespace loadline
