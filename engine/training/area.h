#pragma once

namespace loadline {

class Context;
class Registry;

void addTrainingArea(Registry& registry);

namespace training {

class Tuner;

/// Returns the tuner for the project's measured runs, for this area and those that build on it.
const Tuner& tunerOf(Context& context);

} // namespace training
} // namespace loadline
