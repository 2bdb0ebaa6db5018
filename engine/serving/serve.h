#pragma once

#include "engine/io/json_output.h"
#include "engine/serving/curve.h"
#include "engine/sheet/sheet.h"

namespace loadline {

struct ServeRequest {
    Replica replica;
    /// The settings as the user gave them, for trying out remedies.
    ServingSettings settings;
    /// The batch sizes in the order asked. If empty, powers of two up to `max_num_seqs` are used.
    std::vector<int> batches;
    std::vector<MeasuredCurve> measured;
};

struct ServeAnswer {
    Curve curve;
    std::vector<OperatingPoint> points;
    /// The memory verdict is the first finding.
    std::vector<Finding> findings;
};

/// Predicts every batch size as if it ran, whatever the memory verdict.
ServeAnswer serve(const ServeRequest& request);

Json pointJson(const OperatingPoint& point);
/// Adds the verdict, the KV cache and the itemised memory to `object`.
void addMemoryJson(Json& object, const Curve& curve);
/// Adds the launch command, and the commands of each node, to `object`.
void addLaunchJson(Json& object, const Replica& replica);
Json findingsJson(const std::vector<Finding>& findings);

Json serveJson(const ServeAnswer& answer);
Sheet serveSheet(const ServeAnswer& answer);

} // namespace loadline
