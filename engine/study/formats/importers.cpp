#include "engine/study/formats/importers.h"

#include "engine/core/names.h"
#include "engine/study/filing.h"
#include "engine/study/formats/protocol.h"
#include "engine/study/formats/sacct.h"
#include "engine/study/formats/study_results.h"
#include "engine/study/items.h"

#include <filesystem>

namespace loadline {
namespace {

Match recogniseProtocol(const Source& source) {
    return surelyIf(isProtocol(source.json()));
}

Reading importProtocol(const Source& source, const ReadContext& context) {
    return readProtocol(source.json(), context.known, context.warnings);
}

std::string protocolIn(const std::string& folder) {
    return std::filesystem::path(folder) / "protocol.json";
}

/// The results wait in a study of their own until they are merged.
Result<Project> projectOf(const Result<study::Results>& results, const Source& source,
                          const ReadContext& context) {
    Project project;
    return results
        .and_then([&](const study::Results& read) {
            return study::addResults(project, read, {}, {source.name()}, context.warnings);
        })
        .map([&project](const ItemId&) { return project; });
}

Result<Changed> mergeResults(Project project, const Project& incoming,
                             const MergeContext& context) {
    const study::Results& results = incoming.list<Study>().front().results;
    const std::string home = study::homeOfSmokeTest(project, results).value_or(context.inView);
    return study::addResults(project, results, home, {context.path}, context.warnings)
        .map([&project](const ItemId& focus) { return Changed{std::move(project), focus}; });
}

std::vector<std::string> ledgerColumns() {
    return {"pair_id", "task_gpu_count", "state"};
}

std::vector<std::string> allocationColumns() {
    return {"pair_id", "allocation_seconds"};
}

Match recogniseLedger(const Source& source) {
    // A ledger without its GPU counts is recognised, so that the user is told what it lacks.
    return std::max(
        source.matchColumns(ledgerColumns()),
        possiblyIf(source.matchColumns({"pair_id", "state", "elapsed_seconds"}) != Match::No));
}

Reading importLedger(const Source& source, const ReadContext& context) {
    const auto table = source.tableWith(ledgerColumns());
    if (!table) {
        return failure(errorAt({source.name(), "task_gpu_count"}, phrase("This is missing."),
                               phrase("Add the column.")));
    }
    const auto read = [&](const HeadedTable& found) {
        return readLedger(found, !source.text()->text.ends_with('\n'), context.warnings);
    };
    return projectOf(table->and_then(read), source, context);
}

Match recogniseAllocations(const Source& source) {
    const Match match = source.matchColumns(allocationColumns());
    // A table of runs may repeat the seconds of each run's allocation.
    return source.matchColumns(ledgerColumns()) == Match::No ? match
                                                             : std::min(match, Match::Possibly);
}

Reading importAllocations(const Source& source, const ReadContext& context) {
    const auto table = source.tableWith(allocationColumns());
    return table ? projectOf(table->and_then(readAllocationTable), source, context) : Reading();
}

Reading importSacct(const Source& source, const ReadContext& context) {
    const auto results = readSacct(source, context.warnings);
    return results ? projectOf(*results, source, context) : Reading();
}

} // namespace

std::vector<Importer> studyImporters() {
    return {{.key = "protocol",
             .label = phrase("RLVRAMBench's protocol"),
             .recognise = recogniseProtocol,
             .read = importProtocol,
             .needsProject = true,
             .fileFor = protocolIn},
            {.key = "ledger",
             .label = phrase("a study's ledger"),
             .recognise = recogniseLedger,
             .read = importLedger,
             .stage = Stage::Results,
             .merge = mergeResults},
            {.key = "allocations",
             .label = phrase("a study's allocations"),
             .recognise = recogniseAllocations,
             .read = importAllocations,
             .stage = Stage::Accounting,
             .merge = mergeResults},
            {.key = "sacct",
             .label = phrase("sacct's output"),
             .recognise = recogniseSacct,
             .read = importSacct,
             .stage = Stage::Accounting,
             .merge = mergeResults}};
}

bool readsStudyResults(const std::string& key) {
    return std::ranges::any_of(studyImporters(), [&key](const Importer& importer) {
        return importer.key == key && importer.stage >= Stage::Results;
    });
}

} // namespace loadline
