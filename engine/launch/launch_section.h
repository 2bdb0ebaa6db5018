#pragma once

#include "engine/launch/changes.h"
#include "engine/project/project.h"
#include "engine/sheet/sheet.h"
#include "engine/training/items.h"

namespace loadline::launch {

/// Gives the files and the command as text to copy.
Section launchSection(const Launch& launch);

/// Returns the job as its files would run it. A job that came from a config has no token budget
/// until the user sets one.
SettledJob settledJob(const Project& project, const TrainingJob& job, const training::Setup& setup,
                      const training::Layout& layout);

/// Gives the launch of a project's job on this setup and layout, after the lines to change if the
/// job came from a config. A job that cannot be launched gets only a note.
Section launchSection(const Project& project, const TrainingJob& job, const training::Setup& setup,
                      const training::Layout& layout);

/// Puts the lines to change, if the job came from a config of this launch's tool, first in the
/// section.
void addChanges(Section& section, const Project& project, const ItemId& job, const Launch& launch,
                Goal goal);

} // namespace loadline::launch
