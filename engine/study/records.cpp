#include "engine/study/records.h"

#include "engine/core/names.h"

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

template <class Record, class Key, class Knowledge>
void mergeRecords(std::vector<Record>& list, const std::vector<Record>& more, const Key& keyOf,
                  const Knowledge& knowledgeOf) {
    std::map<std::invoke_result_t<Key, const Record&>, int> places;
    for (int index = 0; index < countOf(list); ++index) {
        places.emplace(keyOf(list[index]), index);
    }
    for (const Record& record : more) {
        const auto [place, isNew] = places.emplace(keyOf(record), countOf(list));
        if (isNew) {
            list.push_back(record);
        } else if (knowledgeOf(record) >= knowledgeOf(list[place->second])) {
            list[place->second] = record;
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

void merge(Results& results, const Results& more) {
    mergeRecords(
        results.runs, more.runs,
        [](const RunRecord& run) { return std::pair(run.id, run.attempt); },
        [](const RunRecord& run) {
            return std::tuple(std::min(run.state, RunState::Unresolved), run.seconds.has_value(),
                              !run.reason.empty());
        });
    mergeRecords(
        results.allocations, more.allocations,
        [](const AllocationRecord& job) { return std::tuple(job.pair, job.jobId, job.submitted); },
        [](const AllocationRecord& job) {
            return std::tuple(job.seconds, job.state != "RUNNING", job.gpus.has_value());
        });
}

} // namespace loadline::study
