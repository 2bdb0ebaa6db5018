#include "engine/serving/formats/vllm_log.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/serving/formats/benchmark_run.h"
#include "engine/serving/vllm_releases.h"

#include <re2/re2.h>

#include <filesystem>

namespace loadline {
namespace {

constexpr int mostStartUps = 1000;

/// These are arguments by name, from Python's `{'key': value}` or `key=value`. The first of a name
/// stands.
using Arguments = std::map<std::string, std::string, std::less<>>;

void addArguments(const std::string& line, Arguments& arguments) {
    static const RE2 pair(R"((\w+)(?:=|["']:\s*)("[^"]*"|'[^']*'|\{[^{}]*\}|[^,\s(){}]+))");
    re2::StringPiece rest(line);
    std::string key;
    std::string value;
    while (RE2::FindAndConsume(&rest, pair, &key, &value)) {
        std::erase_if(value, [](char letter) { return letter == '"' || letter == '\''; });
        if (value != "None") {
            arguments.try_emplace(key, value);
        }
    }
}

std::optional<double> numberAfter(const std::string& line, const RE2& pattern) {
    std::string digits;
    return RE2::PartialMatch(line, pattern, &digits) ? parseNumber(digits) : std::nullopt;
}

/// Each rank prints its own figures, and the one with least room decides.
void keepLeast(std::optional<double>& kept, std::optional<double> value) {
    if (value) {
        kept = std::min(*value, kept.value_or(*value));
    }
}

struct StartUpLines {
    int firstLine = 1;
    std::string version;
    Arguments arguments;
    /// A list of the arguments was printed, so that one which is absent had its default.
    bool listsArguments = false;
    bool isV0 = false;
    LoggedMemory memory;
    /// From 0.34 on, the cache is sized again after the warm-up.
    std::optional<double> finalCacheGib;

    std::string argument(std::string_view key) const {
        const auto found = arguments.find(key);
        return found == arguments.end() ? "" : found->second;
    }

    void readSettings(const std::string& line) {
        static const RE2 release(
            R"((?:API server version:?\s+|LLM engine \(v|█\s+version\s+)(\d+\.\d+\.\d+))");
        static const RE2 list(R"(non-default args:|args: Namespace\()");
        static const RE2 config(
            R"(LLM engine \(v.*with config:|is enabled with max_num_batched_tokens)");
        static const RE2 length(
            R"((?:Using max model len|Maximum concurrency for|model's max seq len \()\s*(\d[\d,]*))");
        static const RE2 share(
            R"((?:x gpu_memory_utilization|Desired GPU memory utilization is) \(([\d.]+))");
        RE2::PartialMatch(line, release, &version);
        const bool isList = RE2::PartialMatch(line, list);
        if (isList || RE2::PartialMatch(line, config)) {
            addArguments(line, arguments);
        }
        listsArguments = listsArguments || isList;
        isV0 = isV0 || contains(line, "Initializing a V0 LLM engine");
        std::string value;
        if (RE2::PartialMatch(line, length, &value)) {
            arguments["max_model_len"] = replaced(value, ",", "");
        }
        if (RE2::PartialMatch(line, share, &value)) {
            arguments.try_emplace("gpu_memory_utilization", value);
        }
    }

    void readMemory(const std::string& line) {
        static const RE2 weights(
            R"((?:Model loading took|Loading model weights took|model weights take)\s+(\d[\d.]*)\s*Gi?B)");
        static const RE2 cache(
            R"((?i)(?:available KV cache memory:?|reserved for KV Cache is)\s+\(?(-?\d[\d.]*)\s*GiB)");
        static const RE2 extended(R"(Extended KV cache to \d+ blocks \((\d[\d.]*) GiB)");
        static const RE2 tokens(
            R"((?:GPU KV cache size:\s+|can be stored in KV cache \()(\d[\d,]*))");
        static const RE2 blocks(R"(# (?:cuda|rocm|GPU) blocks: (\d+))");
        if (const std::optional<double> loaded = numberAfter(line, weights)) {
            memory.weightsGib = std::max(*loaded, memory.weightsGib.value_or(0));
        }
        keepLeast(memory.kvCacheGib, numberAfter(line, cache));
        keepLeast(finalCacheGib, numberAfter(line, extended));
        keepLeast(memory.kvTokens, numberAfter(line, tokens));
        if (const std::optional<double> count = numberAfter(line, blocks)) {
            keepLeast(memory.kvTokens, *count * parseNumber(argument("block_size")).value_or(16));
        }
    }
};

std::vector<StartUpLines> startUpsIn(const TextFile& file) {
    static const RE2 beginning(
        R"(API server version|█\s+version\s+\d|non-default args:|LLM engine \(v)");
    // One pass over a line is enough for the requests that make up most of a log.
    static const RE2 isOfInterest(
        R"((?i)version|args:|engine \(v|took|cache|blocks:|max|utilization)");
    std::vector<StartUpLines> all(1);
    int number = 0;
    for (const std::string& line : splitAt(file.text, '\n')) {
        ++number;
        if (countOf(all) > mostStartUps || !RE2::PartialMatch(line, isOfInterest)) {
            continue;
        }
        // An attempt that failed before it loaded anything ends where arguments are listed again.
        const bool repeatsList = all.back().listsArguments && contains(line, "non-default args:");
        if (repeatsList || (all.back().memory.isGiven() && RE2::PartialMatch(line, beginning))) {
            all.push_back({.firstLine = number, .version = all.back().version});
        }
        all.back().readSettings(line);
        all.back().readMemory(line);
    }
    if (countOf(all) <= mostStartUps) {
        std::erase_if(all, [](const StartUpLines& lines) { return !lines.memory.isGiven(); });
    }
    return all;
}

/// A path into Hugging Face's cache holds the repository's name.
std::string modelOf(const StartUpLines& lines) {
    static const RE2 cached(R"(models--([^/]+?)--([^/]+))");
    const std::string tag = lines.argument("model_tag");
    const std::string name = tag.empty() ? lines.argument("model") : tag;
    std::string owner;
    std::string repository;
    return RE2::PartialMatch(name, cached, &owner, &repository) ? owner + "/" + repository : name;
}

void readLayout(const StartUpLines& lines, ServingSettings& settings) {
    if (!lines.listsArguments && !settings.tp) {
        return;
    }
    const int ranks = settings.tp.value_or(1) * settings.dp.value_or(1);
    settings.gpus = floorToCount(1.0 * ranks * settings.pp.value_or(1));
    settings.ep = lines.argument("enable_expert_parallel") == "True" ? ranks : 1;
}

void readFormats(const StartUpLines& lines, ServingSettings& settings) {
    settings.weightPrecision = precisionOfMethod(lines.argument("quantization"));
    if (lines.argument("kv_cache_dtype").starts_with("fp8")) {
        settings.kvDtype = KvDtype::Fp8;
    }
    static const RE2 noImages(R"(image:\s*0\b)");
    static const RE2 noVideo(R"(video:\s*0\b)");
    const std::string limits = lines.argument("limit_mm_per_prompt");
    if (lines.argument("language_model_only") == "True" || RE2::PartialMatch(limits, noImages)) {
        settings.mediaInput = MediaInput::None;
    } else if (RE2::PartialMatch(limits, noVideo)) {
        settings.mediaInput = MediaInput::Images;
    }
}

/// Returns the options that change the weights or the cache in ways of their own.
std::string unmodelledOptions(const StartUpLines& lines) {
    std::vector<std::string> options;
    for (const char* key :
         {"speculative_config", "speculative_model", "enable_lora", "cpu_offload_gb",
          "kv_cache_memory_bytes", "num_gpu_blocks_override", "skip_mm_profiling"}) {
        if (!holds(std::array{"", "False", "0", "0.0"}, lines.argument(key))) {
            options.emplace_back(key);
        }
    }
    return joined(options, ", ");
}

/// Why the size of the cache says nothing of the commands that Loadline prints, if it does not.
Text whyCacheIsUnusable(const StartUpLines& lines) {
    const Result<VllmVersion> version = parseVllmVersion(lines.version);
    if (!version) {
        return phrase("The log does not give vLLM's version.");
    }
    if (!lines.listsArguments && lines.argument("gpu_memory_utilization").empty()) {
        return phrase("The log does not give vLLM's arguments.");
    }
    const bool isEager =
        lines.argument("enforce_eager") == "True" && *version >= since::graphsInShare;
    return isEager || (lines.isV0 && *version >= since::v1Engine)
               ? phrase("It ran without CUDA graphs, or on the old engine.")
               : Text();
}

Measurements measurementsOf(const StartUpLines& lines, const Place& place, Problems& problems) {
    Measurements measurements{.model = modelOf(lines),
                              .source = "vLLM's start-up log",
                              .startUp = lines.memory,
                              .unmodelled = unmodelledOptions(lines)};
    ServingSettings& settings = measurements.settings;
    using Names = std::pair<const char*, const char*>;
    for (const auto& [argument, key] : {Names{"tensor_parallel_size", "tp"},
                                        {"pipeline_parallel_size", "pp"},
                                        {"data_parallel_size", "dp"},
                                        {"gpu_memory_utilization", "gpu_memory_utilization"},
                                        {"max_seq_len", "max_model_len"},
                                        {"max_model_len", "max_model_len"},
                                        {"max_num_seqs", "max_num_seqs"},
                                        {"max_num_batched_tokens", "max_num_batched_tokens"},
                                        {"block_size", "block_size"}}) {
        // A length of -1 asks vLLM to choose one.
        if (const std::string value = lines.argument(argument); !value.empty() && value != "-1") {
            if (const Result<void> read = servingSettingsSchema().parse(settings, key, value);
                !read) {
                append(problems, within(place, read.error()));
            }
        }
    }
    readLayout(lines, settings);
    readFormats(lines, settings);
    if (!lines.version.empty()) {
        settings.vllmVersion = lines.version;
    }
    LoggedMemory& memory = measurements.startUp;
    if (lines.finalCacheGib) {
        memory.kvCacheGib = lines.finalCacheGib;
    }
    if (const Text reason = whyCacheIsUnusable(lines); !reason.empty() && !memory.weightsGib) {
        measurements.unmodelled = "unknown or unusual arguments";
    } else if (!reason.empty() && (memory.kvCacheGib || memory.kvTokens)) {
        problems.push_back(warningAt(place,
                                     sentences({reason, phrase("Only its weights are used.")}),
                                     phrase("Import the whole log of a default start-up.")));
        memory = {memory.weightsGib};
    }
    return measurements;
}

} // namespace

bool isVllmLog(const TextFile& file) {
    static const RE2 figure(
        R"((?:Model loading took|Loading model weights took)\s+\d[\d.]*\s*Gi?B|Available KV cache memory:|GPU KV cache size:|reserved for KV Cache is)");
    // A trainer that generates with vLLM prints the same lines, but its log is one of losses.
    static const RE2 trains(R"((?i)loss["']?\s*[:=]\s*["']?-?\d)");
    return RE2::PartialMatch(file.text, figure) && !RE2::PartialMatch(file.text, trains);
}

Result<std::vector<Measurements>> readVllmLog(const TextFile& file, Problems& warnings) {
    const std::vector<StartUpLines> startUps = startUpsIn(file);
    if (countOf(startUps) > mostStartUps) {
        return failure(errorAt(
            {file.name}, phrase("The list is over the count limit of %1 entries.", mostStartUps),
            phrase("Split it over several files.")));
    }
    const std::string stem = trimmed(std::filesystem::path(file.name).stem().string());
    std::vector<Measurements> all;
    Problems problems;
    for (const StartUpLines& lines : startUps) {
        const Place place{file.name, {}, lines.firstLine};
        Measurements read = measurementsOf(lines, place, problems);
        read.name = unusedName(stem.empty() ? read.source : stem, namesOf(all));
        append(problems, within(place, measurementsSchema().check(read)));
        const auto isRestart = [&](const Measurements& earlier) {
            return earlier.hasResultsOf(read) && earlier.settings == read.settings;
        };
        if (std::ranges::none_of(all, isRestart)) {
            all.push_back(std::move(read));
        }
    }
    if (all.empty()) {
        problems.push_back(errorAt({file.name}, phrase("The log has no usable figure of memory."),
                                   phrase("Import the whole log of a default start-up.")));
    }
    if (hasErrors(problems)) {
        return failure(problems);
    }
    append(warnings, problems);
    return all;
}

} // namespace loadline
