#include "engine/training/job_fields.h"

#include "engine/catalog/model.h"
#include "engine/core/names.h"
#include "engine/project/items.h"
#include "engine/training/frameworks.h"
#include "engine/training/items.h"

namespace loadline::training {
namespace {

/// Hides those of the keys that the item has, unless they apply.
void showIf(bool applies, std::string_view keys, std::vector<FieldState>& fields) {
    const std::vector<std::string> hidden = applies ? std::vector<std::string>() : wordsOf(keys);
    for (FieldState& field : fields) {
        field.applies = field.applies && !holds(hidden, field.spec.key);
    }
}

/// Works like `showIf`, but leaves a field that is set in view, as it still counts.
void offerIf(bool applies, std::string_view keys, std::vector<FieldState>& fields) {
    for (const std::string& key : wordsOf(keys)) {
        const Value& value = fieldNamed(fields, key).value;
        const bool isSet = value != Value() && value != Value(false) && value != Value(1.0);
        showIf(applies || isSet, key, fields);
    }
}

void refineMethod(const Method& method, const Model* model, std::vector<FieldState>& fields) {
    const bool isTrainer = method.runsTransformers();
    const bool hasExperts = model == nullptr || model->shape.experts > 0;
    const Traits& traits = traitsOf(method.framework);
    showIf(method.isLora(), "lora_rank lora_targets lora_dropout trainable_embeddings fp32_weights",
           fields);
    showIf(method.task == Task::Qlora, "quantization kbit_upcast", fields);
    showIf(isTrainer,
           "lora_dropout trainable_embeddings quantization kbit_upcast expert_kernel fused_kernels "
           "parameter_offload pcie_peer_to_peer",
           fields);
    showIf(method.framework == Framework::Transformers,
           "autocast fp32_weights kbit_upcast sharding fused_optimizer", fields);
    showIf(method.framework == Framework::DeepSpeed, "bf16_master_weights", fields);
    showIf(isTrainer || method.objective == Objective::Dpo, "objective", fields);
    showIf(hasExperts, "expert_kernel", fields);
    offerIf(hasExperts && !isTrainer, "balanced_routing pad_to_capacity", fields);
    offerIf(model == nullptr || model->predictionLayers > 0, "no_mtp", fields);
    offerIf(!traits.isStrict, "fused_linear_loss", fields);
    offerIf(!isTrainer, "fused_loss chunked_loss comm_overlap grad_reduce_overlap", fields);
    offerIf(traits.splitsModel, "tp_overlap cp_all_to_all", fields);
}

} // namespace

void refineJobFields(const Project& project, const ItemId& item, std::vector<FieldState>& fields) {
    const TrainingJob& job = project.list<TrainingJob>()[item.index];
    const Model* model = findNamed(project.models, job.model);
    const Traits& traits = traitsOf(job.method.framework);
    const bool hasExperts = model == nullptr || model->shape.experts > 0;
    refineMethod(job.method, model, fields);
    offerIf(traits.splitsModel, "tp pp sequence_parallel", fields);
    offerIf(traits.splitsFurther, "vp cp", fields);
    offerIf(traits.splitsFurther && hasExperts, "ep etp", fields);
    offerIf(job.method.task != Task::Pretrain, "examples mean_seq_len packing", fields);
    showIf(!job.course.isGiven(), "tokens target_loss loss_source", fields);
    showIf(job.course.examples && !job.course.maxSteps, "epochs", fields);
    showIf(job.course.isGiven(), "eval_examples eval_steps save_steps start_up_s", fields);
    showIf(job.batch.lengths.empty(), "mean_seq_len", fields);
    showIf(!job.batch.lengths.empty() || !job.batch.lengthCounts.empty(), "seq_len_counts", fields);
    showIf(job.batch.packing, "attention_within_documents", fields);
    showIf(!job.batch.packing, "padding", fields);
}

void refineRunSetFields(const Project& project, const ItemId& item,
                        std::vector<FieldState>& fields) {
    const RunSet& set = project.list<RunSet>()[item.index];
    refineMethod(set.method, findNamed(project.models, set.model), fields);
}

} // namespace loadline::training
