#pragma once

#include <string_view>

namespace loadline {

class Registry;

void addStudyArea(Registry& registry);

namespace study {

// A study's page asks the front end for these actions.
inline constexpr std::string_view freezeAction = "freeze";
inline constexpr std::string_view exportSlurmAction = "exportSlurm";
inline constexpr std::string_view exportMatrixAction = "exportMatrix";
inline constexpr std::string_view exportRequestAction = "exportRequest";

} // namespace study
} // namespace loadline
