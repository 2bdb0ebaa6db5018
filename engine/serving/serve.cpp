#include "engine/serving/serve.h"

#include "engine/core/numbers.h"
#include "engine/serving/remedies.h"
#include "engine/serving/serving_tables.h"
#include "engine/serving/vllm_command.h"

#include <algorithm>

namespace loadline {

ServeAnswer serve(const ServeRequest& request) {
    const Replica& replica = request.replica;
    ServeAnswer answer{Curve(replica, request.measured)};
    for (const int batch :
         request.batches.empty() ? powersOfTwo(replica.maxSequences) : request.batches) {
        answer.points.push_back(answer.curve.at(batch));
    }

    Finding verdict = memoryFinding(answer.curve);
    for (const Remedy& remedy : findMemoryRemedies(replica, request.settings, request.measured)) {
        verdict.fixes.push_back({remedy.label});
    }
    answer.findings = settingsFindings(replica);
    answer.findings.insert(answer.findings.begin(), verdict);
    const OperatingPoint& largest =
        *std::ranges::max_element(answer.points, {}, &OperatingPoint::batch);
    if (verdict.tone != Tone::Bad && !largest.sustainable()) {
        answer.findings.push_back(
            {Tone::Warning,
             phrase("The KV cache cannot hold batch %1; it holds about %2 sequences.",
                    grouped(largest.batch), answer.curve.memory().sustainableBatch)});
    }
    if (largest.batch > 1.0 * replica.maxSequences * replica.layout.dp) {
        answer.findings.push_back(
            {Tone::Warning, phrase("Batch %1 is above max_num_seqs, which is %2.",
                                   grouped(largest.batch), replica.maxSequences)});
    }
    return answer;
}

Json pointJson(const OperatingPoint& point) {
    Json json = Json::object().add("batch_size", point.batch);
    Json ranges = Json::object();
    using Output = std::pair<const char*, Estimate>;
    for (const auto& [key, estimate] : {Output{"median_itl_s", point.medianItl},
                                        {"mean_itl_s", point.meanItl},
                                        {"tokens_per_s", point.tokensPerSecond},
                                        {"power_w", point.power},
                                        {"joules_per_token", point.joulesPerToken()}}) {
        json.add(key, estimate.value);
        ranges.add(key, rangeJson(estimate));
    }
    return json.add("kv_limited", point.kvLimited)
        .add("basis", keyOf(point.basis))
        .add("ranges", ranges);
}

void addMemoryJson(Json& object, const Curve& curve) {
    const MemoryPlan& memory = curve.memory();
    object.add("verdict", keyOf(memory.verdict))
        .add("kv_tokens", memory.kvTokens.value)
        .add("sustainable_batch", memory.sustainableBatch);
    object.add("memory_gib", Json::object()
                                 .add("total", memory.total / bytesPerGib)
                                 .add("weights", memory.weights / bytesPerGib)
                                 .add("activations", memory.activations / bytesPerGib)
                                 .add("runtime", memory.runtime / bytesPerGib)
                                 .add("kv_cache", memory.kvCache / bytesPerGib)
                                 .add("cuda_graphs", memory.cudaGraphs / bytesPerGib));
}

void addLaunchJson(Json& object, const Replica& replica) {
    Json steps = Json::array();
    for (const LaunchStep& step : launchSteps(replica)) {
        steps.push(Json::object().add("node", step.node).add("command", step.command));
    }
    object.add("vllm_command", vllmCommand(replica)).add("launch_steps", steps);
}

Json findingsJson(const std::vector<Finding>& findings) {
    Json list = Json::array();
    for (const Finding& finding : findings) {
        Json fixes = Json::array();
        for (const Fix& fix : finding.fixes) {
            fixes.push(fix.label.render());
        }
        const char* severity =
            std::array{"note", "good", "warning", "problem"}.at(static_cast<int>(finding.tone));
        list.push(Json::object()
                      .add("severity", severity)
                      .add("message", finding.text.render())
                      .add("cures", fixes.onOneLine()));
    }
    return list;
}

Json serveJson(const ServeAnswer& answer) {
    const Replica& replica = answer.curve.replica();
    const Parallelism& layout = replica.layout;
    Json json = Json::object()
                    .add("model", replica.model.name)
                    .add("gpu", replica.gpu.name)
                    .add("num_gpus", layout.gpus())
                    .add("tp", layout.tp)
                    .add("pp", layout.pp)
                    .add("dp", layout.dp)
                    .add("ep", layout.expertParallel ? layout.gpusPerStage() : 1)
                    .add("vllm_version", replica.version.series());
    Workload workload = replica.workload;
    workload.uncachedPromptTokens = workload.prefillTokens();
    addFields(json, workloadSchema().specs(), workloadSchema().values(workload));
    addMemoryJson(json, answer.curve);
    Json points = Json::array();
    for (const OperatingPoint& point : answer.points) {
        points.push(pointJson(point));
    }
    json.add("basis", keyOf(answer.curve.modelBasis()))
        .add("ranges", Json::object().add("kv_tokens", rangeJson(answer.curve.memory().kvTokens)))
        .add("points", points);
    addLaunchJson(json, replica);
    return json.add("findings", findingsJson(answer.findings));
}

Sheet serveSheet(const ServeAnswer& answer) {
    const Replica& replica = answer.curve.replica();
    Table table{{}, pointColumns()};
    table.columns.insert(table.columns.end(), {phrase("Basis"), phrase("Note")});
    for (const OperatingPoint& point : answer.points) {
        Row& row = table.rows.emplace_back(Row{pointCells(point)});
        row.cells.insert(row.cells.end(), {{labelOf(point.basis)},
                                           {point.kvLimited ? phrase("KV-limited") : Text()}});
    }
    Section memory = memorySection(answer.curve);
    memory.notes = {
        phrase("The KV cache holds %1 tokens.", grouped(answer.curve.memory().kvTokens.value))};
    return {
        .title = replica.model.name,
        .subtitle =
            Text::join({describeReplica(replica), phrase("vLLM %1", replica.version.series()),
                        describeWorkload(replica.workload)},
                       " · "),
        .findings = answer.findings,
        .sections = {
            {.key = "replica", .title = phrase("One replica"), .tables = {table}},
            memory,
            {.key = "launch", .title = phrase("Launch"), .snippets = launchSnippets(replica, {})}}};
}

} // namespace loadline
