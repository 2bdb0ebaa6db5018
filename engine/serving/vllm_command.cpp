#include "engine/serving/vllm_command.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/shell.h"

namespace loadline {
namespace {

bool quantisesOnLoad(const Replica& replica) {
    return replica.precision == Precision::Fp8 && !isQuantised(replica.model.checkpoint.precision);
}

std::string modelWord(const Replica& replica) {
    // The model's own name would quietly load weights of another size.
    if (needsOtherCheckpoint(replica)) {
        return "YOUR_" + labelOf(replica.precision).render() + "_CHECKPOINT";
    }
    // A name that starts with a dash would be read as a flag.
    return (replica.model.name.starts_with('-') ? "--model=" : "") + shellWord(replica.model.name);
}

} // namespace

std::string vllmCommand(const Replica& replica, int batch) {
    const Layout& layout = replica.layout;
    std::string command = "vllm serve " + modelWord(replica);
    const auto flag = [&](bool wanted, const std::string& text) {
        if (wanted) {
            command += " \\\n  --" + text;
        }
    };
    flag(layout.tp > 1, "tensor-parallel-size " + std::to_string(layout.tp));
    flag(layout.pp > 1, "pipeline-parallel-size " + std::to_string(layout.pp));
    flag(layout.dp > 1, "data-parallel-size " + std::to_string(layout.dp));
    flag(layout.expertParallel, "enable-expert-parallel");
    // vLLM applies this cap to each data-parallel rank.
    const int sequences = (batch + layout.dp - 1) / layout.dp;
    flag(true, "max-num-seqs " + std::to_string(sequences));
    flag(true, "max-model-len " + std::to_string(replica.maxModelLength));
    flag(true,
         "max-num-batched-tokens " + std::to_string(std::max(replica.maxBatchedTokens, sequences)));
    flag(true, "gpu-memory-utilization " + plain(replica.memoryUtilization));
    flag(replica.precision == Precision::Float16, "dtype float16");
    flag(quantisesOnLoad(replica), "quantization fp8");
    flag(replica.kvDtype == KvDtype::Fp8, "kv-cache-dtype fp8");
    flag(replica.blockSize != ServingSettings().blockSize,
         "block-size " + std::to_string(replica.blockSize));
    return command;
}

bool needsOtherCheckpoint(const Replica& replica) {
    const Precision stored = replica.model.checkpoint.precision;
    return replica.precision != stored && (isQuantised(replica.precision) || isQuantised(stored)) &&
           !quantisesOnLoad(replica);
}

} // namespace loadline
