#include "engine/traffic/launch.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/shell.h"
#include "engine/serving/serving_tables.h"
#include "engine/serving/vllm_command.h"
#include "engine/serving/vllm_releases.h"

namespace loadline::traffic {
namespace {

enum class Role { Both, Prefill, Decode };

constexpr const char* draftModel = "YOUR_DRAFT_MODEL";

class Flags {
public:
    void add(bool wanted, const std::string& flag) { m_text += wanted ? " \\\n  --" + flag : ""; }
    void add(bool wanted, const std::string& name, int value) {
        add(wanted, name + " " + std::to_string(value));
    }
    const std::string& text() const { return m_text; }

private:
    std::string m_text;
};

bool needsDraftModel(const Speculation& speculation) {
    return speculation.draftTokens > 0 &&
           (speculation.method == Drafter::Eagle || speculation.method == Drafter::Eagle3);
}

/// TensorRT-LLM cannot quantise a checkpoint as it loads it.
bool needsCheckpoint(const TrafficRequest& request) {
    const Replica& replica = request.replica;
    return needsOtherCheckpoint(replica) ||
           (request.question.engine.server == Server::Trtllm && isQuantised(replica.precision) &&
            replica.precision != replica.model.checkpoint.precision);
}

std::string modelWord(const TrafficRequest& request) {
    if (needsCheckpoint(request)) {
        return "YOUR_" + labelOf(request.replica.precision).render() + "_CHECKPOINT";
    }
    const std::string name = repositoryOf(request.replica.model);
    return shellWord(name.starts_with('-') ? "./" + name : name);
}

std::vector<Snippet> vllmCommands(const TrafficRequest& request, Role role, const Text& title) {
    const EngineSettings& engine = request.question.engine;
    const bool plansAheadByDefault = request.replica.version >= since::asyncScheduling;
    Flags flags;
    flags.add(!engine.cachesPrefixes, "no-enable-prefix-caching");
    flags.add(engine.cachesPrefixes && request.replica.era == EngineEra::V0,
              "enable-prefix-caching");
    flags.add(engine.isEager, "enforce-eager");
    flags.add(engine.plansAhead.value_or(plansAheadByDefault) != plansAheadByDefault,
              plansAheadByDefault ? "no-async-scheduling" : "async-scheduling");
    const Speculation& speculation = engine.speculation;
    const std::string method = speculationSchema()
                                   .spec("method")
                                   .choices.at(static_cast<std::size_t>(speculation.method))
                                   .key;
    flags.add(
        speculation.draftTokens > 0,
        R"(speculative-config '{"method":")" + method + '"' +
            (needsDraftModel(speculation) ? std::string(R"(,"model":")") + draftModel + '"' : "") +
            R"(,"num_speculative_tokens":)" + std::to_string(speculation.draftTokens) + "}'");
    flags.add(role != Role::Both,
              std::string(R"(kv-transfer-config '{"kv_connector":"NixlConnector","kv_role":")") +
                  (role == Role::Prefill ? "kv_producer" : "kv_consumer") + "\"}'");
    std::vector<Snippet> snippets = launchSnippets(request.replica, title);
    for (Snippet& snippet : snippets) {
        snippet.code += snippet.code.starts_with("ray ") ? "" : flags.text();
    }
    return snippets;
}

void addSglangSpeculation(Flags& flags, const Speculation& speculation) {
    constexpr std::array algorithms{"EAGLE3", "EAGLE", "NEXTN", "NGRAM"};
    flags.add(true, std::string("speculative-algorithm ") +
                        algorithms.at(static_cast<std::size_t>(speculation.method)));
    flags.add(needsDraftModel(speculation),
              std::string("speculative-draft-model-path ") + draftModel);
    flags.add(speculation.method != Drafter::Ngram, "speculative-num-steps",
              speculation.draftTokens);
    flags.add(speculation.method != Drafter::Ngram, "speculative-eagle-topk", 1);
    flags.add(true, "speculative-num-draft-tokens", speculation.draftTokens + 1);
}

std::string sglangCommand(const TrafficRequest& request, Role role) {
    const Replica& replica = request.replica;
    const Parallelism& layout = replica.layout;
    const EngineSettings& engine = request.question.engine;
    // SGLang's tensor-parallel group of a mixture of experts holds the data-parallel ranks.
    const bool sharesExperts = layout.dp > 1 && replica.model.shape.moeLayers() > 0;
    const int ranks = sharesExperts ? layout.dp : 1;
    Flags flags;
    flags.add(true, "model-path " + modelWord(request));
    flags.add(replica.model.needsRemoteCode, "trust-remote-code");
    flags.add(layout.tp * ranks > 1, "tp-size", layout.tp * ranks);
    flags.add(layout.pp > 1, "pp-size", layout.pp);
    flags.add(layout.dp > 1, sharesExperts ? "attn-dp-size" : "dp-size", layout.dp);
    flags.add(layout.expertParallel, "ep-size", layout.gpusPerStage());
    flags.add(true, "context-length", replica.maxModelLength);
    flags.add(true, "max-running-requests", replica.maxSequences * ranks);
    flags.add(true, "chunked-prefill-size", replica.maxBatchedTokens * ranks);
    flags.add(true, "mem-fraction-static " + plain(replica.memoryUtilization));
    flags.add(replica.computesInFloat16(), "dtype float16");
    flags.add(replica.precision == Precision::Fp8 &&
                  !isQuantised(replica.model.checkpoint.precision),
              "quantization fp8");
    flags.add(replica.kvDtype == KvDtype::Fp8, "kv-cache-dtype fp8_e4m3");
    flags.add(!engine.cachesPrefixes, "disable-radix-cache");
    flags.add(!engine.plansAhead.value_or(true), "disable-overlap-schedule");
    flags.add(engine.isEager, "disable-decode-cuda-graph");
    flags.add(engine.isEager, "disable-prefill-cuda-graph");
    if (engine.speculation.draftTokens > 0) {
        addSglangSpeculation(flags, engine.speculation);
    }
    flags.add(role != Role::Both,
              role == Role::Prefill ? "disaggregation-mode prefill" : "disaggregation-mode decode");
    flags.add(replica.hosts() > 1, "nnodes", replica.hosts());
    flags.add(replica.hosts() > 1, "node-rank YOUR_NODE_RANK");
    flags.add(replica.hosts() > 1, "dist-init-addr YOUR_HEAD_NODE:20000");
    return "python3 -m sglang.launch_server" + flags.text();
}

/// Returns the settings that `trtllm-serve` takes only from a file.
std::string trtllmOptions(const TrafficRequest& request, Role role) {
    const Replica& replica = request.replica;
    const EngineSettings& engine = request.question.engine;
    const Speculation& speculation = engine.speculation;
    std::string yaml;
    const auto add = [&](bool wanted, const std::string& line) {
        yaml += wanted ? line + "\n" : "";
    };
    add(true, "kv_cache_config:\n  free_gpu_memory_fraction: " + plain(replica.memoryUtilization));
    add(true, "  tokens_per_block: " + std::to_string(replica.blockSize));
    add(true, std::string("  enable_block_reuse: ") + (engine.cachesPrefixes ? "true" : "false"));
    add(replica.kvDtype == KvDtype::Fp8, "  dtype: fp8");
    add(replica.maxModelLength > replica.maxBatchedTokens, "enable_chunked_prefill: true");
    add(replica.layout.dp > 1, "enable_attention_dp: true");
    add(!engine.plansAhead.value_or(true), "disable_overlap_scheduler: true");
    add(engine.isEager, "cuda_graph_config: null");
    add(!engine.isEager, "cuda_graph_config:\n  enable_padding: true\n  max_batch_size: " +
                             std::to_string(std::min(replica.maxSequences, 512)));
    add(role != Role::Both, "cache_transceiver_config:\n  backend: DEFAULT");
    constexpr std::array types{"Eagle", "Eagle", "MTP", "NGram"};
    add(speculation.draftTokens > 0,
        std::string("speculative_config:\n  decoding_type: ") +
            types.at(static_cast<std::size_t>(speculation.method)) +
            (speculation.method == Drafter::Mtp ? "\n  num_nextn_predict_layers: "
                                                : "\n  max_draft_len: ") +
            std::to_string(speculation.draftTokens));
    add(needsDraftModel(speculation), std::string("  speculative_model_dir: ") + draftModel);
    return yaml;
}

std::string trtllmCommand(const TrafficRequest& request, Role role) {
    const Replica& replica = request.replica;
    const Parallelism& layout = replica.layout;
    Flags flags;
    flags.add(replica.model.needsRemoteCode, "trust_remote_code");
    flags.add(layout.gpusPerStage() > 1, "tp_size", layout.gpusPerStage());
    flags.add(layout.pp > 1, "pp_size", layout.pp);
    flags.add(layout.expertParallel, "ep_size", layout.gpusPerStage());
    flags.add(true, "max_seq_len", replica.maxModelLength);
    flags.add(true, "max_batch_size", replica.maxSequences);
    flags.add(true, "max_num_tokens", replica.maxBatchedTokens);
    flags.add(true, "extra_llm_api_options trtllm-options.yaml");
    return "cat > trtllm-options.yaml <<'END'\n" + trtllmOptions(request, role) +
           "END\ntrtllm-serve " + modelWord(request) + flags.text();
}

std::vector<Snippet> commandsOf(const TrafficRequest& request, Role role, const Text& title) {
    switch (request.question.engine.server) {
    case Server::Vllm:
        return vllmCommands(request, role, title);
    case Server::Sglang:
        return {{title, sglangCommand(request, role)}};
    case Server::Trtllm:
        return {{title, trtllmCommand(request, role)}};
    default:
        return {};
    }
}

} // namespace

std::vector<Snippet> launchCommands(const TrafficRequest& request) {
    const EngineSettings& engine = request.question.engine;
    if (!engine.prefillReplicas) {
        return commandsOf(request, Role::Both,
                          counted(engine.replicaCount(), "%1 replica", "Each of %1 replicas"));
    }
    std::vector<Snippet> snippets = commandsOf(
        request, Role::Prefill,
        counted(*engine.prefillReplicas, "%1 prefill replica", "Each of %1 prefill replicas"));
    std::ranges::copy(commandsOf(request, Role::Decode,
                                 counted(engine.decodeReplicas.value_or(0), "%1 decode replica",
                                         "Each of %1 decode replicas")),
                      std::back_inserter(snippets));
    return snippets;
}

std::vector<Text> launchNotes(const TrafficRequest& request) {
    const EngineSettings& engine = request.question.engine;
    const Text routing = engineSettingsSchema()
                             .spec("routing")
                             .choices.at(static_cast<std::size_t>(engine.routing))
                             .label;
    std::vector<Text> notes;
    if (engine.replicaCount() > 1) {
        notes.push_back(
            phrase("Give each replica its own GPUs and port, and put a load balancer in front. The "
                   "figures are for this routing: %1.",
                   routing));
    }
    if (engine.prefillReplicas) {
        notes.push_back(
            phrase("The router must send each request to a prefill replica and then to a decode "
                   "replica, as those of llm-d, Dynamo and SGLang do."));
    }
    if (needsCheckpoint(request)) {
        notes.push_back(phrase("Put the name of a checkpoint in %1 into the command.",
                               labelOf(request.replica.precision)));
    }
    if (engine.server == Server::Trtllm && request.replica.hosts() > 1) {
        notes.push_back(
            phrase("A replica spans %1 nodes, so start it under MPI with trtllm-llmapi-launch.",
                   request.replica.hosts()));
    }
    return notes;
}

} // namespace loadline::traffic
