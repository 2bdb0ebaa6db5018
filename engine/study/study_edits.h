#pragma once

#include "engine/core/item_id.h"
#include "engine/project/project.h"
#include "engine/study/filing.h"
#include "engine/study/items.h"

namespace loadline::study {

/// Adds a study of the job of `near`, or else of the first job, which is added if there is none.
Result<ItemId> addStudy(Project& project, const ItemId& near);

/// Adds a factor or a named level to the study of `near`.
Result<ItemId> addPart(Project& project, const Kind* kind, const ItemId& near);

/// Sets a field of a study. Time limits that are still Loadline's own follow its GPU counts.
void editStudy(Project& project, const Edit& edit);

/// Returns the same plan for a new round: not frozen, without results, and with ids of its own.
Study freshCopy(Study study);

/// Turns a study's resolved configurations into measured RL runs, which refit the predictors.
/// Without results, it adds a run of the study's job to fill in.
Result<ItemId> adoptResults(Project& project, int index);

} // namespace loadline::study
