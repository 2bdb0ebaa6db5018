#include "engine/traffic/formats/trace_blocks.h"

#include "engine/core/names.h"
#include "engine/io/float_blocks.h"

#include <cmath>

namespace loadline {
namespace {

constexpr double microseconds = 1e6;

template <class Row, class Number>
void addColumn(Json& json, const char* key, const std::vector<Row>& rows, Number numberOf,
               Blocks& blocks) {
    std::vector<double> numbers;
    numbers.reserve(rows.size());
    for (const Row& row : rows) {
        numbers.push_back(std::invoke(numberOf, row));
    }
    json.add(key, countOf(blocks));
    blocks.push_back(compressedDoubles(numbers));
}

void write(const RecordedTrace& recorded, Json& json, Blocks& blocks) {
    const Trace& trace = *recorded.trace;
    Json requests = Json::object().add("samples", countOf(trace.requests));
    // Gaps are small whole numbers, which pack far better than times.
    double last = 0;
    const auto gapBefore = [&last](const TraceRequest& request) {
        const double now = std::round(request.arrival * microseconds);
        return now - std::exchange(last, now);
    };
    addColumn(requests, "gap_us_block", trace.requests, gapBefore, blocks);
    addColumn(requests, "prompt_tokens_block", trace.requests, &TraceRequest::prompt, blocks);
    addColumn(requests, "output_tokens_block", trace.requests, &TraceRequest::output, blocks);
    if (!trace.prefixes.empty()) {
        addColumn(requests, "prefix_block", trace.requests, &TraceRequest::prefix, blocks);
        Json prefixes = Json::object().add("samples", countOf(trace.prefixes));
        addColumn(prefixes, "parent_block", trace.prefixes, &SharedPrefix::parent, blocks);
        addColumn(prefixes, "tokens_block", trace.prefixes, &SharedPrefix::tokens, blocks);
        json.add("prefixes", std::move(prefixes.onOneLine()));
    }
    json.add("requests", std::move(requests.onOneLine()));
}

bool isWhole(double number, double least, double most) {
    return number >= least && number <= most && number == std::floor(number);
}

/// Returns whether the numbers are those of a trace.
bool readPrefixes(const JsonView& json, Trace& trace, BlockReader& blocks, Problems& problems) {
    const SharedNumbers parents = blocks.readDoubles(json, "parent_block", problems);
    const SharedNumbers tokens = blocks.readDoubles(json, "tokens_block", problems);
    for (std::size_t i = 0; i < std::min(parents.size(), tokens.size()); ++i) {
        if (!isWhole(parents[i], -1, countOf(trace.prefixes) - 1)) {
            return false;
        }
        const int parent = static_cast<int>(parents[i]);
        if (!isWhole(tokens[i], parent < 0 ? 1 : trace.prefixes[parent].tokens, 1e8)) {
            return false;
        }
        trace.prefixes.push_back({parent, static_cast<int>(tokens[i])});
    }
    return true;
}

bool readRequests(const JsonView& json, Trace& trace, BlockReader& blocks, Problems& problems) {
    const SharedNumbers gaps = blocks.readDoubles(json, "gap_us_block", problems);
    const SharedNumbers prompts = blocks.readDoubles(json, "prompt_tokens_block", problems);
    const SharedNumbers outputs = blocks.readDoubles(json, "output_tokens_block", problems);
    const SharedNumbers prefixes = trace.prefixes.empty()
                                       ? SharedNumbers()
                                       : blocks.readDoubles(json, "prefix_block", problems);
    const std::size_t count = std::min({gaps.size(), prompts.size(), outputs.size()});
    if (count > std::size_t{mostTraceRequests}) {
        return false;
    }
    trace.requests.reserve(count);
    double now = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const double prefix = prefixes.empty() ? -1 : prefixes[i];
        if (!isWhole(gaps[i], 0, i == 0 ? 0 : 1e14 - now) || !isWhole(outputs[i], 1, 1e8) ||
            !isWhole(prefix, -1, countOf(trace.prefixes) - 1) ||
            !isWhole(prompts[i], prefix < 0 ? 1 : trace.prefixes[static_cast<int>(prefix)].tokens,
                     1e8)) {
            return false;
        }
        now += gaps[i];
        trace.requests.push_back({now / microseconds, static_cast<int>(prompts[i]),
                                  static_cast<int>(outputs[i]), static_cast<int>(prefix)});
    }
    return true;
}

std::vector<std::string> prefixKeys() {
    return {"samples", "parent_block", "tokens_block"};
}

std::vector<std::string> requestKeys() {
    return {"samples", "gap_us_block", "prompt_tokens_block", "output_tokens_block",
            "prefix_block"};
}

void read(const JsonView& json, RecordedTrace& recorded, BlockReader& blocks, Problems& problems) {
    warnOfUnknownKeys(json["prefixes"], prefixKeys(), problems);
    warnOfUnknownKeys(json["requests"], requestKeys(), problems);
    Trace trace;
    if ((json["prefixes"].given() && !readPrefixes(json["prefixes"], trace, blocks, problems)) ||
        !readRequests(json["requests"], trace, blocks, problems)) {
        problems.push_back(errorAt(json.place(), phrase("This block is missing or damaged."),
                                   phrase("Remove the item from the file, and import it again.")));
    }
    recorded.trace = std::make_shared<const Trace>(std::move(trace));
}

Json countsSchema(const std::vector<std::string>& keys) {
    SchemaMembers members;
    for (const std::string& key : keys) {
        members.emplace_back(key, countSchema());
    }
    return objectSchema({}, members);
}

} // namespace

Attachment<RecordedTrace> traceAttachment() {
    return {{{"prefixes", countsSchema(prefixKeys())}, {"requests", countsSchema(requestKeys())}},
            read,
            write};
}

double samplesIn(const Trace& trace) {
    return (trace.prefixes.empty() ? 3.0 : 4.0) * countOf(trace.requests) +
           2.0 * countOf(trace.prefixes);
}

} // namespace loadline
