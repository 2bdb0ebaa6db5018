#include "engine/study/accounts.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <map>
#include <numeric>
#include <set>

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

void addRuns(const Plan& plan, Accounts& accounts) {
    for (const RunRecord& record : plan.study().results.runs) {
        std::vector<RunRecord>& runs = pairNamed(accounts, record.pair).runs;
        const auto slot = std::ranges::find(runs, record.gpus, &RunRecord::gpus);
        const bool wasLaunched = record.state != RunState::NotStarted;
        if (slot == runs.end()) {
            runs.push_back(record);
        } else if (record.attempt > slot->attempt && (wasLaunched || slot->attempt == 0)) {
            const std::string planned = slot->configuration;
            *slot = record;
            slot->configuration = planned.empty() ? record.configuration : planned;
        }
        if (wasLaunched) {
            const std::optional<int> reserved =
                plan.job ? record.allocationGpus.value_or(plan.study().allocationGpus())
                         : record.allocationGpus;
            accounts.gpuSeconds.task.add(record.gpus, record.seconds);
            accounts.gpuSeconds.runs.add(reserved, record.seconds);
            accounts.secondsByState.at(static_cast<std::size_t>(record.state)) +=
                record.gpus * record.seconds.value_or(0);
        }
    }
}

/// By the ledger, by its name, or by its place in the study's array. Empty if by none.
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
    // Its time so far counts, but is not yet all of it.
    accounts.gpuSeconds.allocation.unknown += job.state == "RUNNING" && job.seconds ? 1 : 0;
}

void addJobs(const Plan& plan, Accounts& accounts) {
    const Results& results = plan.study().results;
    std::vector<AllocationRecord> strays;
    for (AllocationRecord job : results.allocations) {
        const auto found = std::ranges::find(results.runs, job.jobId, &RunRecord::jobId);
        const RunRecord* ledger =
            job.jobId.empty() || found == results.runs.end() ? nullptr : &*found;
        job.gpus = job.gpus || ledger == nullptr ? job.gpus : ledger->allocationGpus;
        const std::string pair = pairOf(plan, accounts, job, ledger);
        (pair.empty() ? strays : pairNamed(accounts, pair).jobs).push_back(job);
    }
    accounts.strayJobs = countOf(strays);
    for (const AllocationRecord& job : strays) {
        charge(job, accounts);
    }
    const auto isScheduled = [](const AllocationRecord& job) { return !job.jobId.empty(); };
    const auto isRecorded = [](const RunRecord& run) { return run.attempt > 0; };
    const auto heldGpus = [](const RunRecord& run) {
        return run.state != RunState::NotStarted || !run.jobId.empty();
    };
    for (PairOutcome& pair : accounts.pairs) {
        // A table of allocations only repeats what the scheduler says.
        if (std::ranges::any_of(pair.jobs, isScheduled)) {
            std::erase_if(pair.jobs, std::not_fn(isScheduled));
        }
        for (const AllocationRecord& job : pair.jobs) {
            charge(job, accounts);
        }
        if (pair.jobs.empty() && strays.empty() && std::ranges::any_of(pair.runs, heldGpus)) {
            ++accounts.gpuSeconds.allocation.unknown;
        }
        if (!pair.jobs.empty() && std::ranges::none_of(pair.runs, isRecorded)) {
            for (RunRecord& run : pair.runs) {
                run.state = RunState::Launched;
            }
            ++accounts.gpuSeconds.task.unknown;
            ++accounts.gpuSeconds.runs.unknown;
        }
    }
    if (results.runs.empty()) {
        accounts.gpuSeconds.task.unknown += accounts.strayJobs;
        accounts.gpuSeconds.runs.unknown += accounts.strayJobs;
    }
}

ConfigurationOutcome outcomeOf(const Plan& plan, const Configuration& configuration,
                               const Accounts& accounts) {
    ConfigurationOutcome outcome;
    int seeds = 0;
    double peak = 0;
    for (const PairOutcome& pair : accounts.pairs) {
        const RunRecord* run = pair.runOn(configuration.gpus);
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
    } else if (seconds != 0.0) {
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
    for (const FrozenGuess& guess : plan.study().freeze->guesses) {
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
    for (PairOutcome& pair : accounts.pairs) {
        std::ranges::stable_sort(pair.runs, {}, &RunRecord::period);
        for (const RunRecord& run : pair.runs) {
            ++accounts.runsByState.at(static_cast<std::size_t>(run.state));
        }
    }
    for (const Configuration& configuration : plan.configurations) {
        accounts.outcomes.push_back(outcomeOf(plan, configuration, accounts));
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
