#include "engine/study/items.h"

#include "engine/rl/items.h"
#include "engine/training/items.h"

namespace loadline {
namespace {

constexpr double largestSeed = 2147483647;
constexpr int mostGpusOnANode = 64;

const Schema<SlurmOptions>& slurmSchema() {
    static const Schema<SlurmOptions> schema = [] {
        using S = SlurmOptions;
        const Text sites = phrase("cluster's default");
        Schema<S> s;
        s.beginGroup(phrase("Slurm"));
        s.add("command", &S::command, phrase("Command"))
            .orElse(phrase("the job's default"))
            .explained(phrase("The shell command of one run. It may hold {arguments}, {overrides}, "
                              "{gpus}, {seed}, {run_id}, and any setting's key in braces."));
        s.add("partition", &S::partition, phrase("Partition"))
            .orElse(sites)
            .explained(phrase("sbatch's --partition."));
        s.add("account", &S::account, phrase("Account"))
            .orElse(sites)
            .explained(phrase("sbatch's --account: the grant to charge."));
        s.add("gres_type", &S::gpuType, phrase("GPU name"))
            .orElse(phrase("any"))
            .explained(phrase("What your cluster calls the GPU type in --gres, such as a100."));
        s.add("cpus", &S::cpus, phrase("CPUs"))
            .range(0, 4096)
            .orElse(phrase("estimated"))
            .explained(phrase("The CPUs for each allocation. 0 uses the cluster's default."));
        s.add("host_memory_gib", &S::memoryGib, phrase("Host memory"))
            .range(0, 1e5)
            .shownIn(phrase("GiB"))
            .orElse(phrase("estimated"))
            .explained(phrase("The host memory for each allocation. A run that runs out of it is "
                              "killed and wasted. 0 uses the cluster's default."));
        return s;
    }();
    return schema;
}

void addRandomisation(Schema<Study>& s) {
    s.beginGroup(phrase("Randomisation"));
    s.add("pair_order_seed", &Study::orderSeed, phrase("Period seed"))
        .range(0, largestSeed)
        .explained(phrase("Shuffles which GPU count goes first in each pair."));
    s.add("subset_seed", &Study::subsetSeed, phrase("Device seed"))
        .range(0, largestSeed)
        .explained(phrase("Shuffles which of an allocation's GPUs the smaller run gets."));
    s.add("collection_order_seed", &Study::collectionSeed, phrase("Launch seed"))
        .range(0, largestSeed)
        .explained(phrase("Shuffles the order in which the pairs are launched."));
    s.add("id_prefix", &Study::idPrefix, phrase("Id prefix"))
        .orElse(phrase("from the name"))
        .explained(
            phrase("The start of every run's id, and the job's name in Slurm. A freeze, an export "
                   "or results fill it in, so that the ids outlast a change of name."));
}

} // namespace

const Schema<Factor>& factorSchema() {
    static const Schema<Factor> schema = [] {
        Schema<Factor> s = namedSchema<Factor>(phrase("The heading of its column."));
        s.add("setting", &Factor::setting, phrase("Setting"))
            .picked()
            .needed()
            .explained(phrase("The setting of the job that it varies."));
        s.add("levels", &Factor::levels, phrase("Values"))
            .needed()
            .explained(phrase("The values to sweep, separated by spaces or semicolons."));
        return s;
    }();
    return schema;
}

const Schema<Level>& levelSchema() {
    static const Schema<Level> schema = [] {
        Schema<Level> s = namedSchema<Level>(phrase("Its name in tables and run ids."));
        s.add("factor", &Level::factor, phrase("Parameter"))
            .needed()
            .explained(
                phrase("Variants with the same word here are the values of one sweep parameter."));
        s.add("settings", &Level::settings, phrase("Settings"))
            .orElse(phrase("the job's"))
            .explained(phrase("What it changes, such as: actor_micro_batch=8; lora_rank=32"));
        return s;
    }();
    return schema;
}

const Schema<StudyCaps>& studyCapsSchema() {
    static const Schema<StudyCaps> schema = [] {
        using C = StudyCaps;
        const Text none = phrase("no cap");
        Schema<C> s;
        s.add("maximum_reserved_gpu_hours", &C::gpuHours, phrase("GPU-hour cap"))
            .range(0, 1e12)
            .orElse(none)
            .explained(phrase("The most that the study may use if every allocation runs to its "
                              "wall time. A plan over it cannot be exported."));
        s.add("max_concurrent_allocations", &C::concurrent, phrase("Max at once"))
            .range(1, 1000)
            .explained(phrase("The most allocations that run at the same time."));
        s.add("wall_minutes_per_allocation", &C::wallMinutes, phrase("Time limit"))
            .range(1, 525600)
            .shownIn(phrase("min"))
            .explained(phrase("After this, Slurm ends an allocation."));
        s.add("payload_timeout_seconds", &C::payloadSeconds, phrase("Run time-out"))
            .range(1, 31536000)
            .shownIn(phrase("s"))
            .explained(phrase("After this, one run is stopped and counts as unresolved."));
        s.beginGroup(phrase("More caps"));
        s.add("gpus_per_allocation", &C::gpusPerAllocation, phrase("GPUs reserved"))
            .range(1, mostGpusOnANode)
            .orElse(phrase("largest count"))
            .explained(phrase("The GPUs of one allocation, which are all on one node."));
        s.add("max_allocations", &C::allocations, phrase("Slurm jobs"))
            .range(1, 1e6)
            .orElse(none)
            .explained(phrase("The most allocations. Each pair takes one."));
        s.add("idle_timeout_seconds", &C::idleSeconds, phrase("Idle time-out"))
            .range(0, 86400)
            .shownIn(phrase("s"))
            .explained(phrase("How long a run waits for all the allocation's GPUs to become idle. "
                              "If they do not, the run is not started."));
        s.add("retries", &C::retries, phrase("Retries"))
            .range(0, 9)
            .explained(phrase("How often an unresolved run is retried in the same allocation. A "
                              "run that ran out of GPU memory is never retried."));
        s.add("requeue", &C::requeues, phrase("Requeue"))
            .explained(phrase("Lets a preempted pair launch its remaining runs in a new "
                              "allocation. That raises the worst case, and splits the pair."));
        return s;
    }();
    return schema;
}

const Schema<Study>& studySchema() {
    static const Schema<Study> schema = [] {
        Schema<Study> s = namedSchema<Study>(phrase("The name of this study in reports."));
        s.add("job", &Study::job, phrase("Job"))
            .naming<RlJob, TrainingJob>()
            .orElse(phrase("None"))
            .explained(phrase("The RL or training job that it varies. The study uses that job's "
                              "price, and its caps on cost, GPUs and power."));
        s.add("gpu_counts", &Study::gpuCounts, phrase("GPU counts"))
            .range(1, mostGpusOnANode)
            .explained(phrase("Each allocation runs the job on each of these GPU counts in turn. "
                              "With a single count, there are no pairs."));
        s.add("seeds", &Study::seeds, phrase("Seeds"))
            .range(0, largestSeed)
            .explained(phrase("Each configuration is run once with each seed."));
        s.include(&Study::caps, studyCapsSchema());
        s.beginGroup(phrase("Expected times"));
        s.add("run_minutes", &Study::runMinutes, phrase("One run"))
            .range(0.001, 525600)
            .shownIn(phrase("min"))
            .orElse(phrase("predicted"))
            .explained(phrase("How long a run takes, including its start-up, if you have measured "
                              "that in a pilot run."));
        s.add("start_up_seconds", &Study::startUpSeconds, phrase("Start-up"))
            .range(0, 86400)
            .shownIn(phrase("s"))
            .explained(phrase("The time to load the model before the first step. A run that is "
                              "predicted to fail is expected to last this long."));
        s.include(&Study::slurm, slurmSchema());
        addRandomisation(s);
        return s;
    }();
    return schema;
}

} // namespace loadline
