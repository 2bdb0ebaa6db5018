#include "engine/launch/goal.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/launch/tools/readers.h"
#include "engine/training/frameworks.h"

#include <cmath>

namespace loadline::launch {
namespace {

using namespace training;

/// Lists that differ only in order or spelling come to the same text.
Value normalised(const std::string& key, const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    std::vector<std::string> names;
    if (key == "lora_targets") {
        const LoraTargets targets =
            parseLoraTargets(text != nullptr ? *text : "").value_or(LoraTargets());
        using Target = std::pair<const char*, bool>;
        for (const auto& [name, isOn] : {Target{"q", targets.query},
                                         {"k", targets.key},
                                         {"v", targets.value},
                                         {"o", targets.output},
                                         {"gate", targets.gate},
                                         {"up", targets.up},
                                         {"down", targets.down}}) {
            names.resize(names.size() + (isOn ? 1 : 0), name);
        }
        return joined(names, " ");
    }
    if (key == "fused_kernels") {
        names = wordsOf(text != nullptr ? *text : "");
        std::ranges::sort(names);
        return joined(names, " ");
    }
    if (key == "sequence_parallel" && text != nullptr) {
        return *text == "true";
    }
    const bool isUsual = text != nullptr && (*text == "longest" || *text == "epoch");
    return isUsual && (key == "padding" || key.ends_with("_steps")) ? Value() : value;
}

std::string textOf(const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr && !text->empty() ? *text : trimmed(Json::of(value).dump());
}

} // namespace

template <class Record>
void Goal::add(const Schema<Record>& schema, const Record& record, const Record& usual) {
    for (int field = 0; field < schema.size(); ++field) {
        m_wanted[schema.specs()[field].key] = {schema.get(record, field), schema.get(usual, field)};
    }
}

void Goal::ignoreIf(bool condition, std::string_view keys) {
    for (const std::string& key : wordsOf(condition ? keys : "")) {
        ignore(key);
    }
}

Goal::Goal(const SettledJob& job) : m_model(job.setup.model) {
    const Setup& setup = job.setup;
    const Method& method = setup.method;
    add(methodSchema(), method, Method());
    add(batchSchema(), setup.batch, Batch{0, 0});
    add(layoutSchema(), PartialLayout::exactly(job.layout),
        PartialLayout::exactly({.microBatch = 0}));
    m_wanted["model"] = {repositoryOf(setup.model)};
    m_wanted["num_gpus"] = {1.0 * setup.gpus};
    const bool hasEpochs = method.runsTransformers();
    const bool countsSteps =
        setup.course.maxSteps || (setup.course.examples ? !hasEpochs : job.tokens.has_value());
    if (countsSteps) {
        m_wanted["max_steps"] = {job.steps()};
    } else if (hasEpochs) {
        m_wanted["max_steps"] = {};
        m_wanted["epochs"] = {setup.course.epochs};
    }
    if (hasEpochs && setup.course.saveSteps) {
        const Value steps = 1.0 * *setup.course.saveSteps;
        m_wanted["save_steps"] = {steps, 500.0};
    }
    if (hasEpochs && setup.course.evalExamples > 0) {
        m_wanted["eval_examples"] = {std::round(setup.course.evalExamples), 0.0};
        m_wanted["eval_steps"] = {setup.course.evalSteps ? Value(1.0 * *setup.course.evalSteps)
                                                         : Value()};
    }
    // Only a config that pads every example to the cut-off states a length.
    m_wanted["mean_seq_len"] = {setup.batch.exampleLength(), setup.batch.exampleLength()};
    // These describe the data or the installed libraries, or do nothing for this job.
    ignoreIf(true, "trainer seq_lens seq_len_counts expert_kernel");
    ignoreIf(!hasEpochs, "autocast fused_kernels fused_optimizer packing padding sharding");
    ignoreIf(method.gradients.value_or(traitsOf(method.framework).gradients) ==
                 traitsOf(method.framework).gradients,
             "grad_dtype");
    ignoreIf(!method.isLora(),
             "lora_rank lora_targets lora_dropout trainable_embeddings fp32_weights");
    ignoreIf(method.task != training::Task::Qlora, "quantization kbit_upcast");
    ignoreIf(method.optimizer == Optimizer::Adam8Bit || method.optimizer == Optimizer::Muon,
             "fused_optimizer");
    ignoreIf(method.framework != Framework::Transformers || job.layout.zeroStage < 2, "sharding");
    ignoreIf(setup.batch.packing, "padding");
    ignoreIf(!setup.batch.packing || !hasEpochs, "attention_within_documents");
    ignoreIf(job.layout.ep == 1, "etp");
    ignoreIf(job.layout.cp == 1, "cp_all_to_all");
    ignoreIf(job.layout.tp == 1 || method.framework == Framework::Torchtitan, "sequence_parallel");
    ignoreIf(job.layout.tp == 1, "tp_overlap");
    ignoreIf(setup.model.shape.experts == 0, "balanced_routing pad_to_capacity");
    ignoreIf(setup.model.predictionLayers == 0, "no_mtp");
    ignoreIf(traitsOf(method.framework).overlapsGradients, "grad_reduce_overlap");
    ignoreIf(method.options.commOverlap && !hasEpochs,
             "comm_overlap grad_reduce_overlap tp_overlap");
}

Goal::Goal(const rl::Setup& setup) : m_model(setup.model) {
    rl::Settings settings = setup.settings;
    settings.miniBatch = settings.ofOneUpdate().prompts;
    // Most keys that a command leaves out say something of the data, or of no phase that runs.
    rl::Settings usual = settings;
    usual.tokenBudget.reset();
    usual.maxModelLength.reset();
    add(rl::settingsSchema(), settings, usual);
    m_wanted["total_training_steps"].usual = {};
    m_wanted["model"] = {repositoryOf(setup.model)};
    ignoreIf(!settings.maxModelLength, "max_model_len");
    ignoreIf(settings.loraRank == 0, "layered_summon");
}

Value Goal::valueIn(const Request& request, const std::string& key) const {
    if (request.options.contains(key)) {
        return true;
    }
    if (key == "model" && hasSizes(m_model, request.shape)) {
        return m_wanted.at(key).value;
    }
    if (key == "model") {
        return findModel(request.text(key)).map(repositoryOf).value_or(request.text(key));
    }
    if (key.starts_with("eval_") && holds(request.dataNotStated, key)) {
        return m_wanted.at(key).value;
    }
    if (holds(request.notStated, key) && key != "tokens_per_sequence") {
        return {};
    }
    return normalised(key, request.has(key) ? request.get(key) : m_wanted.at(key).usual);
}

std::set<std::string> Goal::departuresOf(const Request& request) const {
    std::set<std::string> keys;
    for (const auto& [key, wanted] : m_wanted) {
        if (valueIn(request, key) != normalised(key, wanted.value)) {
            keys.insert(key);
        }
    }
    return keys;
}

Text Goal::describe(const std::string& key, const Request& request) const {
    return phrase("%1 = %2 (not %3)", key, textOf(valueIn(request, key)),
                  textOf(normalised(key, m_wanted.at(key).value)));
}

} // namespace loadline::launch
