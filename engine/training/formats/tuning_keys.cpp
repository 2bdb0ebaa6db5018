#include "engine/training/formats/tuning_keys.h"

#include "engine/core/names.h"
#include "engine/io/json_fields.h"
#include "engine/training/trainers.h"

#include <cmath>

namespace loadline {
namespace {

using namespace training;

/// Reads each field but those that have a reader of their own. Records of runs describe some
/// choices freely, so an unknown one of those is only warned of.
template <class Record>
void readSettings(const JsonView& json, const Schema<Record>& schema, Record& record,
                  Problems& problems) {
    static const std::vector<std::string> ownReader =
        wordsOf("task framework trainer lora_targets fused_kernels eval_steps save_steps");
    static const std::vector<std::string> described =
        wordsOf("quantization sharding expert_kernel padding");
    const bool hasExtra = json.has("extra");
    for (const FieldSpec& spec : schema.specs()) {
        if (!spec.required && !hasExtra && !json.has(spec.key)) {
            continue;
        }
        Problems own;
        if (!holds(ownReader, spec.key)) {
            readField(settingIn(json, spec.key), schema, spec.key, record, own);
        }
        for (const Problem& problem : own) {
            problems.push_back(
                holds(described, spec.key)
                    ? warningAt(problem.place,
                                sentences({problem.message, phrase("It is ignored.")}), problem.fix)
                    : problem);
        }
    }
}

/// Reads the task, the framework and the trainer, which decide the defaults of the rest.
Method readKind(const JsonView& json, Problems& problems) {
    const Schema<Method>& schema = methodSchema();
    Method method;
    readField(json["task"], schema, "task", method, problems);
    Problems ofFramework;
    Problems ofTrainer;
    const bool hasFramework =
        readField(json["framework"], schema, "framework", method, ofFramework);
    // People also call a trainer their framework.
    if (hasFramework || !readField(json["framework"], schema, "trainer", method, ofTrainer)) {
        append(problems, ofFramework);
    }
    ofTrainer.clear();
    const JsonView trainer = settingIn(json, "trainer");
    readField(trainer, schema, "trainer", method, ofTrainer);
    if (!ofTrainer.empty() && !trainer.text().starts_with("own")) {
        problems.push_back(
            warningAt(trainer.place(),
                      phrase("The defaults of the trainer “%1” are not known.", trainer.text()),
                      ofTrainer.front().fix));
    }
    const bool isTuning = method.trainer || lowered(json["objective"].text()) == "dpo";
    if (!json["task"].given() && json.firstOf({"lora_rank", "lora_targets"}).given()) {
        method.task = training::Task::Lora;
    } else if (!json["task"].given() && isTuning) {
        method.task = training::Task::Sft;
    }
    const bool hasTuningKey =
        std::ranges::any_of(tuningSchema().specs(), [&](const FieldSpec& spec) {
            return json.has(spec.key) && json[spec.key].given() && json[spec.key].text() != "false";
        });
    if (!hasFramework && (method.isLora() || isTuning || hasTuningKey)) {
        method.framework = Framework::Transformers;
    }
    if (!method.runsTransformers()) {
        method.trainer.reset();
    }
    return method;
}

void readOptions(const JsonView& json, Options& options, Problems& problems) {
    static const std::vector<std::string> keys = keysOf(optionsSchema().specs());
    if (json.isObject()) {
        readFields(json, optionsSchema(), options, problems);
        warnOfUnknownKeys(json, keys, problems);
    }
    for (const std::string& word : wordsIn(json)) {
        if (const auto found = std::ranges::find(keys, folded(word), folded); found != keys.end()) {
            optionsSchema().set(options, static_cast<int>(found - keys.begin()), true);
        } else {
            problems.push_back(warningAt(
                json.place(), phrase("The option “%1” is not known, and is ignored.", word),
                didYouMean(word, keys)));
        }
    }
}

void readFusedKernels(const JsonView& json, Method& method, Problems& problems) {
    const JsonView stated = settingIn(json, "fused_kernels");
    if (!stated.given()) {
        // A Transformers model gets a chunked loss from Liger or Unsloth, which bring these too.
        if (method.options.chunkedLoss && method.runsTransformers() && !method.trainer) {
            method.tuning.fusedKernels = ligerKernels;
        }
        return;
    }
    std::vector<std::string> known;
    for (const std::string& word : wordsIn(stated)) {
        if (const Result<FusedKernels> parsed = parseFusedKernels(word)) {
            known.push_back(word);
        } else if (word == "true") {
            known.emplace_back(ligerKernels);
        } else if (word != "false") {
            const Problem& problem = parsed.error().front();
            problems.push_back(warningAt(stated.place(),
                                         sentences({problem.message, phrase("It is ignored.")}),
                                         problem.fix));
        }
    }
    method.tuning.fusedKernels = joined(known, ", ");
}

/// Returns the GB/s of a slot that is described as in "gen 4 x16".
std::optional<double> slotRateOf(const std::string& text) {
    constexpr double slowSlot = 4;
    const std::string name = folded(text);
    for (int generation = 1; generation <= 6; ++generation) {
        for (const int lanes : {16, 8, 4, 2, 1}) {
            if (contains(name, std::to_string(generation) + "x" + std::to_string(lanes))) {
                return std::ldexp(lanes, generation - 3);
            }
        }
    }
    return contains(name, "slow") ? std::optional(slowSlot) : std::nullopt;
}

} // namespace

JsonView settingIn(const JsonView& request, std::string_view key) {
    JsonView own = request[key];
    if (own.given() || !request.has("extra")) {
        return own;
    }
    return request["extra"][key].given() ? request["extra"][key] : own;
}

std::vector<std::string> wordsIn(const JsonView& json) {
    std::vector<std::string> words = wordsOf(json.text());
    for (const JsonView& item : json.items()) {
        words.push_back(item.text());
    }
    return words;
}

std::vector<std::string> otherTuningKeys() {
    return wordsOf("options extra transformers_version pcie longest_tokens lora_on_head");
}

Method readMethod(const JsonView& json, Problems& problems) {
    Method method = defaultsOf(readKind(json, problems)).method;
    // A request that lists its options has listed its savings, as the record of a run does,
    // whatever today's version of its trainer would add. Unsloth does not run without its own.
    if (json["options"].given()) {
        method.options = {};
        method.tuning = method.trainer == Trainer::Unsloth ? method.tuning : Tuning();
    }
    Tuning& tuning = method.tuning;
    if (const std::string version = settingIn(json, "transformers_version").text();
        !version.empty()) {
        const bool isOld = version.starts_with("4") || version.starts_with("3");
        tuning.expertKernel = isOld ? ExpertKernel::Loop : ExpertKernel::Grouped;
        tuning.fusedOptimizer = !isOld && method.trainer;
    }
    // Whoever states 16-bit state means it to be in effect.
    if (folded(json["optimizer"].text()) == "adambf16" && method.trainer) {
        tuning.autocast = false;
    }
    readSettings(json, methodSchema(), method, problems);
    if (method.task == training::Task::Lora && settingIn(json, "quantization").given() &&
        !json["task"].given()) {
        method.task = training::Task::Qlora;
    }
    if (json["lora_targets"].given()) {
        method.loraTargets = joined(wordsIn(json["lora_targets"]), ", ");
    }
    readOptions(json["options"], method.options, problems);
    readFusedKernels(json, method, problems);
    return method;
}

void readDataAndHost(const JsonView& json, Setup& setup, Problems& problems) {
    const TrainerDefaults usual = defaultsOf(setup.method);
    Batch& batch = setup.batch = usual.batch;
    batch.packing = settingIn(json, "attention_within_documents").text() == "true";
    readSettings(json, batchSchema(), batch, problems);
    // Beside the longest length, a record's seq_len is the mean.
    if (Batch longest;
        readField(settingIn(json, "longest_tokens"), batchSchema(), "seq_len", longest, problems) &&
        !batch.statesLengths() && longest.sequenceLength > batch.sequenceLength) {
        batch.meanLength = std::exchange(batch.sequenceLength, longest.sequenceLength);
    }
    setup.course = usual.course;
    readSettings(json, courseSchema(), setup.course, problems);
    for (const auto& [key, interval] :
         {std::pair{"eval_steps", &Course::evalSteps}, {"save_steps", &Course::saveSteps}}) {
        if (json[key].text() == "epoch") {
            (setup.course.*interval).reset();
        } else {
            readField(json[key], courseSchema(), key, setup.course, problems);
        }
    }
    if (const JsonView slot = settingIn(json, "pcie"); slot.given()) {
        setup.host.pcieGbPerS = slotRateOf(slot.text());
        if (!setup.host.pcieGbPerS) {
            problems.push_back(warningAt(
                slot.place(), phrase("“%1” names no PCIe generation and lanes.", slot.text()),
                phrase("Write it as “gen 4 x16”, or give pcie_gb_per_s.")));
        }
    }
    readSettings(json, hostSchema(), setup.host, problems);
}

} // namespace loadline
