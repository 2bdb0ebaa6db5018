#pragma once

#include "engine/core/schema.h"

namespace loadline {

enum class Interconnect { NvLink, Pcie };

/// The links between GPUs. A field that is not given takes the GPU type's usual value.
struct Fabric {
    std::optional<int> gpusPerNode;
    std::optional<Interconnect> interconnect;
    /// The bandwidth between nodes, per GPU.
    double networkGbitPerS = 400;

    bool operator==(const Fabric&) const = default;
};

const Schema<Fabric>& fabricSchema();

} // namespace loadline
