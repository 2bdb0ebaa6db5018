#pragma once

#include "engine/core/schema.h"

namespace loadline {

enum class Interconnect { NvLink, Pcie };

/// How the GPUs are joined. Whatever is not given is the GPU's usual.
struct Fabric {
    std::optional<int> gpusPerNode;
    std::optional<Interconnect> interconnect;
    /// Per GPU, between nodes.
    double networkGbitPerS = 400;

    bool operator==(const Fabric&) const = default;
};

const Schema<Fabric>& fabricSchema();

} // namespace loadline
