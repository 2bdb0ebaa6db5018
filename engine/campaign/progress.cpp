#include "engine/campaign/progress.h"

#include "engine/campaign/calendar.h"
#include "engine/core/names.h"
#include "engine/fitting/statistics.h"

#include <cmath>

namespace loadline::campaign {
namespace {

using Records = std::vector<const Record*>;

/// Repeats of one job differ by about this much in the logarithm of their time.
constexpr double repeatSpread = 0.03;

bool isUnderWay(const Record& record) {
    return holds(std::array{"RUNNING", "SUSPENDED", "COMPLETING", "RESIZING"}, record.state);
}

std::optional<double> startOf(const Record& record) {
    return momentIn(record.started.empty() ? record.submitted : record.started);
}

/// A study's job in Slurm holds no GPU itself, and waits while the study's own jobs run.
int gpusOf(const Record& record, const Job& job) {
    const int planned = job.options.empty() ? 0 : job.options.front().gpus;
    return job.nature == Nature::Study ? planned : record.gpus.value_or(planned);
}

/// Returns the work in the checkpoints of a stretch that was cut short.
double savedIn(double seconds, const Exposure& exposure, bool isRestart) {
    if (exposure.interval == never) {
        return 0;
    }
    const double working = std::max(0.0, seconds - (isRestart ? exposure.restart : 0));
    return exposure.interval * std::floor(working / (exposure.interval + exposure.save));
}

/// Returns the work in a stretch that lost nothing.
double workIn(double seconds, const Exposure& exposure, bool isRestart) {
    // A restart that is assumed to take longer than the whole stretch cannot be what happened.
    const double restart = isRestart ? std::min(exposure.restart, seconds / 2) : 0;
    return (seconds - restart) / (1 + exposure.save / exposure.interval);
}

/// A cluster's "nvidia_a100-sxm4" is an "A100 80GB", as it holds the model number.
bool isOfType(const Option& option, const std::string& type) {
    const std::vector<std::string> words = wordsOf(option.gpu);
    const auto number = std::ranges::find_if(words, [](const std::string& word) {
        return word.find_first_of("0123456789") != std::string::npos;
    });
    return type.empty() || number == words.end() || contains(folded(type), folded(*number));
}

/// A job that has begun stays on its GPUs, as its checkpoints may not load on others. Returns
/// whether the record shows which of its options it ran as.
bool keepOptionOf(const Record& record, Job& job) {
    const auto isOther = [&record](const Option& one) {
        return one.gpus != record.gpus.value_or(one.gpus) || !isOfType(one, record.gpuType);
    };
    if (std::ranges::all_of(job.options, isOther)) {
        return false;
    }
    std::erase_if(job.options, isOther);
    return std::ranges::all_of(job.options, [&first = job.options.front()](const Option& one) {
        return one.gpus == first.gpus && one.gpu == first.gpu;
    });
}

/// A run that is this far off has stopped early or done other work, and says nothing of the rest.
bool isOutlier(double error, const Estimate& seconds) {
    return std::abs(error) > std::max(std::log(3), 2.5 * std::log(seconds.high / seconds.value));
}

/// Returns the seconds of work that the job's records add up to.
double followJob(Work& work, Job& job, const Records& records) {
    const Option option = job.options.empty() ? Option{.seconds = exactly(1)} : job.options.front();
    const Exposure exposure = work.exposureOf(job, option);
    Progress progress{State::Begun, never};
    for (const Record* record : records) {
        const double start = startOf(*record).value_or(*work.start) - *work.start;
        const double gpuHours = gpusOf(*record, job) * record->seconds / 3600;
        progress.gpuHours += gpuHours;
        work.spentCost +=
            option.gpus > 0 ? gpuHours * work.costPerHour(job, option) / option.gpus : 0;
        // A spare link of a chain may start after the job is done, and ends at once.
        if (progress.state == State::Done) {
            continue;
        }
        progress.start = std::min(progress.start, start);
        progress.end = std::max(progress.end, start + record->seconds);
        const bool isWhole =
            record->state == "COMPLETED" || isUnderWay(*record) || job.nature == Nature::Fleet;
        progress.saved +=
            (isWhole ? workIn : savedIn)(record->seconds, exposure, progress.saved > 0);
        progress.state = isUnderWay(*record) ? State::Running : State::Begun;
        if (record->state == "COMPLETED" || (job.nature == Nature::Fleet && !isUnderWay(*record) &&
                                             progress.saved >= 0.98 * exposure.work)) {
            progress.state = State::Done;
        }
    }
    job.progress = progress;
    work.spentGpuHours += progress.gpuHours;
    return progress.saved;
}

/// Scales a time, and gives it a range of these spreads in its logarithm.
void correct(Estimate& seconds, double logFactor, double below, double above) {
    const double value = seconds.value * std::exp(logFactor);
    seconds = {value, value * std::exp(-below), value * std::exp(above)};
}

/// The logarithms of the measured times over the predicted ones, by stack and then by task.
using Errors = std::map<std::string, std::map<int, std::vector<double>>>;

void correctByOwnTask(Option& option, const std::vector<double>& errors) {
    const double centre = mean(errors);
    double variance = 0;
    for (const double error : errors) {
        variance += (error - centre) * (error - centre) / std::max(1, countOf(errors) - 1);
    }
    const double reach = rangeReach * std::max(repeatSpread, std::sqrt(variance)) *
                         std::sqrt(1 + 1.0 / countOf(errors));
    correct(option.seconds, centre, reach, reach);
}

/// Each finished task measures the stack's common error, with its own error as noise. Returns the
/// share of the remaining variance that is still common.
double correctByStack(Option& option, const std::map<int, std::vector<double>>& tasks) {
    double sum = 0;
    for (const auto& [task, errors] : tasks) {
        sum += mean(errors);
    }
    const double shared = usualSharedVariance;
    const double weight = countOf(tasks) * shared / (countOf(tasks) * shared + 1 - shared);
    const double left = shared * (1 - weight) + 1 - shared;
    Estimate& seconds = option.seconds;
    correct(seconds, weight * sum / countOf(tasks),
            std::sqrt(left) * std::log(seconds.value / seconds.low),
            std::sqrt(left) * std::log(seconds.high / seconds.value));
    return shared * (1 - weight) / left;
}

void correctJob(Job& job, const Errors& errors) {
    for (Option& option : job.options) {
        const auto stack = errors.find(option.stack);
        if (stack == errors.end()) {
            continue;
        }
        if (const auto own = stack->second.find(job.task); own != stack->second.end()) {
            correctByOwnTask(option, own->second);
        } else if (option.basis) {
            job.sharedVariance = correctByStack(option, stack->second);
        } else {
            continue;
        }
        job.isCorrected = true;
    }
}

} // namespace

void merge(std::vector<Record>& records, const std::vector<Record>& more) {
    std::multimap<std::string, std::size_t> places;
    for (std::size_t place = 0; place < records.size(); ++place) {
        places.emplace(records[place].jobId, place);
    }
    const auto knowledge = [](const Record& one) {
        return std::tuple(!isUnderWay(one), one.seconds, !one.started.empty(),
                          !one.submitted.empty(), one.gpus);
    };
    for (const Record& record : more) {
        // A requeued job keeps its id and gets a new submit time. Without that, its time must tell.
        const auto [first, last] = places.equal_range(record.jobId);
        const auto same = std::find_if(first, last, [&](const auto& place) {
            const Record& known = records[place.second];
            return known.submitted.empty() || record.submitted.empty()
                       ? known.seconds == record.seconds || isUnderWay(known) || isUnderWay(record)
                       : known.submitted == record.submitted;
        });
        if (same == last) {
            places.emplace(record.jobId, records.size());
            records.push_back(record);
        } else if (knowledge(record) > knowledge(records[same->second])) {
            records[same->second] = record;
        }
    }
}

void applyAccounting(Work& work, const std::vector<Record>& records) {
    std::map<std::string, Records> byName;
    double first = never;
    double last = -never;
    for (const Record& record : records) {
        byName[record.name].push_back(&record);
        if (const std::optional<double> start = startOf(record)) {
            first = std::min(first, *start);
            last = std::max(last, *start + record.seconds);
        }
    }
    const bool hadStart = work.start.has_value();
    work.start =
        hadStart ? *work.start : std::floor(std::min(first, 1e12) / secondsPerDay) * secondsPerDay;
    work.now = std::max(0.0, last - *work.start);

    Errors errors;
    for (Job& job : work.jobs) {
        auto own = byName.extract(slurmNameOf(work.id, job.id));
        if (own.empty()) {
            continue;
        }
        std::ranges::stable_sort(own.mapped(), {}, [](const Record* one) { return startOf(*one); });
        const bool isMatched = keepOptionOf(*own.mapped().back(), job);
        const double worked = followJob(work, job, own.mapped());
        // Which run a later round of halving went on with is not on record.
        if (isMatched && job.progress.state == State::Done && job.nature == Nature::Job &&
            job.rank == 0) {
            const Option& option = job.options.front();
            const double error = std::log(std::max(1.0, worked) / option.seconds.value);
            if (isOutlier(error, option.seconds)) {
                work.outliers.push_back(job.name);
            } else {
                errors[option.stack][job.task].push_back(error);
            }
        }
    }
    for (const auto& [name, strays] : byName) {
        for (const Record* record : strays) {
            work.spentGpuHours += record->gpus.value_or(0) * record->seconds / 3600;
            work.spentCost += record->gpus.value_or(0) * record->seconds / 3600 * work.usualPrice();
        }
        ++work.strayJobs;
    }
    for (Job& job : work.jobs) {
        if (job.progress.state != State::Done) {
            correctJob(job, errors);
        }
    }
    if (!hadStart && first == never) {
        work.start.reset();
    }
}

} // namespace loadline::campaign
