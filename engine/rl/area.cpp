#include "engine/rl/area.h"

#include "engine/project/registry.h"
#include "engine/rl/evidence.h"
#include "engine/rl/formats/importers.h"
#include "engine/rl/formats/rl_request.h"
#include "engine/rl/sheets/sheets.h"

namespace loadline {
namespace {

using namespace rl;

Analysis jobAnalysis() {
    return {.kind = kindOf<RlJob>(),
            .sheet =
                [](Context& context, const PageRequest& page) {
                    return jobSheet(context.project, page.item.index, *predictorsOf(context),
                                    page.view);
                },
            .summary =
                [](Context& context, const ItemId& item) {
                    const Predictors& predictors = *predictorsOf(context);
                    return Summary{jobProblems(context.project, item.index, predictors),
                                   commitmentOf(context.project, item.index, predictors)};
                },
            .json =
                [](Context& context, const ItemId& item) {
                    return jobJson(context.project, item.index, *predictorsOf(context));
                },
            .listsInputs = true};
}

Analysis runSetAnalysis() {
    return {.kind = kindOf<RlRunSet>(),
            .sheet =
                [](Context& context, const PageRequest& page) {
                    return runSetSheet(context.project, page.item.index, page.item.child,
                                       *predictorsOf(context), page.view);
                },
            .summary =
                [](Context& context, const ItemId& item) {
                    return Summary{runSetProblems(context.project, item.index)};
                }};
}

Result<CommandAnswer> answerRl(Context& context, const JsonView& request,
                               const CommandOptions& options, Problems& warnings) {
    const Predictors& predictors = *predictorsOf(context);
    return readRlRequest(request, context.project, predictors.runs(), warnings)
        .map([&](const Setup& setup) -> CommandAnswer {
            const Plan plan = planOf(setup, predictors);
            if (!options.wantsSheet) {
                return {planJson(plan)};
            }
            Sheet sheet = setupSheet(plan, predictors, {});
            // The scores are the same for every request, and --scores has them.
            for (Section& section : sheet.sections) {
                section.tables.resize(std::min<std::size_t>(1, section.tables.size()));
            }
            return {.sheet = sheet};
        });
}

} // namespace

const std::shared_ptr<const Predictors>& rl::predictorsOf(Context& context) {
    return context.once(0, [&] { return predictorsFor(context.project, context.cache); });
}

void addRlArea(Registry& registry) {
    registry.add(rlImporters());
    registry.add(jobAnalysis());
    registry.add(runSetAnalysis());
    registry.addMenuGroup(
        {{"addRlJob", phrase("R&L Job"), kindOf<RlJob>(), {}, true, "tuneCurrent"},
         {"addRlRun", phrase("Measured RL Ru&n"), kindOf<RlRun>()}});
    registry.add(Starter{20, kindOf<RlJob>(), phrase("Start an RL Job"), phrase("Add an RL job"),
                         kindOf<RlJob>(), phrase("Plan RL on it")});
    registry.add(
        Command{.name = "rl",
                .help = "Predict the memory of GRPO with a colocated vLLM engine",
                .example = R"({"model": "Qwen2.5-7B", "gpu": "A100 40GB", "gpu_count": 4})",
                .run = answerRl});
}

} // namespace loadline
