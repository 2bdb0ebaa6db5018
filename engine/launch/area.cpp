#include "engine/launch/area.h"

#include "engine/decision/decision_edits.h"
#include "engine/launch/config_jobs.h"
#include "engine/launch/config_sheet.h"
#include "engine/launch/formats/importers.h"
#include "engine/launch/launch_section.h"
#include "engine/project/registry.h"
#include "engine/rl/plan.h"
#include "engine/training/area.h"
#include "engine/training/frameworks.h"
#include "engine/training/plan.h"

namespace loadline {
namespace {

using namespace launch;

Fix saveButton() {
    return {.label = phrase("Save Launch Files…"), .action = saveLaunchAction};
}

void addAssumptions(const Project& project, const ItemId& job, Sheet& sheet) {
    const std::vector<Finding> findings = assumptionFindings(project, job);
    sheet.findings.insert(sheet.findings.begin() + (sheet.findings.empty() ? 0 : 1),
                          findings.begin(), findings.end());
}

void addToTrainingJob(Context& context, const ItemId& job, Sheet& sheet) {
    const Project& project = context.project;
    addAssumptions(project, job, sheet);
    const training::Plan plan =
        planJob(project, job.index, training::tunerOf(context), context.monitor);
    // Megatron's command stands beside its layouts already.
    const bool hasCommand =
        traitsOf(plan.setup.method.framework).isStrict && configOf(project, job) == nullptr;
    if (!plan.isUsable() || hasCommand || context.isStopped()) {
        return;
    }
    Section section = launchSection(project, plan.job, plan.setup, plan.best->layout);
    if (!section.snippets.empty()) {
        section.action = saveButton();
        sheet.sections.push_back(std::move(section));
    }
}

void addToRlJob(Context& context, const ItemId& job, Sheet& sheet) {
    const Project& project = context.project;
    addAssumptions(project, job, sheet);
    const auto section = std::ranges::find(sheet.sections, "verl", &Section::key);
    if (section == sheet.sections.end() || section->isDeferred) {
        return;
    }
    const rl::Setup setup = rl::setupOf(project, project.list<RlJob>()[job.index]).value();
    if (const Result<Launch> launch = launchOf(setup)) {
        addChanges(*section, project, job, *launch, Goal(setup));
        section->action = saveButton();
    }
}

/// A recommendation offers to be used for its job until it is. The next step is to launch it.
void addToDecision(Context& /*context*/, const ItemId& /*decision*/, Sheet& sheet) {
    const bool recommends = !sheet.figures.empty();
    if (recommends && sheet.findings.front().fixes.empty()) {
        sheet.findings.front().fixes = {saveButton()};
    }
}

void addToModel(Context& context, const ItemId& model, Sheet& sheet) {
    std::ranges::copy(waitingFindings(context.project, context.project.models[model.index].name),
                      std::back_inserter(sheet.findings));
}

} // namespace

Result<Launch> launch::launchOf(const Project& project, const ItemId& job,
                                const training::Tuner& tuner) {
    if (job.is<RlJob>()) {
        return rl::setupOf(project, project.list<RlJob>()[job.index])
            .and_then([](const rl::Setup& setup) { return launchOf(setup); });
    }
    const int index = job.is<Decision>()
                          ? decision::jobOf(project, project.list<Decision>()[job.index]).index
                          : job.index;
    const training::Plan plan = planJob(project, index, tuner);
    if (!plan.best) {
        return failure(plan.obstruction->problem);
    }
    return nearestLaunch(settledJob(project, plan.job, plan.setup, plan.best->layout));
}

bool launch::canBeLaunched(const ItemId& item) {
    return item.is<Decision>() || item.is<TrainingJob>() || item.is<RlJob>();
}

void addLaunchArea(Registry& registry) {
    registry.add(launchImporters());
    registry.add(Analysis{kindOf<LaunchConfig>(), [](Context& context, const PageRequest& page) {
                              return configSheet(context.project, page.item.index);
                          }});
    registry.add(PageAddition{kindOf<TrainingJob>(), addToTrainingJob});
    registry.add(PageAddition{kindOf<RlJob>(), addToRlJob});
    registry.add(PageAddition{kindOf<Decision>(), addToDecision});
    registry.add(PageAddition{kindOf<Model>(), addToModel});
}

} // namespace loadline
