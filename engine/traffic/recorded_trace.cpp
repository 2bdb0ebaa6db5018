#include "engine/traffic/recorded_trace.h"

#include "engine/core/numbers.h"
#include "engine/io/float_blocks.h"
#include "engine/project/described_kind.h"
#include "engine/traffic/formats/trace_blocks.h"

namespace loadline {
namespace {

/// A project with more numbers than this could be saved, but not opened again.
Problems checkSize(const Project& project, const ItemId& item) {
    double samples = 0;
    for (int index = 0; index <= item.index; ++index) {
        samples += samplesIn(*project.list<RecordedTrace>()[index].trace);
    }
    if (samples <= mostSamplesInAll) {
        return {};
    }
    return {fieldError(
        "requests",
        phrase("The project is over the size limit of %1 samples.", grouped(mostSamplesInAll)),
        phrase("Split it over several files."))};
}

} // namespace

template <>
const Kind* kindOf<RecordedTrace>() {
    static const Schema<RecordedTrace> schema =
        namedSchema<RecordedTrace>(phrase("The name by which other items refer to this trace."));
    static const DescribedKind<RecordedTrace> described({.key = "traces",
                                                         .singular = phrase("Request trace"),
                                                         .plural = phrase("Request traces"),
                                                         .icon = "activity",
                                                         .order = 2350,
                                                         .isMeasured = true},
                                                        schema, {.check = checkSize},
                                                        {traceAttachment()});
    return described.kind();
}

} // namespace loadline
