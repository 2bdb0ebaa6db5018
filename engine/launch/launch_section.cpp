#include "engine/launch/launch_section.h"

#include "engine/launch/config_jobs.h"
#include "engine/project/items.h"

namespace loadline::launch {
namespace {

ItemId idOf(const Project& project, const TrainingJob& job) {
    const std::vector<TrainingJob>& jobs = project.list<TrainingJob>();
    return {kindOf<TrainingJob>(),
            static_cast<int>(std::ranges::find(jobs, job.name, &TrainingJob::name) - jobs.begin())};
}

Section emptySection() {
    return {.key = "launch", .title = phrase("Launch")};
}

} // namespace

Section launchSection(const Launch& launch) {
    Section section = emptySection();
    section.notes = {sentences(
        {phrase("Written for %1 %2.", labelOf(launch.tool), launch.release), launch.instructions})};
    for (const Problem& warning : launch.warnings) {
        section.notes.push_back(warning.message);
    }
    for (const File& file : launch.configs) {
        section.snippets.push_back({file.name, trimmed(file.text)});
    }
    section.snippets.push_back({phrase("The command, to run on each node"), launch.command});
    return section;
}

SettledJob settledJob(const Project& project, const TrainingJob& job, const training::Setup& setup,
                      const training::Layout& layout) {
    const ItemId id = idOf(project, job);
    const bool isOpen = exists(project, id) && configOf(project, id) != nullptr &&
                        job.tokens == TrainingJob().tokens;
    return {setup, layout, isOpen ? std::nullopt : std::optional(job.tokens)};
}

Section launchSection(const Project& project, const TrainingJob& job, const training::Setup& setup,
                      const training::Layout& layout) {
    const SettledJob settled = settledJob(project, job, setup, layout);
    const Result<Launch> launch = nearestLaunch(settled);
    if (!launch) {
        Section section = emptySection();
        section.notes = {sentences({launch.error().front().message, launch.error().front().fix})};
        return section;
    }
    Section section = launchSection(*launch);
    if (const ItemId id = idOf(project, job); exists(project, id)) {
        addChanges(section, project, id, *launch, Goal(settled));
    }
    return section;
}

void addChanges(Section& section, const Project& project, const ItemId& job, const Launch& launch,
                Goal goal) {
    const LaunchConfig* own = configOf(project, job);
    if (own == nullptr || own->tool != launch.tool || !interpret(own->config())) {
        return;
    }
    // The files may know the model by a path, and the run's length by its data.
    const Value model = storeOf(job.kind).get(project, job, fieldNaming(job.kind, kindOf<Model>()));
    if (model == Value(own->model)) {
        goal.ignore("model");
    }
    for (const FieldState& field : assumedFields(project, job)) {
        if (field.spec.key == "total_training_steps") {
            goal.ignore(field.spec.key);
        }
    }
    const Changes changes = changesBetween(own->config(), configOf(launch).value(), goal);
    if (changes.lines.empty()) {
        section.notes.insert(section.notes.begin(),
                             phrase("%1 needs no change to run this job.", own->name));
    } else {
        section.snippets.insert(
            section.snippets.begin(),
            {phrase("The lines to change in your own files"), changesText(changes, own->config())});
    }
}

} // namespace loadline::launch
