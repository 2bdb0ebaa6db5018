#include "tests/fuzz/parsers.h"

#include "engine/feeder/formats/dss.h"
#include "engine/loss/formats/event_records.h"
#include "engine/loss/formats/loss_log.h"
#include "engine/traffic/formats/trace_file.h"
#include "engine/traffic/recorded_trace.h"
#include "engine/traffic/trace_sheet.h"
#include "engine/workbench/areas.h"
#include "engine/workbench/import.h"
#include "engine/workbench/project_file.h"

#include <filesystem>
#include <fstream>
#include <unistd.h>

namespace loadline::test {
namespace {

void requireSavable(const Project& project) {
    const Result<Imported> again =
        importText(importersOf(builtInRegistry()), {"again.loadline", projectText(project)});
    if (!again) {
        throw std::logic_error(again.error().back().describe().render());
    }
}

/// Everything that recognises a text by its content, but for feeders, which may name other files.
void parseText(std::string_view bytes) {
    const Result<TextFile> file = decodeText("/nonexistent/input.txt", std::string(bytes));
    if (!file || isDssScript(*file)) {
        return;
    }
    if (const Result<Imported> imported = importText(importersOf(builtInRegistry()), *file);
        imported && !hasErrors(checkProject(imported->project))) {
        requireSavable(imported->project);
    }
    static_cast<void>(remapped(*file, {{"1", "step"}}));
}

/// Saving checks the order of the requests, their lengths and the tree of prefixes.
void parseTrace(std::string_view bytes) {
    Problems warnings;
    if (const Result<Trace> trace =
            decodeText("input.csv", std::string(bytes)).and_then([&](const TextFile& file) {
                return readTrace(file, warnings);
            })) {
        requireSavable(projectWith(RecordedTrace{"Trace", std::make_shared<const Trace>(*trace)}));
        static_cast<void>(traceSheet("Trace", profileOf(*trace)));
    }
}

void parseFeeder(std::string_view bytes) {
    Problems warnings;
    if (const Result<Feeder> feeder =
            decodeText("input.dss", std::string(bytes)).and_then([&](const TextFile& file) {
                return readDss(file, OtherFiles::Refused, warnings);
            })) {
        requireSavable(projectWith(*feeder));
    }
}

/// Parses the bytes as they are, and as the payload of a sound record, whose checksums no fuzzer
/// would guess.
void parseEvents(std::string_view bytes) {
    const auto bytesOf = [](auto number) {
        return std::string(reinterpret_cast<const char*>(&number), sizeof(number));
    };
    const std::string length = bytesOf(std::uint64_t{bytes.size()});
    const std::filesystem::path path = std::filesystem::temp_directory_path() /
                                       ("loadline-fuzz.tfevents." + std::to_string(getpid()));
    std::ofstream(path, std::ios::binary) << length << bytesOf(logs::maskedCrc(length)) << bytes
                                          << bytesOf(logs::maskedCrc(bytes)) << bytes;
    Problems warnings;
    const Result<LossSet> set = readLossLogs(path, warnings);
    std::filesystem::remove(path);
    if (set) {
        requireSavable(projectWith(*set));
    }
}

void parseField(std::string_view bytes) {
    for (const FieldType type :
         {FieldType::Integer, FieldType::Real, FieldType::IntegerList, FieldType::RealList}) {
        const FieldSpec spec{.type = type, .unit = "ms", .shownScale = 1e3};
        const Result<Value> value =
            parseValue(spec, bytes, Units::Shown, bytes.size() % 2 == 0 ? '.' : ',');
        if (value && !checkedValue(spec, *value)) {
            throw std::logic_error("a value out of range was accepted");
        }
    }
}

} // namespace

const std::map<std::string, std::function<void(std::string_view)>>& parsers() {
    // Those with one function differ in their seeds, which lead the fuzzer to other readers.
    static const std::map<std::string, std::function<void(std::string_view)>> all{
        {"json", parseText},    {"tables", parseText},   {"logs", parseText},
        {"configs", parseText}, {"feeder", parseFeeder}, {"events", parseEvents},
        {"fields", parseField}, {"traces", parseTrace},  {"benchmarks", parseText}};
    return all;
}

} // namespace loadline::test
