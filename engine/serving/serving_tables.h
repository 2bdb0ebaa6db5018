#pragma once

#include "engine/serving/curve.h"
#include "engine/sheet/sheet.h"

namespace loadline {

/// Says whether vLLM starts, with the amounts that decide it.
Finding memoryFinding(const Curve& curve);

/// Reports settings that do not suit the workload, each with its field.
std::vector<Finding> settingsFindings(const Replica& replica);

/// Itemises one GPU's memory.
Section memorySection(const Curve& curve);

/// Itemises a decode step at each of `batches`.
Section stepSection(const Curve& curve, const std::vector<int>& batches);

/// Returns the commands to run on each node. `title` heads the command of a replica that takes one
/// node.
std::vector<Snippet> launchSnippets(const Replica& replica, const Text& title);

/// Returns the first columns of every table of points: batch, mean and median ITL, throughput,
/// power and energy.
std::vector<Text> pointColumns();
std::vector<Cell> pointCells(const OperatingPoint& point);

Text describeWorkload(const Workload& workload);

/// Credits the runs and logs that the constants were fitted on.
Text dataCredit();

/// Lists the assumptions behind a curve's figures, and credits the data that they use.
std::vector<Text> assumptionsOf(const Curve& curve);

} // namespace loadline
