#include "engine/loss/formats/importers.h"

#include "engine/core/names.h"
#include "engine/loss/curves.h"
#include "engine/loss/formats/log_rows.h"
#include "engine/loss/formats/loss_log.h"
#include "engine/loss/loss_edits.h"
#include "engine/project/model_importers.h"

#include <utility>

namespace loadline {
namespace {

/// Whether the path is an event file or a trainer's folder, which are not read as one text.
bool isLogAtPath(const Source& source) {
    return source.isOnDisk() && isSurelyLossLog(source.name());
}

Match recogniseLog(const Source& source) {
    if (isLogAtPath(source)) {
        return Match::Surely;
    }
    if (source.isFolder()) {
        return Match::Possibly;
    }
    if (!source.text() || source.startsAsProject()) {
        return Match::No;
    }
    return source.isLarge() && contains(lowered(source.head(20000)), "loss") ? Match::Surely
                                                                             : Match::Possibly;
}

/// A trainer's folder has its model's config beside its logs.
Result<Project> readLogsAt(const std::string& path, const ReadContext& context) {
    return readLossLogs(path, context.warnings, context.monitor).map([&path](LossSet set) {
        Project project = modelIn(path);
        project.list<LossSet>() = {std::move(set)};
        return project;
    });
}

Reading readLogText(const TextFile& file, const ReadContext& context) {
    std::optional<Result<LossSet>> set = readLossLog(file, context.warnings);
    if (!set || !*set) {
        return set ? failure(set->error()) : Reading();
    }
    // A log without a loss must at least have a curve, or any table would pass for a log.
    if (std::ranges::none_of((*set)->runs, [&context](const LossRun& run) {
            return loss::lossOf(run) ||
                   (context.isLastCandidate && run.series.front().steps.size() > 2);
        })) {
        return std::nullopt;
    }
    if (context.isRemapped) {
        // Following the file would bring its own headings back.
        for (LossRun& run : (*set)->runs) {
            run.source.clear();
        }
    }
    return projectWith(std::move(**set));
}

Reading readLog(const Source& source, const ReadContext& context) {
    if (isLogAtPath(source)) {
        return readLogsAt(source.name(), context);
    }
    if (!source.isFolder()) {
        return readLogText(*source.text(), context);
    }
    return readLogsAt(source.name(), context).map_error([&source](const Problems& problems) {
        Problems all = source.text().error();
        append(all, problems);
        return all;
    });
}

Result<Changed> mergeLog(Project project, Project incoming, const MergeContext& context) {
    LossSet set = std::move(incoming.list<LossSet>().front());
    incoming.list<LossSet>().clear();
    project = mergeInto(std::move(project), std::move(incoming)).project;
    const int earlierSets = countOf(project.list<LossSet>());
    const ItemId focus = loss::addRuns(project, std::move(set), context.inView);
    if (focus.index >= earlierSets) {
        giveWayToRivals(project, focus);
    }
    return Changed{std::move(project), focus};
}

TableKind logTable() {
    return {phrase("Training log"),
            {{"step", phrase("Step")},
             {"loss", phrase("Training loss")},
             {"val_loss", phrase("Validation loss")},
             {"learning_rate", phrase("Learning rate")},
             {"elapsed_s", phrase("Elapsed seconds")},
             {"step_time_s", phrase("Seconds per step")},
             {"tokens", phrase("Tokens so far")},
             {"run", phrase("Run")}}};
}

std::vector<std::string> scalingColumns() {
    return {"parameters", "tokens", "loss"};
}

Match recogniseScalingTable(const Source& source) {
    const Match match = source.matchColumns(scalingColumns());
    // A table that also has steps is a log.
    return match == Match::Surely && source.matchColumns({"step", "loss"}) == Match::Surely
               ? Match::No
               : match;
}

Result<Project> scalingLawOf(const HeadedTable& table, const Place& file, Problems& warnings) {
    ScalingLaw law{"Scaling law"};
    Problems problems;
    for (const TableRow& row : table.rows()) {
        if (!holds(std::array{"1", "true", "yes"}, lowered(table.cell(row, "outlier")))) {
            table.read(row, loss::scalingPointSchema(), law.points.emplace_back(), problems);
        }
    }
    if (const int outliers = countOf(table.rows()) - countOf(law.points); outliers > 0) {
        warnings.push_back(
            noteAt(file, phrase("Rows marked as outliers were left out: %1.", outliers)));
    }
    if (countOf(law.points) > logs::mostRuns) {
        return failure(errorAt(
            file, phrase("The list is over the count limit of %1 entries.", logs::mostRuns)));
    }
    if (!problems.empty()) {
        return failure(problems);
    }
    return projectWith(law);
}

Reading readScalingTable(const Source& source, const ReadContext& context) {
    const auto table = source.tableWith(scalingColumns());
    return table ? table->and_then([&](const HeadedTable& found) {
        return scalingLawOf(found, {source.name()}, context.warnings);
    })
                 : Reading();
}

TableKind scalingTable() {
    return {phrase("Scaling law"),
            {{"parameters", phrase("Parameters")},
             {"tokens", phrase("Tokens")},
             {"loss", phrase("Final loss")}}};
}

} // namespace

std::vector<Importer> lossImporters() {
    return {{.key = "training-log",
             .label = phrase("a training log"),
             .recognise = recogniseLog,
             .read = readLog,
             .reach = Reach::AnyText,
             .merge = mergeLog,
             .table = logTable()},
            {.key = "scaling-law",
             .label = phrase("the runs of a scaling law"),
             .recognise = recogniseScalingTable,
             .read = readScalingTable,
             .table = scalingTable()}};
}

} // namespace loadline
