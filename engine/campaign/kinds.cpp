#include "engine/campaign/calendar.h"
#include "engine/campaign/campaign_edits.h"
#include "engine/campaign/project_work.h"
#include "engine/fleet/fleet.h"
#include "engine/project/described_kind.h"
#include "engine/project/items.h"
#include "engine/study/items.h"

namespace loadline {
namespace {

using namespace campaign;

const CampaignTask& taskAt(const Project& project, const ItemId& item) {
    return project.list<Campaign>()[item.index].tasks[item.child];
}

Problems checkCampaign(const Project& project, const ItemId& item) {
    const Campaign& own = project.list<Campaign>()[item.index];
    Problems problems;
    for (const auto& [key, date] : {std::pair("start", own.start), {"today", own.today}}) {
        if (!date.empty() && !momentIn(date)) {
            problems.push_back(fieldError(key, phrase("“%1” is not a date.", date),
                                          phrase("Write it as %1.", "2027-03-14")));
        }
    }
    if (countOf(own.tasks) > mostJobs) {
        problems.push_back(fieldError("tasks", tooLargeText()));
    }
    return problems;
}

Problems checkTask(const Project& project, const ItemId& item) {
    if (!contains(taskAt(project, item).name, ";")) {
        return {};
    }
    return {fieldError(
        "name", phrase("Semicolons separate the names of tasks, so a name cannot contain one."),
        phrase("Choose another."))};
}

void hideIdleFields(const Project& project, const ItemId& item, std::vector<FieldState>& fields) {
    const CampaignTask& task = taskAt(project, item);
    const ItemId runs = itemRunBy(project, item);
    const bool isBlock = runs.kind == nullptr;
    const bool isJob = !runs.is<Study>() && !runs.is<Fleet>();
    const bool isSweep = isJob && !task.sweep.parameters.empty();
    const bool isHalving = isSweep && task.sweep.kind == SweepKind::Halving;
    const bool resumes = isJob && task.recovery.resumes;
    for (const auto& [key, applies] : {std::pair("hours", isBlock || runs.is<Fleet>()),
                                       {"num_gpus", isBlock},
                                       {"allocation", isBlock},
                                       {"pick_gpus", isJob && !isBlock && !isHalving},
                                       {"pick_allocation", isJob && !isBlock && !isHalving},
                                       {"sweep", isJob},
                                       {"search", isSweep},
                                       {"samples", isSweep && task.sweep.kind != SweepKind::Grid},
                                       {"reduction", isHalving},
                                       {"resumes", isJob},
                                       {"checkpoint_s", resumes},
                                       {"restart_s", isJob},
                                       {"checkpoint_interval_s", resumes},
                                       {"command", !runs.is<Study>()}}) {
        fieldNamed(fields, key).applies = applies;
    }
}

Mention modelsInSweep(const ItemId& item, std::vector<Entry> parameters) {
    const auto models = std::ranges::find(parameters, "model", &Entry::key);
    const std::string listed = models == parameters.end() ? "" : models->value;
    const auto textWith = [parameters](const std::vector<std::string>& names) {
        std::vector<std::string> parts;
        parts.reserve(parameters.size());
        for (const auto& [key, values] : parameters) {
            // The last comma keeps a lone name with spaces in one piece.
            parts.push_back(
                key + " = " +
                (key == "model" ? joined(names, ", ") + (names.size() == 1 ? "," : "") : values));
        }
        return joined(parts, "; ");
    };
    std::vector<std::string> names = splitAt(listed, contains(listed, ",") ? ',' : ' ');
    std::erase(names, "");
    return {item, "sweep", {{kindOf<Model>}, Link::Lookup}, names, textWith};
}

std::vector<Mention> mentionsInTask(const Project& project, const ItemId& item,
                                    const Kind* target) {
    const CampaignTask& task = taskAt(project, item);
    if (target == kindOf<Model>()) {
        return {modelsInSweep(item,
                              parametersIn(task.sweep.parameters).value_or(std::vector<Entry>()))};
    }
    if (target != item.kind) {
        return {};
    }
    return {{item,
             "after",
             {{kindOf<CampaignTask>}},
             namesAfter(task, project.list<Campaign>()[item.index]),
             [](const std::vector<std::string>& names) { return joined(names, "; "); }}};
}

/// A copy must not pass for the original in Slurm.
void startAfresh(Project& project, const ItemId& copy) {
    Campaign& own = project.list<Campaign>()[copy.index];
    (copy.isPart() ? own.tasks[copy.child].id : own.id).clear();
    if (!copy.isPart()) {
        own.records.clear();
    }
}

Result<void> keepRecords(Project& project, const ItemId& whatIf, const ItemId& original) {
    Campaign& adopted = project.list<Campaign>()[whatIf.index];
    const Campaign& old = project.list<Campaign>()[original.index];
    adopted.id = old.id;
    adopted.records = old.records;
    return {};
}

} // namespace

template <>
const Kind* kindOf<Campaign>() {
    static const DescribedKind<Campaign> described(
        {.key = "campaigns",
         .singular = phrase("Campaign"),
         .plural = phrase("Campaigns"),
         .icon = "calendar3-range",
         .order = 50,
         .parts = {kindOf<CampaignTask>}},
        campaignSchema(),
        {.add = addCampaign,
         .edit = editCampaign,
         .check = checkCampaign,
         .refineFields = addGrantFields,
         .afterCopying = startAfresh,
         .beforeAdopting = keepRecords,
         .prominence = [](const Project&, const ItemId&) { return 2; }},
        {attachRows("records", &Campaign::records, recordSchema())});
    return described.kind();
}

template <>
const Kind* kindOf<CampaignTask>() {
    static const DescribedKind<CampaignTask, &Campaign::tasks> described(
        {.key = "tasks",
         .singular = phrase("Campaign task"),
         .plural = phrase("Campaign tasks"),
         .icon = "check2-square"},
        campaignTaskSchema(),
        {.add = addTask,
         .check = checkTask,
         .refineFields = hideIdleFields,
         .isNamedByOthers = true,
         .mentions = mentionsInTask,
         .afterCopying = startAfresh});
    return described.kind();
}

} // namespace loadline
