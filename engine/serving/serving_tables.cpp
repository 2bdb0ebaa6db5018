#include "engine/serving/serving_tables.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/serving/vllm_command.h"

namespace loadline {
namespace {

Text whyItDoesNotStart(const Curve& curve) {
    const MemoryPlan& memory = curve.memory();
    const Text sums =
        phrase("It runs out of memory (OOM), by %1 on each GPU: the weights take %2, overheads %3, "
               "and one sequence of %4 tokens takes %5, but vLLM may use only %6.",
               gibibytes(-memory.spare()), gibibytes(memory.weights), gibibytes(memory.overheads()),
               curve.replica().maxModelLength, gibibytes(memory.longestSequence),
               gibibytes(memory.budget));
    return sentences({sums, memory.vision > memory.overheads() / 2
                                ? phrase("Of the overheads, %1 is for vLLM's profiling run on the "
                                         "largest image or video.",
                                         gibibytes(memory.vision))
                                : Text()});
}

Finding whyItIsTight(const Curve& curve) {
    const MemoryPlan& memory = curve.memory();
    const auto tight = [](const std::string& field, const Text& text) {
        return Finding{.tone = Tone::Warning,
                       .text = text,
                       .field = field,
                       .brief = phrase("vLLM may not start")};
    };
    switch (memory.risk) {
    case Risk::CudaGraphs:
        return tight("gpu_memory_utilization",
                     phrase("Memory is tight: CUDA graphs and start-up peaks must fit into the %1 "
                            "outside vLLM's share, and may not.",
                            gibibytes(memory.total - memory.budget)));
    case Risk::Objection:
        return tight(memory.objection->field,
                     sentences({phrase("vLLM may not start."), memory.objection->reason}));
    case Risk::BeyondContext:
        return tight("max_model_len",
                     phrase("Memory suffices, but %1 tokens is beyond the model's context of %2. "
                            "The command overrides vLLM's check; extend the context in "
                            "config.json, or long sequences will fail.",
                            curve.replica().maxModelLength, curve.replica().model.maxContext));
    case Risk::GuessedSizes:
        return tight("num_gpus",
                     phrase("Memory is tight: the model's sizes are a guess, and only %1 is free.",
                            gibibytes(memory.spare())));
    default:
        return tight("gpu_memory_utilization",
                     phrase("Memory is tight: the longest sequence fits with only %1 to spare, so "
                            "vLLM may not start.",
                            gibibytes(memory.spare())));
    }
}

Text correctionNote(const Curve& curve) {
    const MemoryCorrection& correction = curve.memoryCorrection();
    if (correction.source.empty()) {
        return {};
    }
    return correction.loggedActivations
               ? phrase("Memory is corrected by the start-up log “%1”.", correction.source)
               : phrase("The start-up log “%1” corrects only the weights: it is of another vLLM "
                        "version, or gives no cache size.",
                        correction.source);
}

} // namespace

Finding memoryFinding(const Curve& curve) {
    const MemoryPlan& memory = curve.memory();
    if (memory.objection && memory.objection->isCertain) {
        return {.tone = Tone::Bad,
                .text = sentences({phrase("vLLM would not start."), memory.objection->reason}),
                .field = memory.objection->field,
                .brief = phrase("vLLM refuses this")};
    }
    if (memory.verdict == Verdict::DoesNotFit) {
        return {.tone = Tone::Bad,
                .text = whyItDoesNotStart(curve),
                .field = memory.kvCache > 0 ? "max_model_len" : "num_gpus",
                .brief = phrase("%1 short on each GPU", gibibytes(-memory.spare()))};
    }
    if (memory.verdict == Verdict::Fits) {
        return {Tone::Good, phrase("It fits, with %1 of KV cache on each GPU: room for %2 "
                                   "sequences of the mean length.",
                                   gibibytes(memory.kvCache), memory.sustainableBatch)};
    }
    return whyItIsTight(curve);
}

std::vector<Finding> settingsFindings(const Replica& replica) {
    std::vector<Finding> findings;
    const auto warn = [&](const char* field, const Text& text, const Text& brief) {
        findings.push_back({.tone = Tone::Warning, .text = text, .field = field, .brief = brief});
    };
    const double request = replica.workload.promptTokens + replica.workload.outputTokens;
    if (request > replica.maxModelLength) {
        warn("max_model_len",
             phrase("A mean request of %1 tokens is longer than the max model length of %2.",
                    grouped(request), replica.maxModelLength),
             phrase("Shorter than a mean request"));
    }
    if (replica.workload.uncachedPromptTokens > replica.workload.promptTokens) {
        warn("uncached_prompt_tokens",
             phrase("There are more uncached tokens than prompt tokens, so the whole prompt is "
                    "prefilled."),
             phrase("More than the prompt"));
    }
    if (replica.fabric.interconnect == Interconnect::NvLink && !replica.usesNvLink() &&
        replica.layout.gpus() > 1) {
        warn("allocation", phrase("The %1 has no NVLink, so PCIe is assumed.", replica.gpu.name),
             phrase("No NVLink on this GPU"));
    }
    if (replica.model.guessed) {
        warn(
            "model",
            phrase("The sizes of %1 are a guess from an unknown architecture.", replica.model.name),
            phrase("Its sizes are a guess"));
    }
    return findings;
}

Section memorySection(const Curve& curve) {
    const MemoryPlan& memory = curve.memory();
    Chart chart{"memory",
                phrase("Memory of one GPU"),
                {phrase("Memory (GiB)")},
                {.categories = {curve.replica().gpu.name}}};
    chart.limits = {{phrase("Capacity"), memory.total / bytesPerGib, true}};
    Table table{{}, {phrase("Part"), phrase("Size\nGiB"), phrase("Share\n%"), phrase("Set by")}};
    const auto add = [&](const Text& name, double bytes, const Text& cause, bool drawn = true) {
        const int colour = countOf(chart.series);
        if (drawn) {
            chart.series.push_back({name, Mark::Bars, colour, {{bytes / bytesPerGib}}});
        }
        table.rows.push_back({.cells = {{name},
                                        numberCell(bytes / bytesPerGib),
                                        numberCell(100 * bytes / memory.total),
                                        {cause}},
                              .colour = drawn ? std::optional(colour) : std::nullopt});
    };
    add(phrase("Weights"), memory.weights, phrase("Model, precision and GPUs per replica"));
    add(phrase("Activations"), memory.activations - memory.vision,
        phrase("Max sequences, vocabulary and max batched tokens"));
    if (memory.vision > 0) {
        add(phrase("Vision profiling"), memory.vision,
            phrase("The largest image or video allowed"));
    }
    add(phrase("Runtime"), memory.runtime, phrase("CUDA context and collectives"));
    const double share = curve.replica().memoryUtilization;
    add(phrase("KV cache"), std::max(0.0, memory.kvCache),
        memory.budget < share * memory.total
            ? phrase("Free memory, minus vLLM's own margin")
            : phrase("What vLLM's share of %1 leaves", percent(share)));
    add(phrase("CUDA graphs"), memory.cudaGraphs,
        memory.graphsInBudget ? phrase("Layers and max sequences")
                              : phrase("Captured last, outside vLLM's share; an upper estimate"));
    add(phrase("Unused"), std::max(0.0, memory.untouched() + std::min(0.0, memory.kvCache)), {},
        false);
    const Text tokens = memory.kvTokens.value > 0
                            ? phrase("The KV cache holds %1 tokens (%2), and a running sequence "
                                     "uses %3 of them on average.",
                                     compact(memory.kvTokens.value), rangeText(memory.kvTokens),
                                     significant(curve.replica().workload.meanContext()))
                            : Text();
    return {"memory",
            phrase("Memory"),
            {sentences({memoryFinding(curve).text, tokens, correctionNote(curve)})},
            {chart},
            {table}};
}

Section stepSection(const Curve& curve, const std::vector<int>& batches) {
    const std::vector<std::pair<Text, double StepParts::*>> parts{
        {phrase("Dense layers"), &StepParts::dense},
        {phrase("Experts"), &StepParts::experts},
        {phrase("KV cache and state"), &StepParts::attention},
        {phrase("Communication"), &StepParts::communication},
        {phrase("Sampling"), &StepParts::sampling},
        {phrase("Kernel overhead"), &StepParts::overhead}};
    Chart chart{.key = "decode_step",
                .title = phrase("One decode step"),
                .x = {phrase("Time (ms)")},
                .detail = true};
    for (const int batch : batches) {
        chart.y.categories.push_back(phrase("Batch %1", batch));
    }
    for (int part = 0; part < countOf(parts); ++part) {
        Series series{parts[part].first, Mark::Bars, part};
        for (const int batch : batches) {
            series.points.push_back({1e3 * curve.decodeStep(batch).*parts[part].second,
                                     exactly(countOf(series.points))});
        }
        if (series.points.back().x > 0) {
            chart.series.push_back(series);
        }
    }
    return {"step_time",
            phrase("Step time"),
            {phrase("This is the predicted time of a decode step without prefill, before any "
                    "measurement corrects it.")},
            {chart}};
}

std::vector<Snippet> launchSnippets(const Replica& replica, const Text& title) {
    const std::vector<LaunchStep> steps = launchSteps(replica);
    if (steps.size() == 1) {
        return {{title, steps.front().command}};
    }
    const int last = replica.hosts() - 1;
    const auto titled = [&](const Text& where, const LaunchStep& step) {
        return Snippet{title.empty() ? where : phrase("%1: %2", title, where), step.command};
    };
    const bool endsOnHead = steps.back().node == 0;
    Text others = phrase("On the other node");
    if (last > 1) {
        others = endsOnHead
                     ? phrase("On each of the other %1 nodes", last)
                     : phrase("On each other node, with its own --node-rank from 1 to %1", last);
    }
    std::vector<Snippet> snippets{titled(phrase("On the head node"), steps[0]),
                                  titled(others, steps[1])};
    if (endsOnHead) {
        snippets.push_back(titled(phrase("Then on the head node"), steps.back()));
    }
    return snippets;
}

std::vector<Text> pointColumns() {
    return {phrase("Batch"),          phrase("TPOT\nms"),         phrase("90% range\nms"),
            phrase("Median\nms"),     phrase("Output\ntokens/s"), phrase("Power\nW"),
            phrase("Energy\nJ/token")};
}

std::vector<Cell> pointCells(const OperatingPoint& point) {
    return {countCell(point.batch),
            numberCell(1e3 * point.meanItl.value),
            {rangeText(point.meanItl, 1e3), 1e3 * point.meanItl.high},
            numberCell(1e3 * point.medianItl.value),
            numberCell(point.tokensPerSecond.value),
            numberCell(point.power.value),
            numberCell(point.joulesPerToken().value)};
}

Text describeWorkload(const Workload& workload) {
    const Numeral prompt = grouped(workload.promptTokens);
    const Numeral output = grouped(workload.outputTokens);
    const double cached = workload.promptTokens - workload.prefillTokens();
    return cached > 0 ? phrase("%1 tokens in (%2 prefix-cache hit rate), %3 out", prompt,
                               percent(cached / workload.promptTokens), output)
                      : phrase("%1 tokens in, %2 out", prompt, output);
}

Text dataCredit() {
    return phrase(
        "The constants were fitted on the ML.ENERGY Benchmark (arXiv:2505.06371), on public "
        "runs by SemiAnalysis, NVIDIA, IBM, CloudRift, dstack, SGLang, BLIS, llm-inferno and "
        "others, and on start-up logs from the llm-d project and vLLM's users.");
}

std::vector<Text> assumptionsOf(const Curve& curve) {
    const Replica& replica = curve.replica();
    std::vector<Text> notes{
        phrase("Replicas run vLLM at a steady, full batch. TPOT is the time per output token. For "
               "queueing, TTFT and tail latency, add a service with an SLO."),
        phrase("Power is that of the GPUs alone, without hosts, network or cooling. Throughput and "
               "cost count output tokens."),
        phrase("The ranges contained about nine in ten public benchmark runs whose source was held "
               "out of the fit."),
        dataCredit()};
    if (const auto& anchor = curve.anchor()) {
        const Text name = anchor->source.empty()
                              ? Text(anchor->name)
                              : phrase("%1, from %2", anchor->name, anchor->source);
        notes.push_back(
            curve.isMeasured()
                ? phrase("Measured: %1.", name)
                : phrase("Calibrated, with less weight, on another workload or server: %1.", name));
    }
    if (const Text note = correctionNote(curve); !note.empty()) {
        notes.push_back(note);
    }
    if (replica.version > newestVllm && !replica.version.isOfSeries(newestVllm)) {
        notes.push_back(
            phrase("vLLM %1 is treated like %2, the newest version that Loadline knows.",
                   replica.version.series(), newestVllm.series()));
    }
    if (curve.modelBasis() == Basis::Extrapolated) {
        notes.push_back(
            phrase("Few or no measured runs cover %1 with these settings, so the ranges are wider.",
                   describeReplica(replica)));
    }
    if (!replica.gpu.note.empty()) {
        notes.push_back(phrase("%1: %2", replica.gpu.name, replica.gpu.note));
    }
    if (needsOtherCheckpoint(replica)) {
        notes.push_back(phrase("%1 needs a checkpoint in %2; put its name into the vllm command.",
                               replica.model.name, labelOf(replica.precision)));
    }
    return notes;
}

} // namespace loadline
