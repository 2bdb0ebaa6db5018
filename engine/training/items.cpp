#include "engine/training/items.h"
#include "engine/loss/items.h"
#include "engine/project/allocation.h"
#include "engine/project/jobs.h"

namespace loadline {
namespace {

/// A measured run cannot leave its batch to a default.
const Schema<training::Batch>& statedBatchSchema() {
    static const Schema<training::Batch> schema = [] {
        using B = training::Batch;
        Schema<B> s;
        const auto add = [&s](const char* key, auto member) -> FieldSpec& {
            return s.add(key, member, {}) = training::batchSchema().spec(key);
        };
        add("seq_len", &B::sequenceLength).needed();
        add("mean_seq_len", &B::meanLength);
        add("packing", &B::packing);
        add("global_batch", &B::size).needed();
        add("seq_lens", &B::lengths);
        add("seq_len_counts", &B::lengthCounts);
        add("padding", &B::padding);
        add("attention_within_documents", &B::attendsWithinExamples);
        return s;
    }();
    return schema;
}

} // namespace

const Schema<TrainingJob>& trainingJobSchema() {
    static const Schema<TrainingJob> schema = [] {
        using J = TrainingJob;
        Schema<J> s = jobSchema<J>();
        s.add("num_gpus", &J::gpus, phrase("GPUs"))
            .range(1, training::mostGpus)
            .explained(phrase("How many of the allocation's GPUs the job uses."));
        s.add("tokens", &J::tokens, phrase("Token budget"))
            .range(1, 1e16)
            .explained(
                phrase("All tokens that it trains on, over all epochs. You may write 1.5B."));
        s.include(&J::course, training::courseSchema());
        s.include(&J::batch, training::batchSchema());
        s.add("accumulation_steps", &J::accumulationSteps, phrase("Accumulation steps"))
            .range(1, 1 << 24)
            .shownIn(phrase("steps"))
            .orElse(phrase("auto"))
            .explained(phrase("Gradient accumulation steps. If you set them, the global batch "
                              "follows from them, the micro batch and the GPUs."));
        s.include(&J::method, training::methodSchema());
        s.include(&J::layout, training::layoutSchema());
        s.include(&J::host, training::hostSchema());
        s.beginGroup(phrase("Train to a loss"));
        s.add("target_loss", &J::targetLoss, phrase("Target loss"))
            .range(1e-6, 1e6)
            .orElse(phrase("none"))
            .explained(phrase(
                "In place of the token budget: times and costs are then those to this loss."));
        s.add("loss_source", &J::lossSource, phrase("Based on"))
            .naming<LossSet, ScalingLaw>()
            .orElse(phrase("Published law"))
            .explained(phrase("Loss curves of this model and data, or a scaling law."));
        s.beginGroup(phrase("Comparison and caps"));
        const Text pair = phrase("The two GPU counts that the summary compares. By default 2 and 4 "
                                 "or, if the job fits on neither, its own count and twice that.");
        s.add("compare_from", &J::compareFrom, phrase("Compare"))
            .range(1, training::mostGpus)
            .shownIn(phrase("GPUs"))
            .orElse(phrase("auto"))
            .explained(pair);
        s.add("compare_to", &J::compareTo, phrase("… with"))
            .range(1, training::mostGpus)
            .shownIn(phrase("GPUs"))
            .orElse(phrase("auto"))
            .explained(pair);
        s.add("compare_hardware", &J::comparesMore, phrase("GPU types too"))
            .explained(phrase("Also compares GPU types and precisions, each at its best layout."));
        addCapsField(s);
        return s;
    }();
    return schema;
}

const Schema<MeasuredRun>& measuredRunSchema() {
    static const Schema<MeasuredRun> schema = [] {
        using R = MeasuredRun;
        const Text unknown = phrase("not measured");
        Schema<R> s = namedSchema<R>(phrase("Its name in the project tree."));
        const auto result = [&](const char* key, auto member, Text label, Text unit, Text help) {
            s.add(key, member, std::move(label))
                .range(1e-6, 1e9)
                .shownIn(std::move(unit))
                .orElse(unknown)
                .explained(std::move(help));
        };
        const auto list = [&](const char* key, std::vector<double> R::* member, Text label,
                              Text help) {
            s.add(key, member, std::move(label))
                .range(0, 1e9)
                .orElse(unknown)
                .explained(std::move(help));
        };
        s.add("num_gpus", &R::gpus, phrase("GPUs"))
            .range(1, training::mostGpus)
            .needed()
            .explained(phrase("How many GPUs it ran on."));
        s.include(&R::batch, statedBatchSchema());
        result("step_time_s", &R::stepSeconds, phrase("Step time"), phrase("s"),
               phrase("The time of one optimizer step, after warm-up."));
        result("peak_allocated_gib", &R::allocatedGib, phrase("Peak allocated"), phrase("GiB"),
               phrase("torch.cuda.max_memory_allocated() on the fullest GPU."));
        result("peak_reserved_gib", &R::reservedGib, phrase("Peak reserved"), phrase("GiB"),
               phrase("torch.cuda.max_memory_reserved() on the fullest GPU."));
        s.add("out_of_memory", &R::ranOutOfMemory, phrase("Out of memory"))
            .explained(phrase("The run failed with an out-of-memory (OOM) error on the GPU."));
        s.include(&R::layout, training::layoutSchema());
        s.beginGroup(phrase("Profile"));
        list("rank_peaks_gib", &R::rankGib, phrase("Peak per rank, GiB"),
             phrase("Each rank's peak, in order."));
        list("trace_s", &R::traceSeconds, phrase("Step breakdown, s"),
             phrase("Computing, exposed communication, idle time and bubble, as means over the "
                    "ranks."));
        list("operators_s", &R::operatorSeconds, phrase("Operators, s"),
             phrase(
                 "Time in each of LM-SimBench's 14 operator categories, as means over the ranks."));
        result("matrix_tflops", &R::matrixTflops, phrase("GEMM rate"), phrase("TFLOP/s"),
               phrase("The rate of its GEMMs while they ran."));
        result("collective_s", &R::collectiveSeconds, phrase("Collectives"), phrase("s"),
               phrase("A rank's time in communication, whether overlapped or not."));
        result("link_gb_per_s", &R::linkGbPerS, phrase("Links"), phrase("GB/s"),
               phrase("The rate of its links while they carried data."));
        return s;
    }();
    return schema;
}

const Schema<RunSet>& runSetSchema() {
    static const Schema<RunSet> schema = [] {
        Schema<RunSet> s = namedSchema<RunSet>(phrase("The name of these runs in reports."));
        s.add("model", &RunSet::model, phrase("Model"))
            .naming<Model>(Link::Lookup)
            .orElse(phrase("Not known"))
            .explained(phrase("The model that was trained."));
        s.add("gpu", &RunSet::gpu, phrase("GPU type"))
            .naming<Gpu>(Link::Lookup)
            .needed()
            .explained(phrase("A GPU from the catalogue, or one of your own."));
        s.add("calibrates", &RunSet::isUsed, phrase("Calibrates"))
            .explained(
                phrase("Adjusts the constants of every job with this GPU type and framework."));
        s.include(&RunSet::method, training::methodSchema());
        s.beginGroup(phrase("Links"));
        s.include(&RunSet::fabric, fabricSchema());
        s.include(&RunSet::host, training::hostSchema());
        s.beginGroup(phrase("Origin"));
        s.add("source", &RunSet::source, phrase("Source"))
            .orElse(phrase("not set"))
            .explained(phrase("Where its figures come from, for the report's credits."));
        s.add("damaged_files", &RunSet::damagedFiles, phrase("Damaged files"))
            .explained(phrase("Profile files that were skipped on import."));
        s.add("missing_files", &RunSet::missingFiles, phrase("Missing files"))
            .explained(phrase("Communication or GEMM tables that a rank's folder lacked."));
        return s;
    }();
    return schema;
}

const Schema<ProfileFolder>& profileFolderSchema() {
    static const Schema<ProfileFolder> schema = [] {
        using F = ProfileFolder;
        Schema<F> s;
        s.add("model_name", &F::name, {}).needed();
        s.add("parallel_config_count", &F::layouts, {}).needed();
        s.add("rank_directory_count", &F::ranks, {}).needed();
        s.add("size_bytes", &F::bytes, {}).range(0, 1e18);
        s.add("has_step_time_summary", &F::hasStepTimes, {});
        s.add("has_peak_memory", &F::hasMemory, {});
        s.add("has_operator_latency_by_category", &F::hasOperators, {});
        s.add("comm_time_file_count", &F::communicationFiles, {}).needed();
        s.add("matrix_operator_latency_file_count", &F::matrixFiles, {}).needed();
        return s;
    }();
    return schema;
}

const Schema<ProfileIndex>& profileIndexSchema() {
    static const Schema<ProfileIndex> schema =
        namedSchema<ProfileIndex>(phrase("Its name in the project tree."));
    return schema;
}

const Schema<RecipeList>& recipeListSchema() {
    static const Schema<RecipeList> schema = [] {
        using L = RecipeList;
        const Text any = phrase("Any");
        const auto among = [](std::initializer_list<const char*> names) {
            std::vector<Choice> choices;
            std::ranges::transform(names, std::back_inserter(choices),
                                   [](const char* name) { return Choice{name, name}; });
            return choices;
        };
        const Text help = phrase("Shows only the recipes with this value.");
        Schema<L> s = namedSchema<L>(phrase("Its name in the project tree."));
        s.add("model", &L::model, phrase("Model"))
            .oneOf(among({"Qwen3-30B-A3B", "Qwen3-235B-A22B", "Qwen3-Next-80B-A3B"}))
            .orElse(any)
            .explained(help);
        s.add("gpu", &L::gpu, phrase("GPU type"))
            .oneOf(among({"H100", "B200", "B300", "GB200", "GB300", "VR200"}))
            .orElse(any)
            .explained(help);
        s.add("precision", &L::numerics, phrase("Precision"))
            .oneOf(training::methodSchema().spec("precision").choices)
            .orElse(any)
            .explained(help);
        s.add("num_gpus", &L::gpus, phrase("GPUs"))
            .range(1, training::mostGpus)
            .orElse(phrase("any"))
            .explained(help);
        return s;
    }();
    return schema;
}

} // namespace loadline
