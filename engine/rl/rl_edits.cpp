#include "engine/rl/rl_edits.h"

#include "engine/core/names.h"
#include "engine/project/items.h"
#include "engine/project/resources.h"

namespace loadline::rl {
namespace {

constexpr const char* usualRlModel = "Qwen/Qwen2.5-3B-Instruct";

} // namespace

Result<ItemId> addJob(Project& project, const std::string& model) {
    return findModel(model.empty() ? usualRlModel : model, project.models)
        .map([&project](const Model& found) {
            RlJob job{found.shortName() + " GRPO", holdModel(project, found)};
            const std::string gpu =
                project.allocations.empty() ? RlRun().gpu : project.allocations.front().gpu;
            job.allocation = allocate(project, gpu, Allocation().count);
            job.settings.steps = 100;
            return ItemId{kindOf<RlJob>(), appendNamed(project.list<RlJob>(), job)};
        });
}

ItemId addRun(Project& project, const ItemId& near) {
    const bool isInSet = exists(project, near) && near.owner().is<RlRunSet>();
    if (project.list<RlRunSet>().empty()) {
        project.list<RlRunSet>().push_back({"My RL runs"});
    }
    const int index = isInSet ? near.index : 0;
    std::vector<RlRun>& runs = project.list<RlRunSet>()[index].runs;
    RlRun run{"Run", usualRlModel};
    if (isInSet && !runs.empty()) {
        const RlRun& last = runs.back();
        run = {.name = run.name, .model = last.model, .gpu = last.gpu, .settings = last.settings};
    } else if (!project.list<RlJob>().empty()) {
        const RlJob& job =
            project.list<RlJob>()[exists(project, near) && near.is<RlJob>() ? near.index : 0];
        run = {.name = run.name,
               .model = job.model,
               .gpu = findNamed(project.allocations, job.allocation)->gpu,
               .settings = job.settings};
    }
    return {kindOf<RlRun>(), index, appendNamed(runs, run)};
}

std::vector<Edit> editsFor(const ItemId& job, const Settings& from, const Settings& to) {
    const Schema<Settings>& schema = settingsSchema();
    std::vector<Edit> edits;
    for (int field = 0; field < schema.size(); ++field) {
        if (schema.get(from, field) != schema.get(to, field)) {
            edits.push_back({job, schema.specs()[field].key, schema.get(to, field)});
        }
    }
    return edits;
}

} // namespace loadline::rl
