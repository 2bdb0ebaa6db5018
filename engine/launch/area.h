#pragma once

#include "engine/launch/launch.h"
#include "engine/project/project.h"

namespace loadline {

class Registry;

namespace training {
class Tuner;
}

/// Adds the importers of launch configs, and the launch of each job to its page.
void addLaunchArea(Registry& registry);

namespace launch {

/// The front end asks for a folder, and saves the files of the job in view.
inline constexpr std::string_view saveLaunchAction = "saveLaunch";

/// Training jobs and RL jobs can be launched, and so can the job of a GPU choice.
bool canBeLaunched(const ItemId& item);

/// Returns the launch of such an item.
Result<Launch> launchOf(const Project& project, const ItemId& job, const training::Tuner& tuner);

} // namespace launch
} // namespace loadline
