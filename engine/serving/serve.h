#pragma once

#include "engine/io/json_output.h"
#include "engine/serving/curve.h"
#include "engine/sheet/sheet.h"

namespace loadline {

struct ServeRequest {
    Replica replica;
    /// As given, for trying out remedies.
    ServingSettings settings;
    /// In the order asked; if empty, powers of two up to `max_num_seqs`.
    std::vector<int> batches;
    std::vector<MeasuredCurve> measured;
};

struct ServeAnswer {
    Curve curve;
    std::vector<OperatingPoint> points;
    /// The memory verdict first.
    std::vector<Finding> findings;
};

/// Answers every batch as if it ran, whatever the verdict.
ServeAnswer serve(const ServeRequest& request);

Json pointJson(const OperatingPoint& point);
/// The verdict, the cache and the itemised memory, added to `object`.
void addMemoryJson(Json& object, const Curve& curve);
/// The command, and what each node runs.
void addLaunchJson(Json& object, const Replica& replica);
Json findingsJson(const std::vector<Finding>& findings);

Json serveJson(const ServeAnswer& answer);
Sheet serveSheet(const ServeAnswer& answer);

} // namespace loadline
