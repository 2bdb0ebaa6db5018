#include "engine/study/records.h"

#include "engine/core/names.h"

#include <array>
#include <map>

namespace loadline::study {
namespace {

constexpr double mostSeconds = 1e9;

std::vector<Choice> stateChoices() {
    return {{"not_started", phrase("Not started"), {"not_launched"}},
            {"launched", phrase("No end on record")},
            {"unresolved", phrase("Unresolved")},
            {"memory_failure", phrase("Out of GPU memory")},
            {"completed", phrase("Completed"), {"within_margin", "above_margin", "success"}}};
}

bool isSame(const RunRecord& one, const RunRecord& other) {
    return one.jobId.empty() || other.jobId.empty() || one.jobId == other.jobId;
}

/// A job that Slurm restarts keeps its id, so without submit times only its time tells it apart.
bool couldEndAs(const AllocationRecord& job, const AllocationRecord& end) {
    constexpr std::array restarts{"REQUEUED", "PREEMPTED", "NODE_FAIL", "RESIZING"};
    return !holds(restarts, end.state) || job.seconds == end.seconds ||
           (job.isUnderWay() && job.seconds < end.seconds);
}

bool isSame(const AllocationRecord& one, const AllocationRecord& other) {
    return one.submitted.empty() || other.submitted.empty()
               ? couldEndAs(one, other) && couldEndAs(other, one)
               : one.submitted == other.submitted;
}

auto identityOf(const RunRecord& run) {
    return std::pair(run.id, run.attempt);
}

auto identityOf(const AllocationRecord& job) {
    return std::pair(job.jobId, job.jobId.empty() ? job.pair : "");
}

auto knowledgeOf(const RunRecord& run) {
    return std::tuple(std::min(run.state, RunState::Unresolved), run.seconds.has_value(),
                      !run.reason.empty());
}

auto knowledgeOf(const AllocationRecord& job) {
    return std::tuple(job.seconds, !job.isUnderWay() && !job.state.empty(), !job.state.empty());
}

RunRecord completed(RunRecord run, const RunRecord& other) {
    run.jobId = run.jobId.empty() ? other.jobId : run.jobId;
    return run;
}

AllocationRecord completed(AllocationRecord job, const AllocationRecord& other) {
    using A = AllocationRecord;
    for (std::string A::* text : {&A::pair, &A::submitted, &A::jobName}) {
        job.*text = (job.*text).empty() ? other.*text : job.*text;
    }
    job.gpus = job.gpus ? job.gpus : other.gpus;
    return job;
}

template <class Record>
void mergeRecords(std::vector<Record>& list, const std::vector<Record>& more) {
    std::map<decltype(identityOf(Record())), std::vector<int>> places;
    for (int index = 0; index < countOf(list); ++index) {
        places[identityOf(list[index])].push_back(index);
    }
    for (const Record& record : more) {
        std::vector<int>& namesakes = places[identityOf(record)];
        const auto same =
            std::ranges::find_if(namesakes, [&](int index) { return isSame(list[index], record); });
        if (same == namesakes.end()) {
            namesakes.push_back(countOf(list));
            list.push_back(record);
        } else {
            Record& held = list[*same];
            held = knowledgeOf(record) >= knowledgeOf(held) ? completed(record, held)
                                                            : completed(held, record);
        }
    }
}

} // namespace

Text labelOf(RunState state) {
    return stateChoices().at(static_cast<std::size_t>(state)).label;
}

std::string keyOf(RunState state) {
    return stateChoices().at(static_cast<std::size_t>(state)).key;
}

const Schema<RunRecord>& runRecordSchema() {
    static const Schema<RunRecord> schema = [] {
        using R = RunRecord;
        Schema<R> s;
        s.add("run_id", &R::id, {}).needed();
        s.add("pair_id", &R::pair, {}).needed();
        s.add("configuration_id", &R::configuration, {}).orElse({});
        s.add("period", &R::period, {}).range(1, 1000);
        s.add("task_gpu_count", &R::gpus, {}).range(1, 1e6).needed();
        s.add("allocation_gpu_count", &R::allocationGpus, {}).range(1, 1e6).orElse({});
        s.add("attempt", &R::attempt, {}).range(1, 1000);
        s.add("state", &R::state, {}).oneOf(stateChoices()).needed();
        s.add("reason", &R::reason, {}).orElse({});
        s.add("peak_mib", &R::peakMib, {}).range(0, 1e8).orElse({});
        s.add("elapsed_seconds", &R::seconds, {}).range(0, mostSeconds).orElse({});
        s.add("job_id", &R::jobId, {}).orElse({});
        return s;
    }();
    return schema;
}

const Schema<AllocationRecord>& allocationRecordSchema() {
    static const Schema<AllocationRecord> schema = [] {
        using A = AllocationRecord;
        Schema<A> s;
        s.add("pair_id", &A::pair, {}).orElse({});
        s.add("job_id", &A::jobId, {}).orElse({});
        s.add("submitted", &A::submitted, {}).orElse({});
        s.add("job_name", &A::jobName, {}).orElse({});
        s.add("scheduler_state", &A::state, {}).orElse({});
        s.add("allocation_gpu_count", &A::gpus, {}).range(0, 1e6).orElse({});
        s.add("allocation_seconds", &A::seconds, {}).range(0, mostSeconds).orElse({});
        return s;
    }();
    return schema;
}

const Schema<Entry>& entrySchema() {
    static const Schema<Entry> schema = [] {
        Schema<Entry> s;
        s.add("key", &Entry::key, {}).needed();
        s.add("value", &Entry::value, {}).orElse({});
        return s;
    }();
    return schema;
}

const Schema<FrozenGuess>& frozenGuessSchema() {
    static const Schema<FrozenGuess> schema = [] {
        Schema<FrozenGuess> s;
        s.add("configuration_id", &FrozenGuess::configuration, {}).needed();
        s.add("method", &FrozenGuess::method, {}).needed();
        s.add("label", &FrozenGuess::label, {}).oneOf(rl::labelChoices()).needed();
        s.add("peak_mib", &FrozenGuess::peakMib, {}).range(0, 1e300).orElse({});
        return s;
    }();
    return schema;
}

const Schema<Freeze>& freezeSchema() {
    static const Schema<Freeze> schema = [] {
        Schema<Freeze> s;
        s.add("time_utc", &Freeze::time, {}).needed();
        s.add("task_provisioned_gpu_seconds", &Freeze::expectedTaskSeconds, {}).range(0, 1e300);
        s.add("reserved_during_runs_gpu_seconds", &Freeze::expectedRunSeconds, {}).range(0, 1e300);
        s.add("whole_allocation_gpu_seconds", &Freeze::expectedAllocationSeconds, {})
            .range(0, 1e300);
        return s;
    }();
    return schema;
}

bool AllocationRecord::isUnderWay() const {
    constexpr std::array states{"RUNNING",     "SUSPENDED", "STOPPED",  "COMPLETING",
                                "CONFIGURING", "SIGNALING", "STAGE_OUT"};
    return holds(states, state);
}

void merge(Results& results, const Results& more) {
    mergeRecords(results.runs, more.runs);
    mergeRecords(results.allocations, more.allocations);
}

} // namespace loadline::study
