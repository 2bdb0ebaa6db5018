#include "engine/decision/items.h"

#include "engine/training/items.h"

namespace loadline {

const Schema<decision::Limits>& decision::limitsSchema() {
    static const Schema<Limits> schema = [] {
        Schema<Limits> s;
        s.add("deadline_hours", &Limits::deadlineHours, phrase("Deadline"))
            .range(1e-3, 1e7)
            .shownIn(phrase("h"))
            .orElse(phrase("none"))
            .explained(phrase("The cheapest option that finishes in time is recommended."));
        s.add("budget", &Limits::budget, phrase("Budget"))
            .range(0, 1e15)
            .orElse(phrase("none"))
            .explained(
                phrase("Without a deadline, the fastest option within the budget is recommended."));
        s.beginGroup(phrase("Options to compare"));
        s.add("currency", &Limits::currency, phrase("Currency"))
            .explained(phrase("The currency of your prices and of the budget, such as USD or EUR. "
                              "Loadline converts nothing."));
        return s;
    }();
    return schema;
}

Problems decision::checkCounts(const std::vector<int>& counts) {
    if (!counts.empty() && countOf(counts) <= mostCounts) {
        return {};
    }
    return {fieldError("gpu_counts",
                       phrase("A list of 1 to %1 GPU counts belongs here.", mostCounts),
                       phrase("Write it as %1.", "[1, 2, 4, 8]"))};
}

const Schema<Decision>& decisionSchema() {
    static const Schema<Decision> schema = [] {
        using D = Decision;
        Schema<D> s = namedSchema<D>(phrase("The name of this comparison in reports."));
        s.include(&D::limits, decision::limitsSchema());
        s.beginGroup(phrase("Options to compare"));
        s.add("gpu_counts", &D::counts, phrase("GPU counts"))
            .range(1, training::mostGpus)
            .explained(phrase("Each is tried with every GPU type and method."));
        const Text help = phrase("Untick a method whose quality you would not accept.");
        s.add("try_lora", &D::triesLora, "LoRA").explained(help);
        s.add("try_qlora", &D::triesQlora, "QLoRA").explained(help);
        s.add("try_full", &D::triesFull, phrase("Full training")).explained(help);
        s.add("job", &D::job, phrase("Job"))
            .naming<TrainingJob>()
            .needed()
            .explained(phrase("The training job whose model, data and settings are shown here."));
        return s;
    }();
    return schema;
}

} // namespace loadline
