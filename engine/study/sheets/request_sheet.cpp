#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/study/checks.h"
#include "engine/study/sheets/parts.h"

#include <cmath>

namespace loadline::study {
namespace {

bool isRl(const Plan& plan) {
    return plan.job->is<RlJob>();
}

/// Returns text such as "64", or "32–64" if the study varies the setting.
Text spanOf(const Plan& plan, std::string_view key) {
    std::vector<double> numbers;
    for (const std::string& value : valuesOf(plan, key)) {
        numbers.push_back(parseNumber(value).value_or(0));
    }
    const auto written = [](double number) {
        return number < 1e6 ? grouped(number) : compact(number);
    };
    const auto [least, most] = std::ranges::minmax(numbers);
    return least == most ? Text(written(least)) : phrase("%1–%2", written(least), written(most));
}

Text modelText(const Plan& plan) {
    return joined(namesOf(modelsOf(plan)), ", ");
}

Text methodText(const Plan& plan) {
    std::vector<Text> parts;
    for (const std::string& key : valuesOf(plan, "framework")) {
        const std::vector<Choice>& choices = trainingJobSchema().spec("framework").choices;
        parts.push_back(std::ranges::find(choices, key, &Choice::key)->label);
    }
    if (isRl(plan)) {
        parts.push_back(phrase("GRPO under verl, with FSDP and vLLM"));
    }
    if (std::ranges::any_of(plan.configurations, &Configuration::isLora)) {
        parts.push_back(phrase("LoRA of rank %1", spanOf(plan, "lora_rank")));
    }
    if (!std::ranges::all_of(plan.configurations, &Configuration::isLora)) {
        parts.push_back(phrase("all weights trained"));
    }
    return Text::join(parts, "; ");
}

Text workloadText(const Plan& plan) {
    if (!isRl(plan)) {
        return phrase("%1 tokens per run, in batches of %2 sequences of %3", spanOf(plan, "tokens"),
                      spanOf(plan, "global_batch"), spanOf(plan, "seq_len"));
    }
    const Text steps = valuesOf(plan, "total_training_steps") == std::vector<std::string>{"1"}
                           ? phrase("1 step")
                           : phrase("%1 steps", spanOf(plan, "total_training_steps"));
    return phrase("%1 of %2 prompts × %3 responses, up to %4 and %5 tokens long", steps,
                  spanOf(plan, "train_batch_size"), spanOf(plan, "rollout_n"),
                  spanOf(plan, "max_prompt_length"), spanOf(plan, "max_response_length"));
}

Table designTable(const Plan& plan) {
    const Study& study = plan.study();
    Table table{{}, {phrase("Item"), phrase("Plan")}};
    const auto add = [&table](const Text& item, const Text& value) {
        table.rows.push_back({{{item}, {value}}});
    };
    add(phrase("Model"), modelText(plan));
    add(phrase("Method"), methodText(plan));
    add(phrase("Workload"), workloadText(plan));
    for (std::size_t factor = 0; factor < plan.cells.factors.size(); ++factor) {
        std::vector<std::string> levels;
        for (const StudyCell& cell : plan.cells.cells) {
            if (!holds(levels, cell.levels[factor])) {
                levels.push_back(cell.levels[factor]);
            }
        }
        add(plan.cells.factors[factor], joined(levels, ", "));
    }
    add(phrase("GPU counts"), listed(study.gpuCounts));
    add(phrase("Seeds"), listed(study.seeds));
    add(phrase("Time limit"),
        phrase("%1 per allocation; a run is stopped after %2",
               duration(60.0 * study.caps.wallMinutes), wallTime(study.caps.payloadSeconds)));
    add(phrase("Retries"),
        phrase("%1; %2", study.caps.retries,
               study.caps.requeues ? phrase("may be requeued") : phrase("never requeued")));
    add(phrase("Frozen"), study.freeze ? Text(study.freeze->time) : phrase("not yet"));
    return table;
}

} // namespace

Sheet requestSheet(const Plan& plan) {
    const double asked = std::ceil(plan.worstGpuHours() - 1e-9);
    Sheet sheet{
        phrase("GPU-hour request: %1", plan.study().name),
        shapeOf(plan),
        {},
        {{Tone::Plain,
          phrase("We ask for %1 GPU-hours on %2, worth %3, to study the %4 of %5. Slurm's limits "
                 "keep the %6 "
                 "runs within that, and we expect to use %7.",
                 grouped(asked), plan.gpu.name, costOf(plan, asked),
                 isRl(plan) ? phrase("GRPO fine-tuning") : phrase("training"), modelText(plan),
                 grouped(plan.runCount()), gpuHours(plan.expectedSeconds.allocation / 3600))}},
        planFigures(plan),
        {{.key = "design",
          .title = phrase("Design"),
          .charts = {timelineOf(plan)},
          .tables = {designTable(plan)}}},
        {priceAssumption(*plan.price, plan.allocation->name),
         plan.study().runMinutes
             ? phrase("Expected times are based on the run time that was entered.")
             : phrase("Expected times are predicted. The worst case does not depend on them.")}};
    for (const std::vector<Finding>& findings : {obstacles(plan), warnings(plan)}) {
        std::ranges::copy(findings, std::back_inserter(sheet.findings));
    }
    return sheet;
}

} // namespace loadline::study
