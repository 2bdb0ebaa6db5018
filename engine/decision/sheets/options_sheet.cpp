#include "engine/core/numbers.h"
#include "engine/decision/sheets/sheets.h"
#include "engine/sheet/tabs.h"
#include "engine/training/sheets/parts.h"

namespace loadline::decision {
namespace {

using training::Setup;

/// Lists the fields of a record that are not at their defaults.
template <class Record>
void addChanged(std::vector<Text>& parts, const Schema<Record>& schema, const Record& record) {
    for (int field = 0; field < schema.size(); ++field) {
        const FieldSpec& spec = schema.specs()[field];
        const Value value = schema.get(record, field);
        if (value == schema.get({}, field)) {
            continue;
        }
        if (spec.type == FieldType::Flag) {
            parts.push_back(value == Value(true) ? spec.label : phrase("%1: off", spec.label));
        } else {
            parts.push_back(
                phrase("%1: %2", spec.label, Text::join({editText(spec, value), spec.unit}, " ")));
        }
    }
}

Text amountOf(const Setup& setup, double tokens) {
    const training::Course& course = setup.course;
    if (course.maxSteps) {
        return counted(*course.maxSteps, "%1 step", "%1 steps");
    }
    if (!course.examples) {
        return phrase("%1 tokens", compact(tokens));
    }
    return course.epochs == 1
               ? phrase("%1 examples, 1 epoch", grouped(*course.examples))
               : phrase("%1 examples, %2 epochs", grouped(*course.examples), plain(course.epochs));
}

/// The least and the most are the same, unless a request leaves the batch to grow with the GPUs.
std::pair<int, int> globalBatchesOf(const Options& options) {
    std::pair batches{std::numeric_limits<int>::max(), 0};
    for (const Option& option : options.all) {
        if (const int size = option.setup.batch.size; option.best) {
            batches = {std::min(batches.first, size), std::max(batches.second, size)};
        }
    }
    return batches;
}

/// Says what the answer rests on that the user has not given.
std::vector<Finding> gapsOf(const Options& options, const Setup& setup, const Owner* owner) {
    const ItemId item = owner != nullptr ? owner->item : ItemId();
    const training::Batch& batch = setup.batch;
    std::vector<Finding> gaps;
    if (setup.method.task != training::Task::Pretrain && !setup.course.isGiven() &&
        options.tokens == TrainingJob().tokens) {
        gaps.push_back({.tone = Tone::Warning,
                        .text = phrase("Enter the number of examples. Until then, times and costs "
                                       "are for %1 tokens.",
                                       compact(options.tokens)),
                        .item = item,
                        .field = "examples"});
    } else if (setup.course.examples && !batch.meanLength && batch.lengths.empty()) {
        gaps.push_back({.tone = Tone::Warning,
                        .text = phrase("Enter the examples' mean length. Until then, each is taken "
                                       "to have %1 tokens.",
                                       grouped(batch.sequenceLength)),
                        .item = item,
                        .field = "mean_seq_len"});
    }
    if (const auto [least, most] = globalBatchesOf(options); least != most) {
        gaps.push_back(
            {Tone::Plain,
             phrase("The global batch grows with the GPU count, from %1 to %2, so the options do "
                    "not train the same way. Set global_batch to keep it fixed.",
                    grouped(least), grouped(most))});
    }
    return gaps;
}

/// Names the model and the settings that all options share.
Text subtitleOf(const Options& options, const Setup& setup) {
    const training::Method& method = setup.method;
    const training::Batch& batch = setup.batch;
    const bool hasAdapters = std::ranges::any_of(
        options.all, [](const Option& one) { return one.setup.method.isLora(); });
    const training::LoraTargets on =
        training::parseLoraTargets(method.loraTargets).value_or(training::LoraTargets());
    const bool adaptsAll =
        on.query && on.key && on.value && on.output && on.gate && on.up && on.down;
    Text objective = method.objective == training::Objective::Dpo ? "DPO" : "SFT";
    return Text::join(
        {setup.model.shortName(),
         method.task == training::Task::Pretrain ? labelOf(method.task) : objective,
         method.trainer ? labelOf(*method.trainer) : labelOf(method.framework),
         amountOf(setup, options.tokens),
         batch.meanLength ? phrase("mean length %1, cut-off %2", grouped(*batch.meanLength),
                                   grouped(batch.sequenceLength))
                          : phrase("sequence length %1", grouped(batch.sequenceLength)),
         batch.packing ? phrase("packed") : phrase("not packed"),
         phrase("global batch %1", grouped(batch.size)),
         hasAdapters ? phrase("LoRA rank %1 on %2", method.loraRank,
                              adaptsAll ? phrase("all linear layers") : method.loraTargets)
                     : Text(),
         labelOf(method.numerics)},
        " · ");
}

/// Says how the chosen option is to be run.
Text settingsOf(const Option& option) {
    const Setup& setup = option.setup;
    const training::Layout& layout = option.best->layout;
    const Schema<training::Method>& method = training::methodSchema();
    const int optimizer = indexOfField(method.specs(), "optimizer");
    // A ZeRO stage alone does not say which library shards.
    const Text sharder = setup.method.framework == training::Framework::Transformers
                             ? Text("FSDP")
                             : labelOf(setup.method.framework);
    std::vector<Text> parts{layout.zeroStage > 0 ? sharder : Text(), describe(layout),
                            counted(accumulationStepsOf(setup.batch, layout),
                                    "%1 accumulation step", "%1 accumulation steps"),
                            layout.recompute == training::Recompute::None
                                ? phrase("no gradient checkpointing")
                                : Text(),
                            method.specs()[optimizer]
                                .choices.at(static_cast<std::size_t>(setup.method.optimizer))
                                .label};
    addChanged(parts, training::optionsSchema(), setup.method.options);
    training::Tuning tuning = setup.method.tuning;
    tuning.expertKernel =
        setup.model.shape.experts > 0 ? tuning.expertKernel : training::Tuning().expertKernel;
    addChanged(parts, training::tuningSchema(), tuning);
    addChanged(parts, training::hostSchema(), setup.host);
    return phrase("Run it with: %1.", Text::join(parts, " · "));
}

std::vector<Figure> figuresOf(const Option& option) {
    const auto inMoney = [&option](double amount) { return money(amount, option.price.currency); };
    return {{"gpus", phrase("Rent"),
             phrase("%1 × %2", grouped(option.setup.gpus), option.setup.gpu.name),
             1.0 * option.setup.gpus,
             phrase("%1 each, %2", inMoney(option.price.perGpuHour), sourceOf(option.price))},
            {"wall_time", phrase("Wall time"), wallTime(option.seconds.value), option.seconds.value,
             phrase("%1 to %2", wallTime(option.seconds.low), wallTime(option.seconds.high))},
            {"cost", option.price.placeholder ? phrase("Cost (placeholder)") : phrase("Cost"),
             inMoney(option.cost.value), option.cost.value,
             phrase("%1 to %2", inMoney(option.cost.low), inMoney(option.cost.high)), Tone::Plain,
             option.price.currency},
            {"peak_memory", phrase("Peak memory"), gibibytes(option.peakBytes), option.peakBytes,
             phrase("of %1", gibibytes(option.setup.gpu.memoryGib * bytesPerGib))}};
}

} // namespace

Sheet optionsSheet(const Options& options, const Owner* owner, const training::Tuner& tuner,
                   const View& view) {
    const Recommendation found = recommend(options);
    const Option* chosen = found.chosen;
    Sheet sheet{
        .findings = findingsOf(options, found, owner),
        .assumptions = {phrase(
            "Each option uses its fastest layout that fits. Among options that tie within the "
            "prediction error, the job's own method comes first, then one that is clearly faster "
            "or cheaper, then the one with the fewest GPUs. Model quality is not compared.")}};
    const auto valid =
        std::ranges::find_if(options.all, [](const Option& one) { return one.best.has_value(); });
    if (valid != options.all.end()) {
        const Setup& setup = chosen != nullptr ? chosen->setup : valid->setup;
        sheet.title = phrase("GPUs for %1", setup.model.shortName());
        sheet.subtitle = subtitleOf(options, setup);
        const std::vector<Finding> gaps = gapsOf(options, setup, owner);
        sheet.findings.insert(sheet.findings.begin() + 1, gaps.begin(), gaps.end());
        std::ranges::copy(assumptionsOf(setup, tuner(setup)),
                          std::back_inserter(sheet.assumptions));
    }
    if (chosen != nullptr) {
        sheet.basis = chosen->basis;
        sheet.figures = figuresOf(*chosen);
    }
    std::vector<Tab> tabs{
        {"options", phrase("Options"),
         [&] {
             Section section = optionsSection(options, found, owner);
             if (chosen != nullptr) {
                 section.notes = {settingsOf(*chosen)};
             }
             return section;
         }},
        {"scaling", phrase("Speed-ups"), [&] { return scalingSection(options, found); }}};
    if (owner != nullptr) {
        const Decision& decision = owner->decision();
        sheet.title = decision.name;
        tabs.push_back({offersKey, offersTitle(), [&] {
                            return offersSection(owner->project, owner->offer(0), decision.gpus,
                                                 decision.limits.currency);
                        }});
    }
    sheet.sections = sectionsInView(tabs, view);
    return sheet;
}

} // namespace loadline::decision
