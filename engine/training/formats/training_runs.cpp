#include "engine/training/formats/training_runs.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/json_output.h"
#include "engine/io/table_input.h"
#include "engine/training/formats/train_request.h"
#include "engine/training/items.h"

namespace loadline {
namespace {

/// Adds the item, under another name if the list already has something else of that name.
template <class Item>
std::string hold(std::vector<Item>& list, Item item) {
    const auto isSame = [&item](Item other) {
        const bool isNamesake = other.name.starts_with(item.name);
        other.name = item.name;
        return isNamesake && other == item;
    };
    if (const auto twin = std::ranges::find_if(list, isSame); twin != list.end()) {
        return twin->name;
    }
    item.name = unusedName(item.name, namesOf(list));
    return list.emplace_back(item).name;
}

void addRun(Project& project, const training::Run& run) {
    const training::Setup& setup = run.setup;
    const std::string gpu =
        holds(builtInGpus(), setup.gpu) ? setup.gpu.name : hold(project.gpus, setup.gpu);
    RunSet wanted{.model = hold(project.models, setup.model),
                  .gpu = gpu,
                  .source = run.source,
                  .method = setup.method,
                  .fabric = setup.fabric,
                  .host = setup.host};
    auto set = std::ranges::find_if(project.list<RunSet>(), [&wanted](const RunSet& other) {
        return std::tie(other.model, other.gpu, other.source, other.method, other.fabric,
                        other.host) == std::tie(wanted.model, wanted.gpu, wanted.source,
                                                wanted.method, wanted.fabric, wanted.host);
    });
    if (set == project.list<RunSet>().end()) {
        wanted.name =
            unusedName(setup.model.shortName() + " on " + gpu, namesOf(project.list<RunSet>()));
        set = project.list<RunSet>().insert(set, wanted);
    }
    const auto gib = [&run](const std::optional<double>& bytes) {
        return bytes && !run.hasDoubtfulMemory ? std::optional(*bytes / bytesPerGib) : std::nullopt;
    };
    set->runs.push_back({"Run " + std::to_string(set->runs.size() + 1), setup.gpus, setup.batch,
                         run.measured.stepSeconds, gib(run.measured.allocated),
                         gib(run.measured.reserved), run.measured.ranOutOfMemory,
                         training::PartialLayout::exactly(run.layout)});
}

} // namespace

Result<Project> importTrainingRuns(const JsonView& json, const Project& known, Problems& warnings) {
    return readTrainingRuns(json, known.models, known.gpus, warnings)
        .map([](const std::vector<training::Run>& runs) {
            Project project;
            for (const training::Run& run : runs) {
                addRun(project, run);
            }
            return project;
        });
}

std::optional<Result<Project>> importTrainingTable(const TextTable& table, const Project& known,
                                                   Problems& warnings) {
    const auto header = std::ranges::find_if(table.rows, [](const TableRow& row) {
        return findColumn(row, {"seqlen", "numgpus", "globalbatch", "microbatch"}).has_value();
    });
    if (header == table.rows.end()) {
        return std::nullopt;
    }
    Json runs = Json::array();
    std::vector<int> lines;
    for (const TableRow& row : std::span(header + 1, table.rows.end())) {
        if (isRemark(row, *header)) {
            continue;
        }
        Json run = Json::object();
        for (std::size_t i = 0; i < std::min(row.cells.size(), header->cells.size()); ++i) {
            if (const std::string& cell = row.cells[i];
                !cell.empty() && !header->cells[i].empty()) {
                const std::optional<double> number = parseNumber(cell, table.decimalMark);
                run.add(header->cells[i], number ? Json(*number) : Json(cell));
            }
        }
        runs.push(run);
        lines.push_back(row.line);
    }
    const Result<JsonView> json = parseJson({table.name, runs.dump()});
    if (!json || !isTrainingRunsFile(*json)) {
        return std::nullopt;
    }
    // A table's reader knows its rows by their lines, and not as "[3]".
    const auto byLine = [&lines](Problems problems) {
        for (Problem& problem : problems) {
            std::string& field = problem.place.field;
            if (field.starts_with('[')) {
                problem.place.line = lines.at(std::stoul(field.substr(1)));
                field.erase(0, field.find(']') + 2);
            }
        }
        return problems;
    };
    Problems notes;
    Result<Project> project = importTrainingRuns(*json, known, notes).map_error(byLine);
    append(warnings, byLine(notes));
    return project;
}

} // namespace loadline
