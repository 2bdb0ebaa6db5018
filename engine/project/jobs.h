#pragma once

#include "engine/project/resources.h"

/// A job is work that takes GPUs for a while and then ends, such as training or RL.
namespace loadline {

/// A study can name a job of any kind, so all jobs share their names.
inline constexpr std::string_view jobFamily = "jobs";

Text jobNameHelp();
void describeModelField(FieldSpec& spec);
void describeAllocationField(FieldSpec& spec);
void describeCapsField(FieldSpec& spec);

/// Returns the fields that every job begins with.
template <class AnyJob>
Schema<AnyJob> jobSchema() {
    Schema<AnyJob> s = namedSchema<AnyJob>(jobNameHelp());
    describeModelField(s.add("model", &AnyJob::model, {}));
    describeAllocationField(s.add("allocation", &AnyJob::allocation, {}));
    return s;
}

template <class AnyJob>
void addCapsField(Schema<AnyJob>& s) {
    describeCapsField(s.add("caps", &AnyJob::caps, {}));
}

/// Sets a field of a job that uses `gpus`, and gives the project the model or GPUs that the job
/// then names. If the job's name mentions its model, the name follows a change of model.
void editJob(Project& project, const Edit& edit, int gpus);

} // namespace loadline
