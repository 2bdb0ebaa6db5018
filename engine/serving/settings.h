#pragma once

#include "engine/catalog/precision.h"
#include "engine/serving/vllm_version.h"

#include <algorithm>
#include <optional>

namespace loadline {

/// The mean lengths of the requests.
struct Workload {
    double promptTokens = 300;
    /// The part of the prompt that the prefix cache does not hold; all of it if not given.
    std::optional<double> uncachedPromptTokens;
    double outputTokens = 500;
    /// Standard deviation of the output length over its mean.
    double outputCv = 1;

    double prefillTokens() const {
        return std::min(uncachedPromptTokens.value_or(promptTokens), promptTokens);
    }
    /// Tokens behind a running sequence, averaged over time: long answers are there for longer.
    double meanContext() const {
        return promptTokens + outputTokens * (1 + outputCv * outputCv) / 2;
    }

    bool operator==(const Workload&) const = default;
};

enum class KvDtype { Auto, Fp8, Bits16 };
/// The input that a model with a vision tower accepts besides text.
enum class MediaInput { All, Images, None };

/// The settings of one replica. One that is not given takes vLLM's default or follows from the
/// rest.
struct ServingSettings {
    std::optional<int> gpus;
    std::optional<int> tp;
    std::optional<int> pp;
    std::optional<int> dp;
    std::optional<int> ep;
    std::optional<Precision> weightPrecision;
    KvDtype kvDtype = KvDtype::Auto;
    std::optional<double> memoryUtilization;
    std::optional<int> maxModelLength;
    std::optional<int> maxSequences;
    std::optional<int> maxBatchedTokens;
    int blockSize = 16;
    MediaInput mediaInput = MediaInput::All;
    std::string vllmVersion = newestVllm.series();
    Workload workload;

    bool operator==(const ServingSettings&) const = default;
};

const Schema<Workload>& workloadSchema();
const Schema<ServingSettings>& servingSettingsSchema();
/// Returns the settings schema for a measured run, in which an empty GPU count means unknown.
const Schema<ServingSettings>& measuredSettingsSchema();

/// The kinds of work that ML.ENERGY and OpenG2G name.
enum class Task { Chat, Reasoning, Code, Custom };

std::vector<Choice> taskChoices();
/// Prompt lengths are assumed, as the measurements do not record them. Nothing is cached.
Workload typicalWorkload(Task task);
/// Returns the longest sequence that the task was measured with.
int contextLimit(Task task);

} // namespace loadline
