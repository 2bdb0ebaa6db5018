#include "engine/project/described_kind.h"
#include "engine/serving/formats/measurements_json.h"

namespace loadline {

template <>
const Kind* kindOf<Measurements>() {
    static const DescribedKind<Measurements> described({.key = "measurements",
                                                        .singular = phrase("Measurements"),
                                                        .plural = phrase("Measurements"),
                                                        .icon = "record-circle",
                                                        .order = 2500,
                                                        .isMeasured = true},
                                                       measurementsSchema(), {},
                                                       measurementsAttachments());
    return described.kind();
}

} // namespace loadline
