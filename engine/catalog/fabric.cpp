#include "engine/catalog/fabric.h"

namespace loadline {

const Schema<Fabric>& fabricSchema() {
    static const Schema<Fabric> schema = [] {
        Schema<Fabric> s;
        s.add("gpus_per_node", &Fabric::gpusPerNode, phrase("GPUs per node"))
            .range(1, 1024)
            .orElse(phrase("default"))
            .explained(phrase("A replica larger than this talks over the network."));
        s.add("interconnect", &Fabric::interconnect, phrase("Intra-node link"))
            .oneOf({{"nvlink", "NVLink"}, {"pcie", "PCIe"}})
            .orElse(phrase("The GPU's best"))
            .explained(phrase("The link between the GPUs of one node."));
        s.add("network_gbit_per_s", &Fabric::networkGbitPerS, phrase("Network"))
            .range(0.1, 1e6)
            .shownIn(phrase("Gb/s"))
            .explained(phrase("The bandwidth between nodes, per GPU."));
        return s;
    }();
    return schema;
}

} // namespace loadline
