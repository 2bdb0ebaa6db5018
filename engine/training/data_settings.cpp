#include "engine/training/settings.h"

namespace loadline::training {

double Batch::exampleLength() const {
    const double cutOff = sequenceLength;
    double tokens = 0;
    double examples = 0;
    for (std::size_t i = 0; i < lengths.size(); ++i) {
        const double count = i < lengthCounts.size() ? lengthCounts[i] : 1;
        tokens += count * std::min(lengths[i], cutOff);
        examples += count;
    }
    return examples > 0 ? tokens / examples : std::min(meanLength.value_or(cutOff), cutOff);
}

const Schema<Batch>& batchSchema() {
    static const Schema<Batch> schema = [] {
        Schema<Batch> s;
        s.add("seq_len", &Batch::sequenceLength, phrase("Sequence length"))
            .range(1, 1 << 24)
            .shownIn(phrase("tokens"))
            .explained(phrase("The maximum sequence length (the cut-off), which decides the "
                              "memory. Without a mean length, every sequence is this long."));
        s.add("mean_seq_len", &Batch::meanLength, phrase("Mean length"))
            .range(1, 1 << 24)
            .shownIn(phrase("tokens"))
            .orElse(phrase("the cut-off"))
            .explained(phrase("The mean length of an example before padding, which decides the "
                              "time."));
        s.add("packing", &Batch::packing, phrase("Packing"))
            .explained(phrase("Examples are joined into sequences as long as the cut-off."));
        s.add("global_batch", &Batch::size, phrase("Global batch size"))
            .range(1, 1 << 24)
            .shownIn(phrase("seq"))
            .explained(phrase("The sequences in one optimizer step: micro batch size × "
                              "data-parallel size × gradient accumulation steps."));
        s.beginGroup(phrase("Lengths"));
        s.add("seq_lens", &Batch::lengths, phrase("Lengths"))
            .range(1, 1 << 24)
            .orElse(phrase("none"))
            .explained(phrase("A sample or a histogram of the examples' lengths in tokens, in "
                              "place of their mean."));
        s.add("seq_len_counts", &Batch::lengthCounts, phrase("Length counts"))
            .range(0, 1e12)
            .orElse(phrase("one each"))
            .explained(phrase("How many examples, or what share of them, have each length."));
        s.add("padding", &Batch::padding, phrase("Padding"))
            .oneOf({{"longest", phrase("To the longest"), {"to the longest of a batch"}},
                    {"none", phrase("Padding-free"), {"none (flattened batch)", "padding_free"}},
                    {"sorted", phrase("Grouped by length"), {"sorted buckets", "group_by_length"}}})
            .orElse(phrase("Default"))
            .explained(phrase("By default, a micro batch is padded to its longest example."));
        s.add("attention_within_documents", &Batch::attendsWithinExamples, phrase("Neat packing"))
            .explained(phrase("Attention stays within each packed example, which is faster."));
        return s;
    }();
    return schema;
}

const Schema<Course>& courseSchema() {
    static const Schema<Course> schema = [] {
        Schema<Course> s;
        s.add("examples", &Course::examples, phrase("Examples"))
            .range(1, 1e12)
            .orElse(phrase("by tokens"))
            .explained(phrase("The size of the training set, in place of a token budget. Start-up, "
                              "evaluation and saving are then counted too."));
        s.add("epochs", &Course::epochs, phrase("Epochs"))
            .range(1e-6, 1e4)
            .explained(phrase("How many passes it makes over the examples."));
        s.beginGroup(phrase("Steps, evaluation and saving"));
        const auto steps = [&s](const char* key, std::optional<int> Course::* member, Text label,
                                Text empty, Text help) {
            s.add(key, member, std::move(label))
                .range(1, 1e9)
                .shownIn(phrase("steps"))
                .orElse(std::move(empty))
                .explained(std::move(help));
        };
        steps("max_steps", &Course::maxSteps, phrase("Max steps"), phrase("not set"),
              phrase("The number of optimizer steps, in place of epochs or a token budget."));
        s.add("eval_examples", &Course::evalExamples, phrase("Eval examples"))
            .range(0, 1e12)
            .explained(phrase("The size of the evaluation set."));
        steps("eval_steps", &Course::evalSteps, phrase("Eval interval"), phrase("epoch"),
              phrase("The optimizer steps between two evaluations."));
        steps("save_steps", &Course::saveSteps, phrase("Save interval"), phrase("epoch"),
              phrase("The optimizer steps between two checkpoints."));
        s.add("start_up_s", &Course::startUpSeconds, phrase("Start-up"))
            .range(0, 1e6)
            .shownIn(phrase("s"))
            .orElse(phrase("auto"))
            .explained(phrase("The time from the launch to the first step."));
        return s;
    }();
    return schema;
}

} // namespace loadline::training
