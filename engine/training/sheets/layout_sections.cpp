#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/training/job_edits.h"
#include "engine/training/megatron_flags.h"
#include "engine/training/sheets/parts.h"

namespace loadline::training {
namespace {

/// Returns only the two ends of a long pipeline, as the stages between them hold less and less.
std::vector<int> shownStages(int stages) {
    constexpr int fromStart = 6;
    std::vector<int> shown;
    for (int stage = 0; stage < stages; ++stage) {
        if (stage < fromStart || stage >= stages - 2) {
            shown.push_back(stage);
        }
    }
    return shown;
}

/// A memory margin lowers the line below the GPU's capacity.
Limit memoryLimit(const Setup& setup) {
    return {setup.memoryMargin > 0 ? phrase("Safe limit") : phrase("Capacity"),
            setup.gpu.memoryGib * (1 - setup.memoryMargin), true};
}

void addMemory(Section& section, const Setup& setup, const Layout& layout,
               const Predictor& predictor) {
    const CostModel& model = predictor.model();
    Chart chart{"memory", phrase("Peak memory per GPU"), {phrase("GiB")}};
    Table table{phrase("Peak memory by part, GiB"), {Text(), phrase("Layers")}};
    for (const Part<StageMemory>& part : memoryParts()) {
        chart.series.push_back({part.label, Mark::Bars, countOf(chart.series)});
        table.columns.push_back(part.label);
    }
    chart.series.push_back({phrase("Overhead"), Mark::Bars, countOf(chart.series)});
    table.columns.insert(table.columns.end(), {phrase("Overhead"), phrase("Total")});
    for (const int stage : shownStages(layout.pp)) {
        const StageMemory memory = model.memory(layout, stage);
        const double all = model.reservedFor(memory.allocated()) + model.outsideBytes();
        const Text name = layout.pp > 1 ? phrase("Stage %1", stage + 1) : phrase("Each GPU");
        Row row{{{name}, countCell(memory.layers)}};
        for (int i = 0; i < countOf(chart.series); ++i) {
            const double gib = (i < countOf(memoryParts()) ? memory.*memoryParts()[i].member
                                                           : all - memory.allocated()) /
                               bytesPerGib;
            chart.series[i].points.push_back({gib, exactly(countOf(table.rows))});
            row.cells.push_back({withDecimals(gib, 1), gib});
        }
        row.cells.push_back({withDecimals(all / bytesPerGib, 1), all / bytesPerGib});
        chart.y.categories.push_back(name);
        table.rows.push_back(row);
    }
    chart.limits = {memoryLimit(setup)};
    section.charts.push_back(chart);
    section.tables.push_back(table);
}

void addTime(Section& section, const StepTime& time) {
    Chart chart{
        "time", phrase("Step time breakdown"), {phrase("s")}, {}, {{{}, Mark::Bars, mutedColour}}};
    Table table{phrase("Step time"), {Text(), phrase("s"), phrase("%")}};
    for (const Part<StepTime>& part : timeParts()) {
        if (const double seconds = time.*part.member; seconds >= 5e-4 * time.total()) {
            chart.series[0].points.push_back({seconds, exactly(countOf(table.rows))});
            chart.y.categories.push_back(part.label);
            const double share = 100 * seconds / time.total();
            table.rows.push_back(
                {{{part.label}, numberCell(seconds), {withDecimals(share, 1), share}}});
        }
    }
    section.charts.push_back(chart);
    section.tables.push_back(table);
}

Text headroomNote(const Headroom& headroom) {
    if (headroom.microBatch == 0 && headroom.sequenceLength == 0) {
        return phrase(
            "With this layout, no micro batch and no sequence is small enough to be safe.");
    }
    return sentences(
        {headroom.microBatch > 0
             ? phrase("With this layout, the largest micro batch that safely fits is %1.",
                      headroom.microBatch)
             : phrase("With this layout, not even a micro batch of 1 is safe."),
         headroom.sequenceLength > 0
             ? phrase(
                   "At the current micro batch size, the longest sequence that fits is %1 tokens.",
                   grouped(headroom.sequenceLength))
             : Text()});
}

/// The length that is entered for fine-tuning data is often its mean.
Text paddingNote(Setup setup, const Layout& layout, const Tuned& tuned) {
    setup.batch.sequenceLength = usualCutOff;
    return phrase("Once a batch pads to %1 tokens, the largest safe micro batch is %2.",
                  grouped(usualCutOff), headroomOf(setup, layout, tuned).microBatch);
}

Chart frontChart(const Setup& setup, const Search& found, const Predictor& predictor,
                 const std::optional<Prediction>& own) {
    const double outside = predictor.model().outsideBytes();
    const double capacity = (predictor.usableBytes() + outside) / bytesPerGib;
    const auto pointOf = [outside](const Prediction& one, std::optional<double> key = {}) {
        return ChartPoint{(one.reserved.value + outside) / bytesPerGib,
                          exactly(one.stepSeconds.value), key, describe(one.layout)};
    };
    // Hopeless layouts would squeeze the rest into a corner.
    const auto seriesOf = [&](Series series, const std::vector<Prediction>& list, bool isKeyed) {
        for (int i = 0; i < countOf(list); ++i) {
            const ChartPoint point =
                pointOf(list[i], isKeyed ? std::optional(i + 1.0) : std::nullopt);
            if (point.y.value <= 6 * found.best->stepSeconds.value &&
                point.x <= 3 * std::max(capacity, pointOf(*found.best).x)) {
                series.points.push_back(point);
            }
        }
        return series;
    };
    Chart chart{"front",
                phrase("Step time against memory"),
                {phrase("Peak memory (GiB)"), Scale::Logarithmic},
                {phrase("s"), Scale::Logarithmic},
                {seriesOf({phrase("Layouts"), Mark::Dots, 6}, found.sample, false),
                 seriesOf({phrase("Pareto front"), Mark::Line, 0}, found.front, false),
                 seriesOf({phrase("In the table"), Mark::Dots, 1}, found.distinct, true)},
                {memoryLimit(setup)}};
    if (own) {
        chart.series.push_back({phrase("This job"), Mark::Ring, inkColour, {pointOf(*own)}});
    }
    return chart;
}

} // namespace

Section breakdownSection(const Setup& setup, const Layout& layout, const Tuned& tuned) {
    const Predictor predictor(setup, tuned);
    Section section{.key = "memory_and_time",
                    .title = phrase("Memory and time"),
                    .notes = {headroomNote(headroomOf(setup, layout, tuned))},
                    .chartColumns = 2};
    if (predictor.reservedIfPadded(layout)) {
        section.notes[0] = sentences({section.notes[0], paddingNote(setup, layout, tuned)});
    }
    addMemory(section, setup, layout, predictor);
    addHostMemory(section, setup, predictor.model().hostMemory(layout));
    addTime(section, predictor.model().stepTime(layout));
    const Prediction prediction = predictor.predict(layout);
    addWallTime(section, setup, prediction);
    if (constexpr double noticeable = 1.1;
        prediction.held.value > noticeable * prediction.reserved.value) {
        section.notes.push_back(
            phrase("nvidia-smi will show about %1, as PyTorch keeps a cache while there is room.",
                   gibibytes(prediction.held.value + predictor.model().outsideBytes())));
    }
    return section;
}

Section remedySection(const std::vector<Remedy>& remedies, const std::optional<ItemId>& job) {
    Section section{.key = "fixes", .title = phrase("Fixes")};
    if (remedies.empty()) {
        section.notes = {phrase("No one or two changes are enough to make it fit. Choose a smaller "
                                "model, or GPUs with more memory.")};
        return section;
    }
    section.notes = {phrase("Each of these fixes makes it fit. The time is for the same tokens, "
                            "relative to the job as it is.")};
    Table table{{}, {phrase("Change"), phrase("Time"), phrase("Peak\nGiB"), Text()}};
    for (const Remedy& remedy : remedies) {
        Row& row = table.rows.emplace_back(Row{
            {{remedy.label},
             {phrase("%1×", withDecimals(remedy.slowdown, 2)), remedy.slowdown},
             numberCell((remedy.prediction.reserved.value + outsideBytesFor(remedy.setup.gpus)) /
                        bytesPerGib),
             {remedy.changesJob ? phrase("Changes what is trained") : Text()}}});
        if (job) {
            row.action =
                Fix{remedy.label,
                    editsFor(*job, remedy.setup, PartialLayout::exactly(remedy.prediction.layout))};
        }
    }
    section.tables = {table};
    return section;
}

Section layoutSection(const Setup& setup, const Search& found, const Predictor& predictor,
                      const std::optional<Prediction>& own, const std::optional<ItemId>& job) {
    Section section{.key = "layouts", .title = phrase("Layouts"), .reportRows = 10};
    section.notes = {phrase("Valid layouts: %1, of which %2 should fit in memory.",
                            grouped(static_cast<double>(found.evaluated)),
                            grouped(static_cast<double>(found.usable)))};
    if (!found.best) {
        return section;
    }
    section.charts = {frontChart(setup, found, predictor, own)};
    // The table with the best layout comes first.
    for (int index = 0; index < countOf(found.distinct); ++index) {
        const Prediction& one = found.distinct[index];
        const std::size_t place = one.basis == found.distinct.front().basis ? 0 : 1;
        if (section.tables.size() == place) {
            section.tables.push_back(
                {phrase("The best layout for each TP, PP and EP (%1)", labelOf(one.basis)),
                 {phrase("Layout"), phrase("Step time"), phrase("Tokens/s\nper GPU"),
                  phrase("Peak\nGiB"), Text()}});
        }
        Row row{.cells = {{describe(one.layout)},
                          {duration(one.stepSeconds.value), one.stepSeconds.value},
                          numberCell(tokensPerGpuSecond(setup, one.stepSeconds.value)),
                          numberCell((one.reserved.value + predictor.model().outsideBytes()) /
                                     bytesPerGib),
                          verdictCell(one.verdict)},
                .key = index + 1.0,
                .emphasised = own && own->layout == one.layout};
        if (job) {
            row.action =
                Fix{phrase("Use this layout"), editsFor(*job, PartialLayout::exactly(one.layout))};
        }
        section.tables[place].rows.push_back(row);
    }
    return section;
}

void addLaunch(Section& section, const Setup& setup, const Prediction& prediction, double tokens) {
    if (!traitsOf(setup.method.framework).isStrict || prediction.verdict == Verdict::DoesNotFit) {
        return;
    }
    const Result<std::string> command = megatronCommand(setup, prediction.layout, tokens);
    if (command) {
        section.snippets = {{phrase("The command, to run on each node"), *command}};
    } else {
        section.notes.push_back(command.error().front().message);
        section.snippets = {{phrase("Megatron flags, for a script of your own"),
                             megatronFlags(setup, prediction.layout)}};
    }
}

} // namespace loadline::training
