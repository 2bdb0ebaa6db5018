#pragma once

#include "engine/decision/options.h"

/// A decision's form shows its job's model, data and method too, so that one page holds the whole
/// question.
namespace loadline::decision {

ItemId jobOf(const Project& project, const Decision& decision);

/// Adds a decision for the job `near`, or else for a new fine-tuning job of `model`.
Result<ItemId> addDecision(Project& project, const ItemId& near, const std::string& model);

void addJobFields(const Project& project, const ItemId& item, std::vector<FieldState>& fields);

/// Sets a field of a decision or of its job. A job that another decision shares is copied first.
Result<void> editDecision(Project& project, const Edit& edit);

/// Gives the original's job the settings of a what-if's own copy.
Result<void> adoptJob(Project& project, const ItemId& whatIf, const ItemId& original);

/// Returns the edits that put a job on an option's GPUs, at its price, method and layout.
std::vector<Edit> editsToUse(const Project& project, const ItemId& job, const Option& option);

/// Returns whether these edits would change nothing.
bool areInEffect(const Project& project, const std::vector<Edit>& edits);

} // namespace loadline::decision
