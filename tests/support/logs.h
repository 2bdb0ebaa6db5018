#pragma once

#include "engine/loss/items.h"

#include <functional>

namespace loadline::test {

/// One record of a TensorBoard event file, with one scalar as PyTorch writes it.
std::string scalarEvent(const std::string& tag, int step, float value, double wallTime);

/// The record with which a resumed run starts its file.
std::string startEvent(int step);

/// The only run in this text. Throws if there is none.
LossRun runIn(const std::string& text, Problems* warnings = nullptr);

/// A run with a loss at each of the steps 1 to `steps`.
LossRun runOf(const std::string& name, int steps, const std::function<double(double step)>& loss);

} // namespace loadline::test
