#pragma once

#include "engine/rl/items.h"

/// A study's frozen plan and its results are records, which nobody edits.
namespace loadline::study {

/// `Launched` has no end on record. Software faults, time-outs and host-memory kills are
/// `Unresolved`: they say nothing of the GPU's memory.
enum class RunState { NotStarted, Launched, Unresolved, MemoryFailure, Completed };

Text labelOf(RunState state);
std::string keyOf(RunState state);

/// One attempt at one run.
struct RunRecord {
    std::string id;
    std::string pair;
    std::string configuration;
    int period = 1;
    int gpus = 1;
    std::optional<int> allocationGpus;
    int attempt = 1;
    RunState state = RunState::NotStarted;
    std::string reason;
    /// Only a run that completed has a peak.
    std::optional<double> peakMib;
    std::optional<double> seconds;
    std::string jobId;

    bool operator==(const RunRecord&) const = default;
};

/// One of the scheduler's jobs. A table of allocations gives its pair; `sacct` gives its id.
struct AllocationRecord {
    std::string pair;
    std::string jobId;
    std::string submitted;
    std::string jobName;
    std::string state;
    std::optional<int> gpus;
    std::optional<double> seconds;

    /// Returns whether the job is still under way, so that its time is not final.
    bool isUnderWay() const;
    bool operator==(const AllocationRecord&) const = default;
};

struct Results {
    std::vector<RunRecord> runs;
    std::vector<AllocationRecord> allocations;

    bool empty() const { return runs.empty() && allocations.empty(); }
    bool operator==(const Results&) const = default;
};

struct Entry {
    std::string key;
    std::string value;

    bool operator==(const Entry&) const = default;
};

struct FrozenGuess {
    std::string configuration;
    /// The key of an `rl::Method`.
    std::string method;
    rl::Label label = rl::Label::WithinMargin;
    std::optional<double> peakMib;

    bool operator==(const FrozenGuess&) const = default;
};

struct Freeze {
    /// The time is in UTC, in ISO 8601 format.
    std::string time;
    double expectedTaskSeconds = 0;
    double expectedRunSeconds = 0;
    double expectedAllocationSeconds = 0;
    /// The SHA-256 of each input.
    std::vector<Entry> hashes;
    /// Every setting of the study and its job.
    std::vector<Entry> settings;
    std::vector<FrozenGuess> guesses;

    bool operator==(const Freeze&) const = default;
};

/// The most records of each kind that a study holds.
inline constexpr int mostRecords = 10000;

/// This schema's keys are also the ledger's columns.
const Schema<RunRecord>& runRecordSchema();
const Schema<AllocationRecord>& allocationRecordSchema();
const Schema<Entry>& entrySchema();
const Schema<FrozenGuess>& frozenGuessSchema();
const Schema<Freeze>& freezeSchema();

/// Adds what is new. Of two records of one attempt or job, the one that knows more stays. A run
/// under another job id is another launch, and a job with another submit time another job.
void merge(Results& results, const Results& more);

} // namespace loadline::study
