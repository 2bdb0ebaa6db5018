#include "engine/decision/area.h"

#include "engine/core/numbers.h"
#include "engine/decision/decision_edits.h"
#include "engine/decision/formats/compare_request.h"
#include "engine/decision/pilot_runs.h"
#include "engine/decision/sheets/sheets.h"
#include "engine/project/offer_report.h"
#include "engine/project/registry.h"
#include "engine/training/area.h"
#include "engine/training/formats/train_request.h"

namespace loadline {
namespace {

using namespace decision;

const Options& optionsIn(Context& context, const Owner& owner) {
    return context.once(owner.item.index, [&] {
        const training::Tuner& tuner = training::tunerOf(context);
        const training::Plan plan =
            planJob(context.project, jobOf(context.project, owner.decision()).index, tuner,
                    context.monitor, training::Purpose::BestLayout);
        return optionsOf(context.project, owner.decision(), plan, tuner, context.monitor);
    });
}

std::vector<Finding> inputProblems(const Owner& owner) {
    std::vector<Finding> problems =
        offerProblems(owner.project, owner.offer(0), owner.decision().gpus);
    const training::Batch& batch =
        owner.project.list<TrainingJob>()[jobOf(owner.project, owner.decision()).index].batch;
    if (batch.lengths.empty() && batch.meanLength > batch.sequenceLength) {
        problems.push_back(
            {Tone::Warning,
             phrase(
                 "The mean length is above the sequence length, so examples are cut to %1 tokens.",
                 grouped(batch.sequenceLength)),
             {},
             owner.item,
             "seq_len",
             phrase("Examples are cut")});
    }
    return problems;
}

Summary summaryOf(Context& context, const ItemId& item) {
    const Owner owner{context.project, item};
    std::vector<Finding> problems = inputProblems(owner);
    const Options& options = optionsIn(context, owner);
    if (Finding verdict = findingsOf(options, recommend(options), nullptr).front();
        verdict.tone == Tone::Bad) {
        verdict.text = phrase("%1: %2", owner.decision().name, verdict.text);
        verdict.item = item;
        problems.push_back(std::move(verdict));
    }
    return {problems};
}

Sheet sheetOf(Context& context, const PageRequest& page) {
    const Owner owner{context.project, page.item.owner()};
    Sheet sheet =
        optionsSheet(optionsIn(context, owner), &owner, training::tunerOf(context), page.view);
    const std::vector<Finding> problems = inputProblems(owner);
    sheet.findings.insert(sheet.findings.begin() + 1, problems.begin(), problems.end());
    return sheet;
}

Json jsonOf(Context& context, const ItemId& item) {
    const Owner owner{context.project, item};
    const Options& options = optionsIn(context, owner);
    std::vector<Json> requests;
    requests.reserve(options.all.size());
    for (const Option& option : options.all) {
        requests.push_back(option.best ? requestJson(option.setup, option.best->layout) : Json());
    }
    return optionsJson(options, requests).add("name", owner.decision().name);
}

Result<CommandAnswer> answerCompare(Context& context, const JsonView& json,
                                    const CommandOptions& options, Problems& warnings) {
    const training::Tuner& tuner = training::tunerOf(context);
    return compareRequest(json, context.project, tuner, context.monitor, warnings)
        .map([&](const Compared& compared) {
            return options.wantsSheet
                       ? CommandAnswer{.sheet = optionsSheet(compared.options, nullptr, tuner)}
                       : CommandAnswer{optionsJson(compared.options, compared.requests)};
        });
}

void offerDecision(Context& context, const ItemId& item, Sheet& sheet) {
    const std::string& job = context.project.list<TrainingJob>()[item.index].name;
    const std::vector<Decision>& decisions = context.project.list<Decision>();
    const auto remark = std::ranges::find(sheet.findings, Tone::Plain, &Finding::tone);
    if (remark != sheet.findings.end() && remark->fixes.empty() &&
        std::ranges::find(decisions, job, &Decision::job) == decisions.end()) {
        remark->fixes = {{phrase("Choose GPUs"), {}, {{kindOf<Decision>(), ""}}}};
    }
}

} // namespace

void addDecisionArea(Registry& registry) {
    registry.add(Analysis{.kind = kindOf<Decision>(),
                          .sheet = sheetOf,
                          .summary = summaryOf,
                          .json = jsonOf,
                          .report = reportWithoutOffers,
                          .listsInputs = true});
    registry.follow("training-log", addPilotRun);
    registry.add(PageAddition{kindOf<TrainingJob>(), offerDecision});
    registry.addMenuGroup(
        {{"addDecision", phrase("GPU C&hoice for Fine-Tuning"), kindOf<Decision>()}});
    registry.add(Starter{5,
                         kindOf<Decision>(),
                         {},
                         phrase("Choose GPUs to fine-tune"),
                         kindOf<Decision>(),
                         phrase("Choose GPUs to fine-tune it")});
    registry.add(Command{
        .name = "compare",
        .help = "Compare GPU types, counts and methods for a training job, and recommend one",
        .example =
            R"({"model": "Qwen3-8B", "task": "lora", "examples": 52000, "global_batch": 32, "gpus": [{"gpu": "H100", "price_per_hour": 2.5}], "gpu_counts": [2, 4]})",
        .run = answerCompare});
}

} // namespace loadline
