#include "engine/traffic/trace_area.h"

#include "engine/core/names.h"
#include "engine/project/registry.h"
#include "engine/traffic/formats/trace_file.h"
#include "engine/traffic/trace_sheet.h"

#include <filesystem>

namespace loadline {
namespace {

struct ProfileRequest {
    using Answer = TraceProfile;

    AnswerKey<Trace> trace;

    bool operator==(const ProfileRequest&) const = default;
    Answer run(const Monitor& /*monitor*/) const { return profileOf(*trace.get()); }
};

Sheet tracePage(Context& context, const PageRequest& page) {
    const RecordedTrace& recorded = context.project.list<RecordedTrace>()[page.item.index];
    return traceSheet(recorded.name, *profileOf(recorded, context.cache));
}

Json traceAnswer(Context& context, const ItemId& item) {
    const RecordedTrace& recorded = context.project.list<RecordedTrace>()[item.index];
    return traceJson(recorded.name, *profileOf(recorded, context.cache));
}

bool isStreamed(const Source& source) {
    return source.isOnDisk() && source.isLarge();
}

Match recognise(const Source& source) {
    return surelyIf(isStreamed(source) ? isTraceFile(source.name())
                                       : source.text() && isTrace(*source.text()));
}

Reading read(const Source& source, const ReadContext& context) {
    Result<Trace> trace = isStreamed(source)
                              ? readTraceFile(source.name(), context.monitor, context.warnings)
                              : readTrace(*source.text(), context.warnings);
    if (!trace) {
        return failure(trace.error());
    }
    if (trace->requests.empty()) {
        // The reading was stopped.
        return Project();
    }
    const std::string name = trimmed(std::filesystem::path(source.name()).stem().string());
    return projectWith(RecordedTrace{name.empty() ? "Trace" : name,
                                     std::make_shared<const Trace>(std::move(*trace))});
}

} // namespace

std::shared_ptr<const TraceProfile> profileOf(const RecordedTrace& recorded, Cache& cache) {
    return cache.answer(ProfileRequest{recorded.trace});
}

void addTraces(Registry& registry) {
    registry.add(
        Analysis{.kind = kindOf<RecordedTrace>(), .sheet = tracePage, .json = traceAnswer});
    registry.add({Importer{.key = "request-trace",
                           .label = phrase("a trace of requests"),
                           .recognise = recognise,
                           .read = read,
                           .reach = Reach::AnyText,
                           .table = TableKind{phrase("Request trace"),
                                              {{"arrival_s", phrase("Arrival (s)")},
                                               {"arrival_ms", phrase("Arrival (ms)")},
                                               {"prompt_tokens", phrase("Prompt tokens")},
                                               {"output_tokens", phrase("Output tokens")}}}}});
}

} // namespace loadline
