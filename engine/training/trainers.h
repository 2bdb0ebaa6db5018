#pragma once

#include "engine/training/settings.h"

namespace loadline::training {

/// What a trainer does if its config says nothing.
struct TrainerDefaults {
    Method method;
    Batch batch;
    Course course;
    int microBatch = 1;
    int accumulationSteps = 1;
    Recompute recompute = Recompute::None;
};

/// These are the defaults of LLaMA-Factory 0.9.5, Axolotl 0.21, TRL 1.20, Unsloth 2026.10, ms-swift
/// 4.6, Transformers 5.27 and LitGPT 0.5, for a model that is loaded in 16 bits.
TrainerDefaults defaultsOf(Trainer trainer, Task task,
                           Framework framework = Framework::Transformers);

/// Returns the defaults of the method's trainer or, if it has none, the plain ones.
TrainerDefaults defaultsOf(const Method& method);

/// Gives `to`'s values to the fields of `record` that still have those of `from`.
template <class Record>
void followDefaults(Record& record, const Schema<Record>& schema, const Record& from,
                    const Record& to) {
    for (int field = 0; field < schema.size(); ++field) {
        if (schema.get(record, field) == schema.get(from, field)) {
            schema.set(record, field, schema.get(to, field));
        }
    }
}

/// Returns whether the trainer turns on PyTorch's expandable segments, with which the allocator's
/// cache does not grow as lengths vary.
bool hasExpandableSegments(const std::optional<Trainer>& trainer);

} // namespace loadline::training
