#include "engine/site/formats/bulk_json.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/feeder/formats/dss.h"
#include "engine/io/float_blocks.h"
#include "engine/io/json_fields.h"
#include "engine/site/kernel/constants.h"

namespace loadline {

template <class Number>
std::vector<Number> BlockReader::expand(const JsonView& item, const char* blockKey, int mostSamples,
                                        Problems& problems) {
    constexpr double mostInAll = 1e8;
    const auto whole = [&](const char* key, double least, double most) {
        const std::optional<Value> value = readValue(
            item[key],
            {.type = FieldType::Integer, .required = true, .minimum = least, .maximum = most},
            problems);
        return value ? static_cast<int>(std::get<double>(*value)) : -1;
    };
    const int count = whole("samples", 1, mostSamples);
    const int block = whole(blockKey, 0, 1e9);
    if (count < 0 || block < 0) {
        return {};
    }
    m_expanded += count;
    if (m_expanded > mostInAll) {
        problems.push_back(
            errorAt(item.place(),
                    phrase("The project is over the size limit of %1 samples.", grouped(mostInAll)),
                    phrase("Split it over several files.")));
        return {};
    }
    const std::string text = block < countOf(m_blocks) ? m_blocks[block].text() : "";
    std::optional<std::vector<Number>> values;
    if constexpr (std::is_same_v<Number, float>) {
        values = expandedFloats(text, count);
    } else {
        values = expandedDoubles(text, count);
    }
    if (!values) {
        problems.push_back(errorAt(item[blockKey].place(),
                                   phrase("This block is missing or damaged."),
                                   phrase("Remove the item from the file, and import it again.")));
    }
    return std::move(values).value_or(std::vector<Number>());
}

std::vector<float> BlockReader::read(const JsonView& item, int mostSamples, Problems& problems) {
    return expand<float>(item, "block", mostSamples, problems);
}

SharedNumbers BlockReader::readDoubles(const JsonView& item, const char* key, Problems& problems) {
    SharedNumbers& numbers = m_shared[{item[key].text(), item["samples"].text()}];
    if (numbers.empty()) {
        numbers = expand<double>(item, key, 100'000'000, problems);
    }
    return numbers;
}

Json feederJson(const Feeder& feeder) {
    return recordJson(feederSchema(), feeder).add("script", Json::arrayOf(*feeder.script));
}

Feeder readFeederJson(const JsonView& json, Problems& problems) {
    Feeder feeder = readRecord(json, feederSchema(), problems, {"script"});
    TextFile script;
    for (const JsonView& line : json["script"].items()) {
        script.text += replaced(line.text(), "\n", " ") + "\n";
    }
    const Result<Feeder> read = readSavedDss(script);
    if (read) {
        feeder.script = read->script;
        feeder.network = read->network;
        feeder.doubts = read->doubts;
        return feeder;
    }
    for (Problem problem : read.error()) {
        problem.place = json["script"].place().item(std::max(0, problem.place.line - 1));
        problems.push_back(problem);
    }
    return feeder;
}

Json traceJson(const PowerTrace& trace, std::vector<std::string>& blocks) {
    blocks.push_back(compressedFloats(*trace.samples.values));
    return recordJson(powerTraceSchema(), trace)
        .add("samples", countOf(*trace.samples.values))
        .add("block", countOf(blocks) - 1);
}

PowerTrace readTraceJson(const JsonView& json, BlockReader& blocks, Problems& problems) {
    PowerTrace trace = readRecord(json, powerTraceSchema(), problems, {"samples", "block"});
    std::vector<float> watts =
        blocks.read(json, mostTraceSeconds * kernel::ticksPerSecond + 1, problems);
    if (!std::ranges::all_of(watts, [](float one) { return one >= 0 && one <= mostTraceWatts; })) {
        problems.push_back(errorAt(json["block"].place(),
                                   phrase("This block holds a number that is no power."),
                                   phrase("Remove the item from the file, and import it again.")));
    }
    trace.samples.values = std::make_shared<const std::vector<float>>(std::move(watts));
    return trace;
}

} // namespace loadline
