#pragma once

#include "engine/core/item_id.h"
#include "engine/project/project.h"
#include "engine/training/items.h"
#include "engine/training/setup.h"

namespace loadline::training {

/// Adds a job that fits, for a catalogue model or from a recipe of that name, and what it needs.
Result<ItemId> addJob(Project& project, const std::string& modelOrRecipe);

/// Adds a run to type over: to the set of `near`, or else to a new set like the job of `near`.
ItemId addRun(Project& project, const ItemId& near);

/// After a change of framework: turns off the savings that the new one lacks unless its user adds
/// them, as Liger's loss is added to Transformers.
void dropForeignOptions(Method& method);

/// After a change of trainer, task or framework: gives the trainer's defaults to the settings that
/// still have those from `before`. A trainer and a framework that it cannot use exclude each other.
void followTrainer(TrainingJob& job, const Method& before);

/// Gives the method this task, and moves it to Transformers if its own framework lacks the task.
Method withTask(Method method, Task task);

/// Names the task of `method`, and its framework if that is not the one of `before`.
Text labelOfTask(const Method& method, const Method& before);

/// Returns the edits that give a job this layout.
std::vector<Edit> editsFor(const ItemId& job, const PartialLayout& layout);

/// Returns the edits that give a job this layout and this setup's method, batch and GPU count.
std::vector<Edit> editsFor(const ItemId& job, const Setup& setup, const PartialLayout& layout);

} // namespace loadline::training
