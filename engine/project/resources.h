#pragma once

#include "engine/catalog/catalog.h"
#include "engine/project/references.h"

/// Gives a project the models and allocations that its other items need.
namespace loadline {

/// Stands in where the user has not chosen a model.
inline constexpr const char* usualModel = "meta-llama/Llama-3.1-8B-Instruct";

/// Copies a model into the project, unless it has one of that name. Returns the name.
std::string holdModel(Project& project, const Model& model);

/// Returns the name that an allocation of this GPU type gets when Loadline adds it.
std::string poolName(const std::string& gpu);

/// Returns the name of an allocation of this GPU type. One that has to be added gets `gpus` of
/// them.
std::string allocate(Project& project, const std::string& gpu, int gpus);

/// Points the item's allocation field at an allocation of this GPU type, as `allocate` finds it.
void moveToGpuType(Project& project, const ItemId& item, const std::string& gpu, int gpus);

} // namespace loadline
