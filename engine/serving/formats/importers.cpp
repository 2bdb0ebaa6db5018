#include "engine/serving/formats/importers.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/serving/formats/aiperf.h"
#include "engine/serving/formats/benchmark_console.h"
#include "engine/serving/formats/benchmark_json.h"
#include "engine/serving/formats/guidellm.h"
#include "engine/serving/formats/inference_perf.h"
#include "engine/serving/formats/mlenergy.h"
#include "engine/serving/formats/server_output.h"
#include "engine/serving/formats/vllm_log.h"

namespace loadline {
namespace {

using AllMeasurements = Result<std::vector<Measurements>>;

/// Gives each model and GPU the name that it has in `known` or in the catalogue.
Result<Project> projectOf(const AllMeasurements& all, const Project& known) {
    if (!all) {
        return failure(all.error());
    }
    Project project;
    for (Measurements measurements : *all) {
        if (const Result<Model> model = findModel(measurements.model, known.models)) {
            measurements.model = model->name;
        }
        if (const Result<Gpu> gpu = findGpu(measurements.gpu, known.gpus)) {
            measurements.gpu = gpu->name;
        }
        appendNamed(project.list<Measurements>(), std::move(measurements));
    }
    return project;
}

/// Results that the project already holds stay as they are, as they may have been given a set-up.
Result<Changed> mergeMeasurements(Project project, Project incoming,
                                  const MergeContext& /*context*/) {
    for (Measurements& read : incoming.list<Measurements>()) {
        for (Measurements& held : project.list<Measurements>()) {
            // A project may hold only the batch points of these very runs.
            if (held.loads.empty() && !held.points.empty() && held.points == read.points) {
                held.loads = read.loads;
            }
            if (held.hasResultsOf(read)) {
                read = held;
                break;
            }
        }
    }
    return mergeInto(std::move(project), std::move(incoming));
}

Importer benchmarkImporter(std::string key, Text label, Match (*recognise)(const Source&),
                           decltype(Importer::read) read) {
    return {.key = std::move(key),
            .label = std::move(label),
            .recognise = recognise,
            .read = std::move(read),
            .needsProject = true,
            .merge = mergeMeasurements};
}

auto jsonReader(AllMeasurements (*read)(const JsonView&, Problems&)) {
    return [read](const Source& source, const ReadContext& context) -> Reading {
        return projectOf(read(source.json(), context.warnings), context.known);
    };
}

Match recogniseMlEnergy(const Source& source) {
    return surelyIf(isMlEnergyFile(source.json()));
}

Match recogniseVllmBenchmark(const Source& source) {
    return surelyIf(isVllmBenchmark(source.json()));
}

Match recogniseGuideLlm(const Source& source) {
    if (source.isPlainText()) {
        return surelyIf(isGuideLlmCsv(*source.text()));
    }
    if (!isGuideLlmReport(source.json())) {
        return Match::No;
    }
    const std::vector<JsonView> benchmarks = source.json()["benchmarks"].items();
    return source.json().isArray() || (!benchmarks.empty() && benchmarks.front().has("metrics"))
               ? Match::Surely
               : Match::Possibly;
}

Reading importGuideLlm(const Source& source, const ReadContext& context) {
    const auto readTable = [&](const TextTable& table) {
        return readGuideLlmCsv(table, context.warnings);
    };
    return projectOf(source.isPlainText() ? source.table().and_then(readTable)
                                          : readGuideLlm(source.json(), context.warnings),
                     context.known);
}

Match recogniseInferencePerf(const Source& source) {
    return surelyIf(isInferencePerfReport(source.json()));
}

Match recogniseServerOutput(const Source& source) {
    if (!source.text() || !(isBenchmarkConsole(*source.text()) || isVllmLog(*source.text()))) {
        return Match::No;
    }
    // A JSON file of another format may quote such output.
    return source.json().given() ? Match::Possibly : Match::Surely;
}

Reading importServerOutput(const Source& source, const ReadContext& context) {
    const std::optional<AllMeasurements> all = readServerOutput(*source.text(), context.warnings);
    return all ? projectOf(*all, context.known) : Reading();
}

Match recogniseAiPerf(const Source& source) {
    return source.isPlainText() ? possiblyIf(isAiPerfCsv(*source.text()))
                                : surelyIf(isAiPerfJson(source.json()));
}

Reading importAiPerf(const Source& source, const ReadContext& context) {
    return projectOf(source.isPlainText() ? source.table().and_then(readAiPerf)
                                          : readAiPerfJson(source.json()),
                     context.known);
}

} // namespace

std::vector<Importer> servingImporters() {
    return {
        benchmarkImporter("mlenergy", phrase("ML.ENERGY results"), recogniseMlEnergy,
                          jsonReader(readMlEnergy)),
        benchmarkImporter("vllm-bench", phrase("the JSON of vllm bench serve or SGLang"),
                          recogniseVllmBenchmark, jsonReader(readVllmBenchmark)),
        benchmarkImporter("server-output", phrase("the console output of vLLM or SGLang"),
                          recogniseServerOutput, importServerOutput),
        benchmarkImporter("guidellm", phrase("a GuideLLM report"), recogniseGuideLlm,
                          importGuideLlm),
        benchmarkImporter("inference-perf", phrase("a report of inference-perf"),
                          recogniseInferencePerf, jsonReader(readInferencePerf)),
        benchmarkImporter("aiperf", phrase("an AIPerf summary"), recogniseAiPerf, importAiPerf)};
}

} // namespace loadline
