#pragma once

#include "engine/core/schema.h"

namespace loadline {

/// The fields that a training job and an RL job begin with.
template <class AnyJob>
Schema<AnyJob> jobSchema() {
    Schema<AnyJob> s = namedSchema<AnyJob>(phrase("What reports call this job."));
    s.add("model", &AnyJob::model, phrase("Model"))
        .naming(Reference::Model)
        .needed()
        .explained(phrase(
            "A model of the project or the catalogue. For another, import its config.json."));
    s.add("allocation", &AnyJob::allocation, phrase("Allocation"))
        .naming(Reference::Allocation)
        .needed()
        .explained(phrase("The GPUs that it runs on, with their links and price."));
    return s;
}

template <class AnyJob>
void addCapsField(Schema<AnyJob>& s) {
    s.add("caps", &AnyJob::caps, phrase("Caps"))
        .naming(Reference::Caps)
        .orElse(phrase("None"))
        .explained(phrase("The limits that this job must keep. Add a set from the Add menu."));
}

} // namespace loadline
