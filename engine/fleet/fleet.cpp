#include "engine/fleet/fleet.h"

#include "engine/core/names.h"
#include "engine/project/allocation.h"

namespace loadline {

ServingSettings Deployment::effectiveSettings() const {
    ServingSettings effective = settings;
    effective.maxSequences = settings.maxSequences.value_or(batch);
    return effective;
}

bool Deployment::isFeasible(int size) const {
    return feasibleBatches.empty() || holds(feasibleBatches, size);
}

const Schema<Deployment>& deploymentSchema() {
    static const Schema<Deployment> schema = [] {
        using D = Deployment;
        Schema<D> s;
        constexpr double largestBatch = 1e6;
        s.add("label", &D::name, phrase("Label"))
            .needed()
            .explained(phrase("The name of this model in plots and reports."));
        s.add("model", &D::model, phrase("Model"))
            .naming<Model>()
            .needed()
            .explained(phrase(
                "A model of the project or the catalogue. For another, import its config.json."));
        s.add("allocation", &D::allocation, phrase("Allocation"))
            .naming<Allocation>()
            .needed()
            .explained(phrase("The GPUs that it runs on, with their links and price."));
        s.add("replicas", &D::replicas, phrase("Replicas"))
            .range(0, 1e7)
            .explained(phrase("Copies of the model that serve side by side."));
        s.add("itl_deadline_s", &D::deadline, phrase("TPOT SLO"))
            .range(1e-4, 60)
            .shownIn(phrase("ms"), 1e3)
            .explained(phrase("The target (SLO) for the time per output token (TPOT), which is "
                              "also called inter-token latency (ITL)."));
        s.add("deadline_on", &D::deadlineOn, phrase("SLO applies to"))
            .oneOf({{"mean", phrase("Mean TPOT")}, {"median", phrase("Median ITL")}})
            .explained(phrase("The mean includes the slow steps that carry a prefill; the median "
                              "mostly does not."));
        s.add("batch_size", &D::batch, phrase("Batch size"))
            .range(1, largestBatch)
            .explained(phrase("The batch that each replica runs. Fleet totals use it."));
        s.add("feasible_batch_sizes", &D::feasibleBatches, phrase("Allowed batch sizes"))
            .range(1, largestBatch)
            .orElse(phrase("any"))
            .explained(phrase(
                "The only batch sizes that may be run or recommended, separated by commas."));
        s.add("demand_tokens_per_s", &D::demand, phrase("Target load"))
            .range(1e-3, 1e13)
            .shownIn(phrase("tok/s"))
            .orElse(phrase("not set"))
            .explained(phrase(
                "The output tokens per second that all replicas together must deliver: requests/s "
                "times the output length. Enter it to see how many replicas that takes."));
        s.add("task", &D::task, phrase("Task"))
            .oneOf(taskChoices())
            .explained(
                phrase("Fills in the workload with the typical lengths of this kind of work."));
        s.include(&D::settings, servingSettingsSchema());
        s.beginGroup(phrase("Measurements"));
        s.add("use_measurements", &D::useMeasurements, phrase("Use measurements"))
            .explained(phrase(
                "Calibrates the curves on measurements of this model, GPU, layout and precision."));
        s.add("plotted_batch_sizes", &D::plottedBatches, phrase("Also show"))
            .range(1, largestBatch)
            .orElse(phrase("none"))
            .explained(
                phrase("More batch sizes for the table and plots. They are never recommended."));
        s.add("fit_exclude_batch_sizes", &D::ignoredMeasurements, phrase("Leave out"))
            .range(1, largestBatch)
            .orElse(phrase("none"))
            .explained(phrase("Batch sizes whose measurements you do not trust."));
        return s;
    }();
    return schema;
}

const Schema<Fleet>& fleetSchema() {
    static const Schema<Fleet> schema = [] {
        Schema<Fleet> s;
        s.add("name", &Fleet::name, phrase("Name"))
            .needed()
            .explained(phrase("The name of this fleet in reports."));
        s.add("caps", &Fleet::caps, phrase("Caps"))
            .naming<Caps>(Link::Optional)
            .orElse(phrase("None"))
            .explained(phrase(
                "The limits that this fleet must stay within. Add a set from the Add menu."));
        s.add("planned_hours", &Fleet::hours, phrase("Runs for"))
            .range(1e-3, 1e7)
            .shownIn(phrase("h"))
            .orElse(phrase("not set"))
            .explained(phrase("How long the fleet runs, for the budget cap."));

        return s;
    }();
    return schema;
}

} // namespace loadline
