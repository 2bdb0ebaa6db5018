#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/project/commitment.h"
#include "engine/training/job_edits.h"
#include "engine/training/megatron_flags.h"
#include "engine/training/megatron_rules.h"
#include "engine/training/rules.h"
#include "engine/training/sheets/parts.h"
#include "engine/training/sheets/sheets.h"

namespace loadline::training {
namespace {

ItemId idOf(const Plan& plan) {
    return {kindOf<TrainingJob>(), plan.index};
}

Text rangeOf(const Estimate& estimate, const std::function<Text(double)>& format) {
    return phrase("%1 to %2", format(estimate.low), format(estimate.high));
}

/// A job's name may say anything, so this says what is trained, and how.
Text subtitleOf(const Setup& setup, const std::optional<Prediction>& prediction) {
    const Method& method = setup.method;
    return Text::join(
        {setup.model.shortName(),
         method.isLora() ? phrase("%1, rank %2", labelOf(method.task), method.loraRank)
                         : labelOf(method.task),
         method.objective == Objective::Dpo ? Text("DPO") : Text(),
         method.trainer ? labelOf(*method.trainer) : Text(),
         method.trainer && method.framework == Framework::Transformers ? Text()
                                                                       : labelOf(method.framework),
         labelOf(method.numerics),
         phrase("sequence length %1", grouped(setup.batch.sequenceLength)),
         setup.batch.statesLengths() ? phrase("mean %1", grouped(setup.batch.exampleLength()))
                                     : Text(),
         setup.batch.packing ? phrase("packed") : Text(),
         phrase("global batch %1", grouped(setup.batch.size)),
         prediction ? describe(prediction->layout) : hardwareOf(setup)},
        " · ");
}

/// Adds the caveats that this layout's figures do not show.
void addDoubts(const Predictor& predictor, const Layout& layout, std::vector<Finding>& findings) {
    if (const Text isNew = predictor.whatIsNew(layout); !isNew.empty()) {
        findings.push_back(
            {Tone::Plain, sentences({phrase("This layout is unlike any measured one, so try a few "
                                            "steps before you rely on its time."),
                                     isNew})});
    }
    if (const std::optional<double> padded = predictor.reservedIfPadded(layout);
        padded > predictor.usableBytes() && predictor.predict(layout).isLikely) {
        findings.push_back(
            {Tone::Plain,
             phrase("If the sequence length is a mean, a batch that pads to %1 tokens "
                    "needs %2, and does not fit.",
                    grouped(usualCutOff), gibibytes(*padded + predictor.model().outsideBytes()))});
    }
}

Figure stepFigure(const Setup& setup, const Prediction& prediction) {
    const double seconds = prediction.stepSeconds.value;
    return {
        "throughput", phrase("Tokens/s/GPU"), compact(tokensPerGpuSecond(setup, seconds)),
        tokensPerGpuSecond(setup, seconds),
        phrase("%1 per step, %2 MFU", duration(seconds), percent(utilisationOf(setup, seconds)))};
}

/// The figure includes all memory that nvidia-smi would show.
Figure memoryFigure(const Prediction& prediction, const Predictor& predictor) {
    Estimate all = prediction.reserved;
    all += exactly(predictor.model().outsideBytes());
    return {"peak_memory",
            phrase("Peak memory"),
            gibibytes(all.value),
            all.value,
            rangeText(all, 1 / bytesPerGib),
            prediction.verdict == Verdict::DoesNotFit ? Tone::Bad : Tone::Plain};
}

Finding obstructionFinding(const Plan& plan) {
    const Obstruction& obstruction = *plan.obstruction;
    const Problem& problem = obstruction.problem;
    Finding finding{Tone::Bad,
                    sentences({problem.message, problem.fix}),
                    {},
                    idOf(plan),
                    problem.place.field,
                    problem.message};
    if (obstruction.nearest) {
        finding.fixes.push_back(
            {phrase("Use that layout"),
             editsFor(idOf(plan), PartialLayout::exactly(*obstruction.nearest))});
    }
    if (obstruction.globalBatch) {
        finding.fixes.push_back(
            {phrase("Use a global batch of %1", grouped(*obstruction.globalBatch)),
             {{idOf(plan), "global_batch", 1.0 * *obstruction.globalBatch}}});
    }
    if (const std::string& key = problem.place.field;
        indexOfField(optionsSchema().specs(), key) >= 0) {
        finding.fixes.push_back(
            {phrase("Turn off “%1”", optionsSchema().spec(key).label), {{idOf(plan), key, false}}});
    }
    if (!lackingInMegatron(plan.setup.method).empty()) {
        std::vector<Edit> edits = editsFor(idOf(plan), PartialLayout());
        edits.push_back({idOf(plan), "framework", keyOf(Framework::Transformers)});
        finding.fixes.push_back({phrase("Use %1", labelOf(Framework::Transformers)), edits});
    }
    if (problem.place.field == "attention") {
        finding.fixes.push_back(
            {phrase("Use unfused attention"), {{idOf(plan), "attention", std::string("unfused")}}});
    }
    if (problem.place.field == "precision") {
        const Numerics usual = plan.setup.gpu.hasBfloat16 ? Numerics::Bf16 : Numerics::Fp16;
        finding.fixes.push_back(
            {phrase("Use %1", labelOf(usual)), {{idOf(plan), "precision", keyOf(usual)}}});
    }
    return finding;
}

std::vector<Finding> layoutFindings(const Setup& setup, const Layout& layout, const ItemId& item) {
    std::vector<Finding> findings;
    for (const Problem& warning : layoutWarnings(setup, layout)) {
        findings.push_back({Tone::Warning,
                            sentences({warning.message, warning.fix}),
                            {},
                            item,
                            warning.place.field,
                            warning.message});
    }
    return findings;
}

/// Returns all problems but the memory verdict.
std::vector<Finding> otherProblems(const Project& project, const Plan& plan) {
    std::vector<Finding> findings =
        jobLimitFindings(project, commitmentOf(project, plan), "num_gpus");
    std::ranges::copy(layoutFindings(plan.setup, plan.best->layout, idOf(plan)),
                      std::back_inserter(findings));
    return findings;
}

/// Offers the fastest remedies that leave the job as it is, then the fastest that change it.
std::vector<Fix> buttonsFor(const std::vector<Remedy>& remedies, const Section& section) {
    std::vector<Fix> fixes;
    for (const bool changesJob : {false, true}) {
        for (std::size_t i = 0; i < remedies.size() && countOf(fixes) < (changesJob ? 3 : 2); ++i) {
            if (remedies[i].changesJob == changesJob) {
                fixes.push_back(*section.tables.front().rows[i].action);
            }
        }
    }
    return fixes;
}

void addFasterLayout(const Plan& plan, const Search& found, std::vector<Finding>& findings) {
    const double gain =
        found.best ? plan.best->stepSeconds.value / found.best->stepSeconds.value : 1;
    if (plan.best->verdict == Verdict::Fits && gain > 1.05 &&
        plan.best->stepSeconds.high > found.best->stepSeconds.high &&
        found.best->verdict == Verdict::Fits) {
        const bool dropsRecomputation = plan.best->layout.recompute != Recompute::None &&
                                        found.best->layout.recompute == Recompute::None;
        findings.push_back(
            {Tone::Plain,
             phrase("Another layout is %1 faster: %2.", percent(gain - 1),
                    Text::join({describe(found.best->layout),
                                dropsRecomputation ? phrase("no gradient checkpointing") : Text()},
                               " · ")),
             {{phrase("Use that layout"),
               editsFor(idOf(plan), PartialLayout::exactly(found.best->layout))}}});
    }
}

Sheet headOf(const Project& project, const Plan& plan, const Predictor& predictor) {
    const Prediction& best = *plan.best;
    const double tokens = plan.job.tokens;
    const auto inMoney = [&plan](double amount) { return money(amount, plan.price.currency); };
    Sheet sheet{plan.job.name,
                subtitleOf(plan.setup, best),
                plan.basis,
                {memoryVerdict(plan.setup, best, predictor)}};
    if (plan.isUsable()) {
        sheet.findings[0].text = sentences(
            {sheet.findings[0].text,
             phrase("%1 take %2 and cost %3.", workOf(plan.setup, tokens),
                    wallTime(plan.secondsFor(tokens).value), inMoney(plan.costOf(tokens).value))});
    }
    std::ranges::copy(otherProblems(project, plan), std::back_inserter(sheet.findings));
    addDoubts(predictor, best.layout, sheet.findings);
    if (plan.job.targetLoss && !plan.job.course.isGiven()) {
        sheet.findings.push_back(
            {Tone::Plain, sentences({phrase("A loss of %1 takes %2 tokens.",
                                            plain(*plan.job.targetLoss), compact(tokens)),
                                     plan.tokenGrounds})});
    }
    sheet.figures = {
        memoryFigure(best, predictor),
        stepFigure(plan.setup, best),
        {"wall_time", plan.isUsable() ? phrase("Wall time") : phrase("Wall time, if it fit"),
         wallTime(plan.secondsFor(tokens).value), plan.secondsFor(tokens).value,
         rangeOf(plan.secondsFor(tokens), wallTime)},
        {"cost", plan.price.placeholder ? phrase("Cost (placeholder)") : phrase("Cost"),
         inMoney(plan.costOf(tokens).value), plan.costOf(tokens).value,
         rangeOf(plan.costOf(tokens), inMoney), Tone::Plain, plan.price.currency}};
    sheet.assumptions = assumptionsOf(plan.setup, plan.tuned);
    sheet.assumptions.insert(sheet.assumptions.begin(),
                             priceAssumption(plan.price, plan.job.allocation));
    return sheet;
}

} // namespace

Commitment commitmentOf(const Project& project, const Plan& plan) {
    const TrainingJob& job = plan.job;
    return loadline::commitmentOf(project, idOf(plan), job.allocation, job.caps, job.gpus,
                                  plan.best ? std::optional(plan.secondsFor(job.tokens).value)
                                            : std::nullopt);
}

std::vector<Finding> jobProblems(const Project& project, const Plan& plan) {
    std::vector<Finding> findings =
        plan.best ? otherProblems(project, plan) : std::vector{obstructionFinding(plan)};
    if (plan.best && plan.best->verdict != Verdict::Fits) {
        findings
            .insert(findings.begin(),
                    memoryVerdict(plan.setup, *plan.best, Predictor(plan.setup, plan.tuned)))
            ->item = idOf(plan);
    }
    for (Finding& finding : findings) {
        finding.text = phrase("%1: %2", plan.job.name, finding.text);
    }
    return findings;
}

Sheet jobSheet(const Project& project, const Plan& plan, const Tuner& tuner, const View& view,
               const Monitor& monitor, const std::function<void(Sheet)>& onPartial) {
    if (!plan.best) {
        return {plan.job.name, subtitleOf(plan.setup, {}), {}, {obstructionFinding(plan)}};
    }
    const Predictor predictor(plan.setup, plan.tuned);
    const Layout& layout = plan.best->layout;
    const bool fits = plan.best->verdict == Verdict::Fits;
    Sheet sheet = headOf(project, plan, predictor);
    std::shared_ptr<const Search> found;
    Section fixes;
    std::vector<Tab> tabs{
        {"memory_and_time", phrase("Memory and time"),
         [&] {
             Section section = breakdownSection(plan.setup, layout, plan.tuned);
             section.tables.insert(section.tables.begin(), methodTable(plan, tuner, monitor));
             return section;
         }},
        {"layouts", phrase("Layouts"),
         [&] {
             Section section = layoutSection(plan.setup, *found, predictor, plan.best, idOf(plan));
             addLaunch(section, plan.setup, *plan.best, plan.job.tokens);
             return section;
         }},
        {"gpu_count", phrase("GPU count"),
         [&] { return countSection(plan, compareCounts(project, plan, tuner, monitor)); }},
        {"gpu_types", phrase("GPU types"),
         [&] { return hardwareSection(plan, compareHardware(project, plan, tuner, monitor)); }}};
    if (!fits) {
        tabs.insert(tabs.begin() + 1, {"fixes", phrase("Fixes"), [&fixes] { return fixes; }});
    }
    if (onPartial) {
        sheet.sections = deferredSections(tabs);
        onPartial(sheet);
    }
    if (!fits) {
        const std::vector<Remedy> remedies = remediesFor(plan.setup, layout, tuner, monitor);
        fixes = remedySection(remedies, idOf(plan));
        sheet.findings[0].fixes = buttonsFor(remedies, fixes);
    }
    found = tuner.search(plan.setup, {}, monitor, true);
    addFasterLayout(plan, *found, sheet.findings);
    if (const Text verdict = pairVerdict(comparePair(plan, tuner, monitor), plan.job.tokens);
        !verdict.empty()) {
        const auto remarks = std::ranges::find(sheet.findings.begin() + 1, sheet.findings.end(),
                                               Tone::Plain, &Finding::tone);
        sheet.findings.insert(remarks, {Tone::Plain, verdict});
    }
    sheet.sections = sectionsInView(tabs, view);
    return sheet;
}

Sheet layoutSheet(const Setup& setup, const Layout& layout, double tokens, const Tuner& tuner) {
    const Tuned tuned = tuner(setup);
    const Predictor predictor(setup, tuned);
    const Prediction prediction = predictor.predict(layout);
    Sheet sheet{setup.model.shortName(),
                subtitleOf(setup, prediction),
                prediction.basis,
                layoutFindings(setup, layout, {}),
                {memoryFigure(prediction, predictor),
                 {"step_time", phrase("Step time"), duration(prediction.stepSeconds.value),
                  prediction.stepSeconds.value, rangeOf(prediction.stepSeconds, duration)},
                 stepFigure(setup, prediction)},
                {breakdownSection(setup, layout, tuned)}};
    sheet.findings.insert(sheet.findings.begin(), memoryVerdict(setup, prediction, predictor));
    if (setup.course.isGiven()) {
        const Estimate seconds = wallTimeOf(setup, prediction, tokens).total;
        sheet.figures.push_back({"wall_time", phrase("Wall time"), wallTime(seconds.value),
                                 seconds.value, rangeOf(seconds, wallTime)});
    }
    if (!tuned.remark.empty()) {
        sheet.findings.push_back({Tone::Plain, tuned.remark});
    }
    addDoubts(predictor, layout, sheet.findings);
    addLaunch(sheet.sections.back(), setup, prediction, tokens);
    if (prediction.verdict != Verdict::Fits) {
        sheet.sections.push_back(remedySection(remediesFor(setup, layout, tuner), {}));
    }
    return sheet;
}

Sheet searchSheet(const Setup& setup, const Search& found, double tokens, const Tuned& tuned) {
    const Predictor predictor(setup, tuned);
    const Prediction& best = *found.best;
    Sheet sheet{
        setup.model.shortName(),
        subtitleOf(setup, {}),
        best.basis,
        {{Tone::Plain, best.verdict == Verdict::DoesNotFit
                           ? phrase("No layout fits. The one that needs the least memory is: %1.",
                                    describe(best.layout))
                           : phrase("The best layout is: %1.", describe(best.layout))},
         memoryVerdict(setup, best, predictor)},
        {memoryFigure(best, predictor), stepFigure(setup, best)},
        {layoutSection(setup, found, predictor, {}, {})}};
    addDoubts(predictor, best.layout, sheet.findings);
    addLaunch(sheet.sections.back(), setup, best, tokens);
    return sheet;
}

} // namespace loadline::training
