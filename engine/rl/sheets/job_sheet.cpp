#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/project/commitment.h"
#include "engine/rl/overrides.h"
#include "engine/rl/remedies.h"
#include "engine/rl/rl_edits.h"
#include "engine/rl/sheets/parts.h"
#include <cmath>
#include <utility>

namespace loadline::rl {
namespace {

Text hardwareOf(const Setup& setup) {
    return phrase("%1 × %2", grouped(setup.settings.gpus), setup.gpu.name);
}

Text whyItFails(const Plan& plan) {
    const Prediction& found = plan.prediction;
    const PhaseMemory& held = found.at(found.decisive);
    if (found.starvesEngine) {
        return phrase("vLLM cannot start: it needs %1, but its memory fraction gives it only %2.",
                      inGib(leastEngineMib(plan.setup)), inGib(found.at(Phase::StartUp).engine));
    }
    if (found.decisive == Phase::StartUp) {
        return phrase("Start-up runs out of memory (OOM): vLLM asks for %1, but only %2 is free "
                      "beside the actor.",
                      inGib(held.engine),
                      inGib(std::max(0.0, plan.setup.cudaMib() - held.total() + held.engine)));
    }
    return phrase("The %1 phase runs out of memory (OOM): it needs %2 on a GPU that has %3.",
                  labelOf(found.decisive), inGib(held.total()),
                  gibibytes(plan.setup.gpu.memoryGib * bytesPerGib));
}

Text whyItIsTight(const Plan& plan) {
    const Prediction& found = plan.prediction;
    if (const Observation* run = found.failedRun) {
        if (run->peakMib) {
            return phrase(
                "Your run “%1” peaked at %2, so this job may also exceed the safe limit of %3.",
                run->id, inGib(*run->peakMib), inGib(plan.setup.limitMib));
        }
        return run->label == Label::MemoryFailure
                   ? phrase("Your run “%1” should have needed no more memory than this job, but "
                            "ran out of it.",
                            run->id)
                   : phrase("Your run “%1” should have needed no more memory than this job, but "
                            "exceeded the safe limit.",
                            run->id);
    }
    if (found.label == Label::MemoryFailure) {
        return sentences({phrase("OOM is more likely than not."), whyItFails(plan)});
    }
    if (found.at(Phase::StartUp).engine < leastEngineMib(plan.setup) + leastSpareMib) {
        return phrase("vLLM's memory fraction leaves hardly any room for the KV cache.");
    }
    if (found.label == Label::WithinMargin && found.riskiest != found.decisive &&
        found.peakMib.high > plan.setup.limitMib) {
        return phrase("%1 should take %2, but may reach %3 and exceed the safe limit of %4.",
                      labelOf(found.riskiest), inGib(found.at(found.riskiest).total()),
                      inGib(found.peakMib.high), inGib(plan.setup.limitMib));
    }
    return found.label == Label::AboveMargin
               ? phrase("%1 peaks at %2, above the safe limit of %3.", labelOf(found.decisive),
                        inGib(found.peakMib.value), inGib(plan.setup.limitMib))
               : phrase("%1 peaks at %2, and may exceed the safe limit of %3.",
                        labelOf(found.decisive), inGib(found.peakMib.value),
                        inGib(plan.setup.limitMib));
}

Finding verdictOf(const Plan& plan) {
    const Prediction& found = plan.prediction;
    const Text hardware = hardwareOf(plan.setup);
    if (found.rejection) {
        const Problem& problem = found.rejection->problem;
        return {Tone::Bad,
                sentences({phrase("verl would refuse it."), problem.message, problem.fix}),
                {},
                {},
                problem.place.field,
                problem.message};
    }
    if (found.verdict == Verdict::Fits) {
        return {Tone::Good, phrase("It fits on %1. %2 needs the most memory: %3 of each GPU's %4.",
                                   hardware, labelOf(found.decisive), inGib(found.peakMib.value),
                                   gibibytes(plan.setup.gpu.memoryGib * bytesPerGib))};
    }
    return {toneOf(found.verdict),
            found.verdict == Verdict::Tight
                ? sentences({phrase("Memory is tight on %1.", hardware), whyItIsTight(plan)})
                : sentences({phrase("It does not fit on %1.", hardware), whyItFails(plan)})};
}

std::vector<Figure> figuresOf(const Plan& plan) {
    const Prediction& found = plan.prediction;
    const double room = plan.setup.limitMib - found.peakMib.value;
    const Tone tone = found.verdict == Verdict::DoesNotFit ? Tone::Bad : Tone::Plain;
    std::vector<Figure> figures{
        {"peak_memory", phrase("Peak memory"), inGib(found.peakMib.value), found.peakMib.value,
         rangeText(found.peakMib, 1.0 / 1024), tone},
        {room >= 0 ? "room" : "excess",
         room >= 0 ? phrase("Memory headroom") : phrase("Over the safe limit"),
         inGib(std::abs(room)), std::abs(room),
         phrase("safe limit %1", inGib(plan.setup.limitMib))}};
    const Estimate host = hostPeakGib(plan.setup);
    figures.push_back({"host_memory", phrase("Host memory"), gibibytes(host.value * bytesPerGib),
                       host.value, rangeText(host)});
    if (plan.time) {
        const Estimate step = plan.time->total();
        figures.push_back({"step_time", phrase("Step time"), wallTime(step.value), step.value,
                           phrase("%1 to %2", wallTime(step.low), wallTime(step.high))});
    }
    return figures;
}

Section timeSection(const Plan& plan) {
    const StepTime& time = *plan.time;
    Chart chart{"step", phrase("One step"), {phrase("Seconds")}};
    Series bars{{}, Mark::Bars};
    Table table{{}, {phrase("Phase"), phrase("Time"), phrase("Share\n%")}};
    for (const auto& [label, seconds] : {std::pair{labelOf(Phase::Generation), time.generation},
                                         {phrase("Old log-probs"), time.oldLogProb},
                                         {phrase("Reference log-probs"), time.reference},
                                         {labelOf(Phase::Update), time.update},
                                         {labelOf(Phase::WeightSync), time.sync}}) {
        bars.points.push_back({seconds, exactly(countOf(bars.points))});
        chart.y.categories.push_back(label);
        table.rows.push_back({{{label},
                               {duration(seconds), seconds},
                               numberCell(100 * seconds / time.total().value)}});
    }
    chart.series = {bars};
    const Settings& settings = plan.setup.settings;
    return {.key = "time",
            .title = phrase("Time"),
            .notes = {sentences(
                {phrase("The rollout lasts until the longest response ends, after %1 tokens; the "
                        "mean is %2.",
                        grouped(time.longestResponse), grouped(settings.responseTokens())),
                 settings.isLora() && !settings.summonsByLayer
                     ? phrase("Published runs with layered summon synced about ten times as fast.")
                     : Text(),
                 time.anchors > 0
                     ? counted(time.anchors, "Scaled to %1 timed run of yours on this GPU type.",
                               "Scaled to %1 timed runs of yours on this GPU type.")
                     : phrase("Rewards, validation and saving are left out. Add one measured step "
                              "time to calibrate this.")})},
            .charts = {chart},
            .tables = {table}};
}

Fix fixOf(const Remedy& remedy, const Plan& plan, const ItemId& job) {
    const int gpus = remedy.setup.settings.gpus;
    return {phrase("Use %1", Text::join({gpus == plan.setup.settings.gpus ? Text() : gpuCount(gpus),
                                         remedy.label},
                                        ", ")),
            editsFor(job, plan.setup.settings, remedy.setup.settings)};
}

Section fixSection(const Plan& plan, const std::vector<Remedy>& remedies,
                   const Predictors& predictors, const std::optional<ItemId>& job) {
    Table table{{},
                {phrase("GPUs"), phrase("With"), phrase("Verdict"), phrase("Peak\nGiB"),
                 phrase("Step time")}};
    for (const Remedy& remedy : remedies) {
        const std::optional<StepTime> time = stepTimeOf(remedy.setup, predictors.runs());
        Row row{{countCell(remedy.setup.settings.gpus),
                 {remedy.label.empty() ? phrase("no other change") : remedy.label},
                 verdictCell(remedy.verdict),
                 gibCell(remedy.peakMib),
                 time ? Cell{duration(time->total().value), time->total().value}
                      : numberCell(std::nullopt, 1)}};
        if (job) {
            row.action = fixOf(remedy, plan, *job);
        }
        table.rows.push_back(row);
    }
    Section section{.key = "fixes", .title = phrase("Fixes"), .tables = {table}};
    if (remedies.front().setup.settings.gpus != plan.setup.settings.gpus) {
        section.notes = {phrase("No small set of changes makes it fit on %1.",
                                gpuCount(plan.setup.settings.gpus))};
    }
    return section;
}

/// Returns the mildest remedy that fits on each GPU count.
std::vector<Fix> firstFixes(const std::vector<Remedy>& remedies, const Plan& plan,
                            const ItemId& job) {
    std::vector<Fix> fixes;
    int gpus = 0;
    for (const Remedy& remedy : remedies) {
        if (remedy.verdict == Verdict::Fits && remedy.setup.settings.gpus != gpus) {
            gpus = remedy.setup.settings.gpus;
            fixes.push_back(fixOf(remedy, plan, job));
        }
    }
    return fixes;
}

Section verlSection(const Setup& setup) {
    return {.key = "verl",
            .title = "verl",
            .notes = {phrase("verl picks its reward by each row's data_source. For a reward of "
                             "your own, add reward.custom_reward_function.path.")},
            .snippets = {{phrase("For verl 0.9.1; fill in your paths"), verlCommand(setup)}}};
}

std::vector<Text> assumptionsOf(const Plan& plan) {
    std::vector<Text> notes{
        phrase(
            "A peak is what nvidia-smi shows on the fullest GPU, so it includes about 0.5 GiB that "
            "the driver holds outside the GPU's capacity. A job fits if the top of its range, and "
            "its estimate plus 1 GiB, stay under the safe limit that the memory margin leaves."),
        evidenceCredit()};
    if (!plan.prediction.gaps.empty()) {
        notes.push_back(
            phrase("For settings that no measured run covers, the range is three times as wide, "
                   "and allows for 50% more activations. That is a judgement, not a fit."));
    }
    if (plan.prediction.at(Phase::StartUp).surplus > 0) {
        notes.push_back(
            phrase("The surplus memory is uncertain. One 7B model used 43% to 71% more than its "
                   "shards, perhaps because of its size or its untied embeddings."));
    }
    if (plan.prediction.at(Phase::Update).cached > 0) {
        notes.push_back(phrase("In measured full fine-tuning runs, PyTorch cached memory where "
                               "there was room, and ran without it elsewhere."));
    }
    if (!plan.setup.settings.knowsLengths()) {
        notes.push_back(
            phrase("Sequences are taken to have %1 tokens on average, and the range allows for up "
                   "to 85% of the max length. Enter the mean lengths to narrow it.",
                   grouped(plan.setup.settings.tokensPerSequence())));
    }
    notes.push_back(phrase("Host memory is per node, and is based on three runs of one model."));
    return notes;
}

Finding located(Finding finding, int index) {
    finding.item = {kindOf<RlJob>(), index};
    return finding;
}

Finding findingOf(const Problem& problem, int index) {
    return located({problem.severity == Severity::Error ? Tone::Bad : Tone::Warning,
                    sentences({problem.message, problem.fix}),
                    {},
                    {},
                    problem.place.field,
                    problem.message},
                   index);
}

Section timeTab(const Plan& plan, const std::optional<ItemId>& job) {
    Section section = timeSection(plan);
    if (job && plan.time->anchors == 0) {
        section.action = {phrase("Add a measured run"), {}, {{kindOf<RlRun>(), ""}}};
    }
    return section;
}

Commitment commitmentAt(const Project& project, int index, const std::optional<StepTime>& time) {
    const RlJob& job = project.list<RlJob>()[index];
    return loadline::commitmentOf(
        project, {kindOf<RlJob>(), index}, job.allocation, job.caps, job.settings.gpus,
        time ? std::optional(job.settings.steps * time->total().value) : std::nullopt);
}

std::optional<Finding> hostFinding(const Setup& setup) {
    const Estimate host = hostPeakGib(setup);
    const std::optional<double>& available = setup.settings.hostMemoryGib;
    if (!available || host.value <= *available) {
        return std::nullopt;
    }
    return Finding{
        .tone = host.low > *available ? Tone::Bad : Tone::Warning,
        .text = phrase("The host may run out of memory: the job takes about %1 of its %2.",
                       gibibytes(host.value * bytesPerGib), gibibytes(*available * bytesPerGib)),
        .field = "host_memory_gib"};
}

/// Returns a job's problems other than memory.
std::vector<Finding> sideFindings(const Project& project, int index, const Plan& plan) {
    return jobLimitFindings(project, commitmentAt(project, index, plan.time), "gpu_count");
}

} // namespace

Sheet setupSheet(const Plan& plan, const Predictors& predictors, const std::optional<ItemId>& job,
                 const View& view) {
    const Settings& settings = plan.setup.settings;
    Sheet sheet{plan.setup.model.shortName(),
                Text::join({"GRPO",
                            settings.loraRank > 0 ? phrase("LoRA of rank %1", settings.loraRank)
                                                  : phrase("full fine-tuning"),
                            phrase("verl with FSDP and vLLM")},
                           " · "),
                plan.prediction.basis(),
                {verdictOf(plan)},
                figuresOf(plan),
                {},
                assumptionsOf(plan)};
    std::vector<Tab> tabs{
        {"memory", phrase("Memory"), [&] { return memorySection(plan); }},
        {"what_fits", phrase("What fits"), [&] { return mapSection(plan, predictors); }}};
    const std::optional<Rejection>& rejection = plan.prediction.rejection;
    if (plan.prediction.verdict != Verdict::Fits && (!rejection || rejection->mended)) {
        const std::vector<Remedy> remedies = remediesFor(plan.setup, predictors);
        if (remedies.empty()) {
            sheet.findings.push_back(
                {Tone::Plain,
                 phrase("No small set of changes makes it fit. Choose a larger GPU type.")});
        } else {
            tabs.push_back({"fixes", phrase("Fixes"),
                            [&, remedies] { return fixSection(plan, remedies, predictors, job); }});
        }
        if (job) {
            std::vector<Fix>& fixes = sheet.findings[0].fixes = firstFixes(remedies, plan, *job);
            if (rejection && fixes.empty()) {
                fixes = {{phrase("Use %1", rejection->change),
                          editsFor(*job, settings, *rejection->mended)}};
            }
        }
    }
    if (const std::optional<Finding> host = hostFinding(plan.setup)) {
        sheet.findings.push_back(*host);
    }
    std::vector<Text> gaps;
    std::ranges::transform(plan.prediction.gaps, std::back_inserter(gaps),
                           [](Gap gap) { return describe(gap); });
    if (!gaps.empty()) {
        sheet.findings.push_back(
            {Tone::Plain, phrase("No completed run covers %1.", Text::join(gaps, "; "))});
    }
    tabs.push_back(
        {"predictors", phrase("Predictors"), [&] { return predictorSection(predictors, &plan); }});
    if (plan.time) {
        tabs.push_back({"time", phrase("Time"), [&] { return timeTab(plan, job); }});
    }
    if (!rejection) {
        tabs.push_back({"verl", "verl", [&] { return verlSection(plan.setup); }});
    }
    sheet.sections = sectionsInView(tabs, view);
    return sheet;
}

Sheet jobSheet(const Project& project, int index, const Predictors& predictors, const View& view) {
    const RlJob& job = project.list<RlJob>()[index];
    const Result<Setup> setup = setupOf(project, job);
    if (!setup) {
        return {job.name, {}, {}, {findingOf(setup.error().front(), index)}};
    }
    const Plan plan = planOf(*setup, predictors);
    Sheet sheet = setupSheet(plan, predictors, ItemId{kindOf<RlJob>(), index}, view);
    sheet.subtitle = Text::join({std::exchange(sheet.title, job.name), sheet.subtitle}, " · ");
    const std::vector<Finding> limits = sideFindings(project, index, plan);
    sheet.findings.insert(sheet.findings.begin() + 1, limits.begin(), limits.end());
    if (plan.time) {
        const Price price = priceOf(*findNamed(project.allocations, job.allocation), setup->gpu);
        const Estimate seconds = plan.time->total() * job.settings.steps;
        const Estimate cost = seconds * (job.settings.gpus * price.perGpuHour / 3600);
        sheet.figures.push_back(
            {"cost", price.placeholder ? phrase("Cost (placeholder)") : phrase("Cost"),
             money(cost.value, price.currency), cost.value,
             phrase("%1 in %2", counted(job.settings.steps, "%1 step", "%1 steps"),
                    wallTime(seconds.value)),
             Tone::Plain, price.currency});
        sheet.assumptions.push_back(priceAssumption(price, job.allocation));
    }
    return sheet;
}

Commitment commitmentOf(const Project& project, int index, const Predictors& predictors) {
    const Result<Setup> setup = setupOf(project, project.list<RlJob>()[index]);
    return commitmentAt(project, index,
                        setup ? stepTimeOf(*setup, predictors.runs()) : std::nullopt);
}

std::vector<Finding> jobProblems(const Project& project, int index, const Predictors& predictors) {
    const Result<Setup> setup = setupOf(project, project.list<RlJob>()[index]);
    std::vector<Finding> findings;
    if (setup) {
        const Plan plan = planOf(*setup, predictors);
        findings = sideFindings(project, index, plan);
        if (const std::optional<Finding> host = hostFinding(*setup)) {
            findings.push_back(located(*host, index));
        }
        if (plan.prediction.verdict != Verdict::Fits) {
            findings.insert(findings.begin(), located(verdictOf(plan), index));
        }
    } else {
        findings = {findingOf(setup.error().front(), index)};
    }
    for (Finding& finding : findings) {
        finding.text = phrase("%1: %2", project.list<RlJob>()[index].name, finding.text);
    }
    return findings;
}

} // namespace loadline::rl
