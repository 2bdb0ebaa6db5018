#include "engine/serving/model_sheet.h"

#include "engine/catalog/catalog.h"
#include "engine/catalog/model_size.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/serving/curve.h"

namespace loadline {
namespace {

constexpr int sampleContext = 8192;

double weightBytes(const Model& model) {
    return footprintOf(makeReplica(model, Gpu(), {}, {}).value()).residentBytes;
}

double kvBytesPerToken(const Shape& shape) {
    return kvCacheOf(shape, 1, 2).tokenBytes();
}

Section partsSection(const Shape& shape) {
    const ParameterCounts counts = countParameters(shape);
    using Part = std::pair<Text, double>;
    Chart chart{"parts", phrase("Parameters by part"), {phrase("Parameters (billions)")}};
    Series bars{{}, Mark::Bars};
    Table table{{}, {phrase("Part"), phrase("Parameters"), phrase("Share\n%")}};
    for (const auto& [name, count] : {Part{phrase("Embedding"), counts.embedding},
                                      {phrase("Attention"), counts.attention},
                                      {phrase("Recurrent layers"), counts.recurrent},
                                      {phrase("MLP"), counts.mlp},
                                      {phrase("Shared experts"), counts.sharedExperts},
                                      {phrase("Routed experts"), counts.routedExperts},
                                      {phrase("Routers and norms"), counts.routers + counts.norms},
                                      {phrase("Other parts"), counts.other},
                                      {phrase("Output head"), counts.head}}) {
        if (count <= 0) {
            continue;
        }
        bars.points.push_back({count / 1e9, exactly(countOf(bars.points))});
        chart.y.categories.push_back(name);
        table.rows.push_back(
            {{{name}, countCell(count), numberCell(100 * count / counts.total())}});
    }
    table.rows.push_back(
        {.cells = {{phrase("Text decoder")}, countCell(counts.total()), numberCell(100)},
         .emphasised = true});
    chart.series = {bars};
    return {
        .key = "parameters", .title = phrase("Parameters"), .charts = {chart}, .tables = {table}};
}

Cell fewestGpus(const Model& model, const Gpu& gpu, Precision precision) {
    for (const int gpus : powersOfTwo(16)) {
        const Result<Replica> replica =
            makeReplica(model, gpu, {},
                        {.gpus = gpus,
                         .weightPrecision = precision,
                         .maxModelLength = std::min(sampleContext, model.maxContext),
                         .maxSequences = 256});
        if (replica && planMemory(*replica, servingCalibration().memory).verdict == Verdict::Fits) {
            return countCell(gpus);
        }
    }
    return {"–", 1e9};
}

Section fitSection(const Model& model) {
    Table table{{}, {phrase("GPU"), phrase("Memory\nGiB")}};
    std::vector<Precision> precisions{Precision::Bfloat16, Precision::Fp8, Precision::Int4};
    if (isQuantised(model.checkpoint.precision) && !holds(precisions, model.checkpoint.precision)) {
        precisions.push_back(model.checkpoint.precision);
    }
    for (const Precision precision : precisions) {
        table.columns.push_back(phrase("%1\nGPUs", labelOf(precision)));
    }
    for (const Gpu& gpu : builtInGpus()) {
        Row& row = table.rows.emplace_back(Row{{{gpu.name}, numberCell(gpu.memoryGib)}});
        for (const Precision precision : precisions) {
            row.cells.push_back(fewestGpus(model, gpu, precision));
        }
    }
    return {.key = "fit",
            .title = phrase("Where it fits"),
            .notes = {phrase("The fewest GPUs, up to 16, on which vLLM starts with room for one "
                             "sequence of %1 tokens.",
                             std::min(sampleContext, model.maxContext))},
            .tables = {table}};
}

} // namespace

Sheet modelSheet(const Model& model, const View& view) {
    const Shape& shape = model.shape;
    const double total = countParameters(shape).total();
    Sheet sheet{model.name, Text::join({describeArchitecture(shape), model.family}, " · ")};
    sheet.findings = {
        {Tone::Plain, phrase("%1 parameters, whose %2 weights take %3.", compact(total),
                             labelOf(model.checkpoint.precision), gibibytes(weightBytes(model)))}};
    if (model.guessed && !model.unknownKeys.empty()) {
        sheet.findings.push_back(
            {Tone::Warning, phrase("Its config has keys that Loadline does not understand, so its "
                                   "sizes are a guess: %1.",
                                   model.unknownKeys)});
    } else if (model.guessed) {
        sheet.findings.push_back(
            {Tone::Warning, phrase("This architecture is not known, so its sizes are a guess from "
                                   "the usual keys. Compare the count with the publisher's.")});
    }
    const double state = recurrentStateBytes(shape);
    sheet.figures = {
        {"parameters", phrase("Parameters"), compact(total), total, grouped(total)},
        {"active_parameters", phrase("Active per token"), compact(activeParameters(shape)),
         activeParameters(shape), grouped(activeParameters(shape))},
        {"kv_cache", phrase("KV cache per token"),
         phrase("%1 KiB", significant(kvBytesPerToken(shape) / 1024)), kvBytesPerToken(shape),
         state > 0 ? phrase("and %1 MiB per sequence", significant(state / 1024 / 1024))
                   : phrase("in 16 bits")},
        {"context", phrase("Context"), model.maxContext, model.maxContext, phrase("tokens")}};
    sheet.sections =
        sectionsInView({{"parameters", phrase("Parameters"), [&] { return partsSection(shape); }},
                        {"fit", phrase("Where it fits"), [&] { return fitSection(model); }}},
                       view);
    sheet.assumptions = {phrase(
        "Counts cover the text decoder. They leave out vision towers, multi-token-prediction "
        "layers and quantisation scales, which a checkpoint's total may include.")};
    return sheet;
}

Json modelJson(const Model& model) {
    return Json::object()
        .add("name", model.name)
        .add("parameters", countParameters(model.shape).total())
        .add("active_parameters", activeParameters(model.shape))
        .add("guessed", model.guessed)
        .add("weights_gib", weightBytes(model) / bytesPerGib)
        .add("kv_bytes_per_token", kvBytesPerToken(model.shape))
        .add("architecture", recordJson(modelSchema(), model));
}

} // namespace loadline
