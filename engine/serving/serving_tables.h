#pragma once

#include "engine/serving/curve.h"
#include "engine/sheet/sheet.h"

namespace loadline {

/// Whether vLLM starts, with the amounts that decide it.
Finding memoryFinding(const Curve& curve);

/// Settings that defeat the workload, each with its field.
std::vector<Finding> settingsFindings(const Replica& replica);

/// One GPU's memory, itemised.
Section memorySection(const Curve& curve);

/// A decode step at each of `batches`, itemised.
Section stepSection(const Curve& curve, const std::vector<int>& batches);

/// What to run on each node. `title` heads the command of a replica that takes one node.
std::vector<Snippet> launchSnippets(const Replica& replica, const Text& title);

/// Batch, both latencies, throughput, power and energy: the start of every table of points.
std::vector<Text> pointColumns();
std::vector<Cell> pointCells(const OperatingPoint& point);

Text describeWorkload(const Workload& workload);

/// What a curve's figures rest on, and whose data they use.
std::vector<Text> assumptionsOf(const Curve& curve);

} // namespace loadline
