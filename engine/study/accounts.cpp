#include "engine/study/accounts.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <map>
#include <numeric>
#include <set>
#include <unordered_map>

namespace loadline::study {
namespace {

bool isFrozen(const Study& study, rl::Method method) {
    return study.freeze && std::ranges::find(study.freeze->guesses, keyOf(method),
                                             &FrozenGuess::method) != study.freeze->guesses.end();
}

PairOutcome& pairNamed(Accounts& accounts, const std::string& id) {
    const auto found = std::ranges::find(accounts.pairs, id, &PairOutcome::id);
    return found == accounts.pairs.end() ? accounts.pairs.emplace_back(PairOutcome{id}) : *found;
}

void addPlanned(const Plan& plan, Accounts& accounts) {
    for (const PlannedPair& pair : plan.pairs) {
        PairOutcome outcome{pair.id};
        for (const PlannedRun& run : pair.runs) {
            const Configuration& configuration = plan.configurations[run.configuration];
            outcome.runs.push_back({.id = run.id,
                                    .pair = pair.id,
                                    .configuration = configuration.id,
                                    .period = countOf(outcome.runs) + 1,
                                    .gpus = configuration.gpus,
                                    .attempt = 0});
        }
        accounts.pairs.push_back(outcome);
    }
}

/// Slurm numbers its jobs upwards, so this does not depend on which ledger was imported first.
std::vector<RunRecord> inLaunchOrder(std::vector<RunRecord> runs) {
    std::ranges::stable_sort(runs, {}, [](const RunRecord& run) {
        return std::pair(parseNumber(run.jobId.substr(0, run.jobId.find('_'))), run.attempt);
    });
    return runs;
}

/// A memory outcome is never replaced, or a run could be repeated until it gave the wanted result.
bool supersedes(const RunRecord& later, const RunRecord& held) {
    return held.state == RunState::NotStarted ||
           (held.state < RunState::MemoryFailure && later.state != RunState::NotStarted);
}

void addRun(const RunRecord& record, std::vector<RunRecord>& runs) {
    const auto slot = std::ranges::find(runs, record.gpus, &RunRecord::gpus);
    if (slot == runs.end()) {
        runs.push_back(record);
    } else if (supersedes(record, *slot)) {
        const std::string planned = slot->configuration;
        *slot = record;
        slot->configuration = planned.empty() ? record.configuration : planned;
    }
}

void addRuns(const Plan& plan, Accounts& accounts) {
    std::map<std::string, std::set<std::string>> launchers;
    for (const RunRecord& record : inLaunchOrder(plan.study().results.runs)) {
        addRun(record, pairNamed(accounts, record.pair).runs);
        if (record.state == RunState::NotStarted) {
            continue;
        }
        launchers[record.id].insert(record.jobId);
        const std::optional<int> reserved =
            plan.job ? record.allocationGpus.value_or(plan.study().allocationGpus())
                     : record.allocationGpus;
        accounts.gpuSeconds.task.add(record.gpus, record.seconds);
        accounts.gpuSeconds.runs.add(reserved, record.seconds);
        accounts.secondsByState.at(static_cast<std::size_t>(record.state)) +=
            record.gpus * record.seconds.value_or(0);
    }
    accounts.repeatedRuns = static_cast<int>(
        std::ranges::count_if(launchers, [](const auto& run) { return run.second.size() > 1; }));
}

/// Finds a job's pair by the ledger, by its name, or by its place in the study's array. Returns an
/// empty string if none matches.
std::string pairOf(const Plan& plan, const Accounts& accounts, const AllocationRecord& job,
                   const RunRecord* ledger) {
    if (!job.pair.empty() || ledger != nullptr) {
        return ledger ? ledger->pair : job.pair;
    }
    if (std::ranges::find(accounts.pairs, job.jobName, &PairOutcome::id) != accounts.pairs.end()) {
        return job.jobName;
    }
    const std::size_t mark = job.jobId.find('_');
    const double task =
        mark == std::string::npos ? -1 : parseNumber(job.jobId.substr(mark + 1)).value_or(-1);
    return job.jobName == prefixOf(plan.study()) && task >= 0 && task < countOf(plan.pairs)
               ? plan.pairs[static_cast<std::size_t>(task)].id
               : std::string();
}

void charge(const AllocationRecord& job, Accounts& accounts) {
    accounts.gpuSeconds.allocation.add(job.gpus, job.seconds);
    // A running job's time so far counts, but is not final.
    accounts.gpuSeconds.allocation.unknown +=
        job.isUnderWay() && job.gpus > 0 && job.seconds ? 1 : 0;
}

/// Gives each job to its pair, and returns those that have none.
std::vector<AllocationRecord> assignJobs(const Plan& plan, Accounts& accounts) {
    const Results& results = plan.study().results;
    std::vector<AllocationRecord> strays;
    for (AllocationRecord job : results.allocations) {
        const auto found = std::ranges::find(results.runs, job.jobId, &RunRecord::jobId);
        const RunRecord* ledger =
            job.jobId.empty() || found == results.runs.end() ? nullptr : &*found;
        const std::string pair = pairOf(plan, accounts, job, ledger);
        // A pair's job had GPUs, even if the scheduler did not track them.
        if (!pair.empty() && job.gpus.value_or(0) == 0) {
            job.gpus = ledger ? ledger->allocationGpus : std::nullopt;
        }
        (pair.empty() ? strays : pairNamed(accounts, pair).jobs).push_back(job);
    }
    const auto isScheduled = [](const AllocationRecord& job) { return !job.jobId.empty(); };
    for (PairOutcome& pair : accounts.pairs) {
        // A table of allocations only repeats what the scheduler says.
        if (std::ranges::any_of(pair.jobs, isScheduled)) {
            std::erase_if(pair.jobs, std::not_fn(isScheduled));
        }
    }
    return strays;
}

/// Counts the allocations that runs were in, and of which there is no record.
int missingJobs(const Plan& plan, const Accounts& accounts,
                const std::vector<AllocationRecord>& strays) {
    std::map<std::string, std::set<std::string>> held;
    bool knowsIds = false;
    for (const RunRecord& run : plan.study().results.runs) {
        knowsIds = knowsIds || !run.jobId.empty();
        if (run.state != RunState::NotStarted || !run.jobId.empty()) {
            held[run.pair].insert(run.jobId);
        }
    }
    int missing = 0;
    for (const PairOutcome& pair : accounts.pairs) {
        std::set<std::string>& ids = held[pair.id];
        int withoutId = 0;
        for (const AllocationRecord& job : pair.jobs) {
            ids.erase("");
            withoutId += ids.erase(job.jobId) == 0 && !contains(job.jobId, "_") ? 1 : 0;
        }
        missing += std::max(0, countOf(ids) - withoutId);
    }
    // sacct's raw ids are not those of the ledger, so such a job may be one of the missing.
    const auto mayBeOne = [&](const AllocationRecord& job) {
        return job.gpus != 0 &&
               (!knowsIds || (job.jobName == prefixOf(plan.study()) && !contains(job.jobId, "_")));
    };
    return std::max(0, missing - static_cast<int>(std::ranges::count_if(strays, mayBeOne)));
}

void addJobs(const Plan& plan, Accounts& accounts) {
    const std::vector<AllocationRecord> strays = assignJobs(plan, accounts);
    accounts.strayJobs = countOf(strays);
    for (const AllocationRecord& job : strays) {
        charge(job, accounts);
    }
    const auto mayHaveRuns = [](const AllocationRecord& job) { return job.gpus != 0; };
    int unrecorded = plan.study().results.runs.empty()
                         ? static_cast<int>(std::ranges::count_if(strays, mayHaveRuns))
                         : 0;
    const auto isRecorded = [](const RunRecord& run) { return run.attempt > 0; };
    for (PairOutcome& pair : accounts.pairs) {
        for (const AllocationRecord& job : pair.jobs) {
            charge(job, accounts);
        }
        if (!pair.jobs.empty() && std::ranges::none_of(pair.runs, isRecorded)) {
            for (RunRecord& run : pair.runs) {
                run.state = RunState::Launched;
            }
            ++unrecorded;
        }
    }
    accounts.gpuSeconds.task.unknown += unrecorded;
    accounts.gpuSeconds.runs.unknown += unrecorded;
    accounts.gpuSeconds.allocation.unknown += missingJobs(plan, accounts, strays);
}

bool doNest(const Nested<Total>& totals, const Results& results) {
    // Slurm counts whole seconds.
    double rounding = 0;
    for (const AllocationRecord& job : results.allocations) {
        rounding += job.gpus.value_or(1);
    }
    const auto isWithin = [](const Total& inner, const Total& outer, double slack) {
        return outer.unknown > 0 || inner.known <= outer.known + slack;
    };
    return isWithin(totals.task, totals.runs, 1e-6) &&
           isWithin(totals.runs, totals.allocation, rounding) &&
           isWithin(totals.task, totals.allocation, rounding);
}

ConfigurationOutcome outcomeOf(const Plan& plan, const Configuration& configuration,
                               const std::vector<const PairOutcome*>& pairs) {
    ConfigurationOutcome outcome;
    int seeds = 0;
    double peak = 0;
    for (const PairOutcome* pair : pairs) {
        const RunRecord* run = pair->runOn(configuration.gpus);
        if (run == nullptr || run->configuration != configuration.id) {
            continue;
        }
        const bool hasFailed = run->state == RunState::MemoryFailure;
        const bool hasPeak = run->state == RunState::Completed && run->peakMib;
        ++seeds;
        outcome.resolvedSeeds += hasFailed || hasPeak ? 1 : 0;
        outcome.hasFailed = outcome.hasFailed || hasFailed;
        peak = std::max(peak, hasPeak ? *run->peakMib : 0);
    }
    outcome.hasPassedMargin = peak > configuration.limitMib;
    if (outcome.resolvedSeeds >= std::max(seeds, countOf(plan.study().seeds))) {
        outcome.observed = outcome.hasFailed
                               ? rl::Guess{rl::Label::MemoryFailure}
                               : rl::Guess{outcome.hasPassedMargin ? rl::Label::AboveMargin
                                                                   : rl::Label::WithinMargin,
                                           peak};
    }
    return outcome;
}

std::optional<Difference> differenceOf(const Accounts& accounts) {
    std::set<int> counts;
    for (const PairOutcome& pair : accounts.pairs) {
        for (const RunRecord& run : pair.runs) {
            counts.insert(run.gpus);
        }
    }
    if (counts.size() < 2) {
        return std::nullopt;
    }
    Difference difference{*counts.begin(), *counts.rbegin()};
    const auto isComplete = [](const RunRecord* run) {
        return run != nullptr && run->state == RunState::Completed && run->seconds;
    };
    for (const PairOutcome& pair : accounts.pairs) {
        const RunRecord* fewer = pair.runOn(difference.fewer);
        const RunRecord* more = pair.runOn(difference.more);
        if (isComplete(fewer) && isComplete(more)) {
            difference.wallSeconds.push_back(*more->seconds - *fewer->seconds);
            difference.gpuSeconds.push_back(more->gpus * *more->seconds -
                                            fewer->gpus * *fewer->seconds);
        }
    }
    return difference;
}

} // namespace

void Total::add(const std::optional<int>& gpus, const std::optional<double>& seconds) {
    if (gpus && seconds) {
        known += *gpus * *seconds;
    } else if (seconds != 0.0 && gpus != 0) {
        ++unknown;
    }
}

const RunRecord* PairOutcome::runOn(int gpus) const {
    const auto found = std::ranges::find(runs, gpus, &RunRecord::gpus);
    return found == runs.end() ? nullptr : &*found;
}

std::optional<double> Accounts::wastedShare() const {
    const double all = std::reduce(secondsByState.begin(), secondsByState.end());
    const double useful = secondsByState.at(static_cast<std::size_t>(RunState::Completed));
    return all > 0 ? std::optional(1 - useful / all) : std::nullopt;
}

std::optional<rl::Guess> guessOf(const Plan& plan, const Configuration& configuration,
                                 rl::Method method) {
    if (!isFrozen(plan.study(), method)) {
        return configuration.guesses.of(method);
    }
    const std::string key = keyOf(method);
    const std::vector<FrozenGuess>& guesses = plan.study().freeze->guesses;
    // Guesses are frozen in the order of the cells, so the search starts at this cell's share.
    const std::size_t start =
        guesses.size() * configuration.cell / std::max<std::size_t>(1, plan.cells.cells.size());
    for (std::size_t step = 0; step < guesses.size(); ++step) {
        const FrozenGuess& guess = guesses[(start + step) % guesses.size()];
        if (guess.configuration == configuration.id && guess.method == key) {
            return rl::Guess{guess.label, guess.peakMib};
        }
    }
    return std::nullopt;
}

Accounts accountsOf(const Plan& plan) {
    Accounts accounts;
    addPlanned(plan, accounts);
    addRuns(plan, accounts);
    addJobs(plan, accounts);
    accounts.totalsNest = doNest(accounts.gpuSeconds, plan.study().results);
    std::unordered_map<std::string_view, std::vector<const PairOutcome*>> pairsOf;
    for (PairOutcome& pair : accounts.pairs) {
        std::ranges::stable_sort(pair.runs, {}, &RunRecord::period);
        for (const RunRecord& run : pair.runs) {
            ++accounts.runsByState.at(static_cast<std::size_t>(run.state));
            if (std::vector<const PairOutcome*>& own = pairsOf[run.configuration];
                own.empty() || own.back() != &pair) {
                own.push_back(&pair);
            }
        }
    }
    for (const Configuration& configuration : plan.configurations) {
        accounts.outcomes.push_back(outcomeOf(plan, configuration, pairsOf[configuration.id]));
        for (const rl::Method method : rl::allMethods) {
            accounts.isFrozen.of(method) = isFrozen(plan.study(), method);
            accounts.scores.of(method).add(guessOf(plan, configuration, method),
                                           accounts.outcomes.back().observed);
        }
    }
    accounts.difference = differenceOf(accounts);
    return accounts;
}

} // namespace loadline::study
