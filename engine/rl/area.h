#pragma once

#include <memory>

namespace loadline {

class Context;
class Registry;

void addRlArea(Registry& registry);

namespace rl {

class Predictors;

/// Returns the predictors for the project's measured runs, for this area and those that build on
/// it.
const std::shared_ptr<const Predictors>& predictorsOf(Context& context);

} // namespace rl
} // namespace loadline
