#include "engine/serving/basis.h"

#include "engine/catalog/catalog.h"

namespace loadline {
namespace {

// The fit saw contexts up to about 9,000 tokens.
constexpr double longestCheckedContext = 16384;

bool isCheckedGpu(const Gpu& gpu) {
    static const std::array checked{findGpu("H100").value(), findGpu("H200").value(),
                                    findGpu("B200").value()};
    return std::ranges::any_of(checked, [&](const Gpu& one) { return sameHardware(one, gpu); });
}

} // namespace

bool onOneNvLinkNode(const Replica& replica) {
    return replica.layout.gpus() == 1 ||
           (replica.usesNvLink() && replica.layout.gpus() <= replica.gpusPerNode());
}

Basis basisOf(const Replica& replica, const Runtime& runtime) {
    const bool checkedPrecision =
        replica.precision != Precision::Int4 && replica.precision != Precision::Int8;
    const bool checkedLayout =
        replica.layout.pp == 1 && replica.layout.dp == 1 && onOneNvLinkNode(replica);
    const bool checkedEngine = !runtime.isOld && !runtime.isEager && runtime.draftTokens == 0;
    const bool checkedModel =
        !replica.model.guessed && replica.workload.meanContext() <= longestCheckedContext;
    return isCheckedGpu(replica.gpu) && checkedPrecision && checkedLayout && checkedEngine &&
                   checkedModel
               ? Basis::Calibrated
               : Basis::Extrapolated;
}

} // namespace loadline
