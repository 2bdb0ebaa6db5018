#include "engine/serving/vllm_command.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/shell.h"
#include "engine/serving/vllm_releases.h"

namespace loadline {
namespace {

constexpr const char* headAddress = "YOUR_HEAD_NODE";

bool quantisesOnLoad(const Replica& replica) {
    return replica.precision == Precision::Fp8 && !isQuantised(replica.model.checkpoint.precision);
}

std::string modelWord(const Replica& replica) {
    // The model's own name would quietly load weights of another size.
    if (needsOtherCheckpoint(replica)) {
        return "YOUR_" + labelOf(replica.precision).render() + "_CHECKPOINT";
    }
    // A name that starts with a dash would be read as a flag.
    const std::string name = repositoryOf(replica.model);
    return shellWord(name.starts_with('-') ? "./" + name : name);
}

bool usesRay(const Replica& replica) {
    return replica.hosts() > 1 && replica.version < since::nodesWithoutRay;
}

class CommandLine {
public:
    CommandLine(const Replica& replica, int node) : m_replica(replica), m_layout(replica.layout) {
        if (replica.maxModelLength > replica.model.maxContext) {
            m_text = "VLLM_ALLOW_LONG_MAX_MODEL_LEN=1 ";
        }
        m_text += "vllm serve " + modelWord(replica);
        flag(replica.model.needsRemoteCode, "trust-remote-code");
        addLayout();
        addLimits();
        addNumberFormats();
        addMediaLimits();
        addNode(node);
    }

    const std::string& text() const { return m_text; }

private:
    void flag(bool wanted, const std::string& text) {
        if (wanted) {
            m_text += " \\\n  --" + text;
        }
    }

    void number(bool wanted, const std::string& name, int value) {
        flag(wanted, name + " " + std::to_string(value));
    }

    void addLayout() {
        number(m_layout.tp > 1, "tensor-parallel-size", m_layout.tp);
        number(m_layout.pp > 1, "pipeline-parallel-size", m_layout.pp);
        number(m_layout.dp > 1, "data-parallel-size", m_layout.dp);
        flag(m_layout.expertParallel, "enable-expert-parallel");
    }

    void addLimits() {
        number(true, "max-num-seqs", m_replica.maxSequences);
        number(true, "max-model-len", m_replica.maxModelLength);
        number(true, "max-num-batched-tokens", m_replica.maxBatchedTokens);
        flag(m_replica.era == EngineEra::V0 &&
                 m_replica.maxBatchedTokens < m_replica.maxModelLength,
             "enable-chunked-prefill");
        // Without the flag, vLLM falls back on a smaller share where it cannot measure the KV
        // cache.
        const bool takesAll =
            m_replica.version >= since::measuredCache && m_replica.memoryUtilization == 1;
        flag(!takesAll, "gpu-memory-utilization " + plain(m_replica.memoryUtilization));
        number(m_replica.blockSize != ServingSettings().blockSize, "block-size",
               m_replica.blockSize);
    }

    void addNumberFormats() {
        const Checkpoint& checkpoint = m_replica.model.checkpoint;
        const bool isHalf = m_replica.computesInFloat16();
        flag(isHalf, "dtype float16");
        flag(m_replica.precision == Precision::Bfloat16 &&
                 checkpoint.precision == Precision::Float16,
             "dtype bfloat16");
        flag(checkpoint.unusualMethod == "fbgemm_fp8" && !needsOtherCheckpoint(m_replica) &&
                 m_replica.version >= since::deprecatedMethods,
             "allow-deprecated-quantization");
        flag(quantisesOnLoad(m_replica), "quantization fp8");
        flag(m_replica.kvDtype == KvDtype::Fp8, "kv-cache-dtype fp8");
        flag(m_replica.kvDtype != KvDtype::Fp8 && m_replica.checkpointAsksForFp8Cache(),
             isHalf ? "kv-cache-dtype float16" : "kv-cache-dtype bfloat16");
    }

    void addMediaLimits() {
        const bool isText = m_replica.mediaInput == MediaInput::None;
        if (isText && m_replica.version >= since::languageModelOnly) {
            flag(true, "language-model-only");
            return;
        }
        const bool isJson = m_replica.version >= since::mediaLimitsAsJson;
        std::vector<std::string> limits;
        if (isText) {
            limits.emplace_back(isJson ? R"("image":0)" : "image=0");
        }
        if (m_replica.mediaInput != MediaInput::All && m_replica.model.vision.takesVideo) {
            limits.emplace_back(isJson ? R"("video":0)" : "video=0");
        }
        const std::string list = joined(limits, ",");
        flag(!limits.empty(), "limit-mm-per-prompt " + (isJson ? "'{" + list + "}'" : list));
    }

    void addNode(int node) {
        const int hosts = m_replica.hosts();
        if (usesRay(m_replica)) {
            flag(true, "distributed-executor-backend ray");
            flag(m_layout.dp > 1, "data-parallel-backend ray");
            number(m_layout.dp > 1, "data-parallel-size-local", std::max(1, m_layout.dp / hosts));
        } else if (hosts > 1) {
            number(true, "nnodes", hosts);
            number(true, "node-rank", node);
            flag(true, std::string("master-addr ") + headAddress);
            flag(node > 0, "headless");
        }
    }

    const Replica& m_replica;
    const Parallelism& m_layout;
    std::string m_text;
};

} // namespace

std::string vllmCommand(const Replica& replica) {
    return CommandLine(replica, 0).text();
}

std::vector<LaunchStep> launchSteps(const Replica& replica) {
    const bool onRay = usesRay(replica);
    const int hosts = replica.hosts();
    std::vector<LaunchStep> steps{
        {0, onRay ? "ray start --head --port 6379" : vllmCommand(replica)}};
    for (int node = 1; node < hosts; ++node) {
        steps.push_back({node, onRay ? std::string("ray start --address ") + headAddress + ":6379"
                                     : CommandLine(replica, node).text()});
    }
    if (onRay) {
        steps.push_back({0, vllmCommand(replica)});
    }
    return steps;
}

bool needsOtherCheckpoint(const Replica& replica) {
    const Precision stored = replica.model.checkpoint.precision;
    return replica.precision != stored && (isQuantised(replica.precision) || isQuantised(stored)) &&
           !quantisesOnLoad(replica);
}

} // namespace loadline
