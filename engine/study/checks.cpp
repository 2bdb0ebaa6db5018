#include "engine/study/checks.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/study/command.h"

#include <cmath>

namespace loadline::study {
namespace {

Text count(double value) {
    return grouped(value);
}

Finding findingAt(const Plan& plan, Tone tone, const Text& text, const std::string& field,
                  std::vector<Fix> fixes = {}) {
    return {tone, text, std::move(fixes), plan.id(), field, text};
}

Fix setting(const Plan& plan, const Text& label, const char* key, const Value& value) {
    return {label, {{plan.id(), key, value}}};
}

int launchesOf(const Study& study) {
    return countOf(study.gpuCounts) * (study.caps.retries + 1);
}

/// Returns the longest time-out at which all launches of a pair end within these minutes.
int timeOutWithin(const Study& study, int minutes) {
    const int launches = launchesOf(study);
    return floorToCount((60.0 * minutes - (launches - 1.0) * study.caps.idleSeconds) / launches);
}

/// Returns the ways to bring a use down to its limit.
std::vector<Fix> trimsFor(const Plan& plan, const CapUse& use) {
    const Study& study = plan.study();
    const double share = use.limit / use.used * (1 + 1e-12);
    std::vector<Fix> fixes;
    if (holds(std::array{"count", "max_gpus", "max_power_w", "max_cost_per_hour"}, use.field)) {
        const int lanes = floorToCount(share * plan.concurrentGpus() / study.allocationGpus());
        if (lanes >= 1) {
            fixes.push_back(setting(plan, phrase("Run %1 at once", lanes),
                                    "max_concurrent_allocations", 1.0 * lanes));
        }
        return fixes;
    }
    if (study.caps.requeues && share * countOf(study.gpuCounts) >= 1) {
        fixes.push_back(setting(plan, phrase("Turn requeueing off"), "requeue", false));
    }
    if (const int minutes = floorToCount(share * study.caps.wallMinutes);
        minutes >= 1 && use.field != "max_allocations") {
        fixes.push_back(setting(plan, phrase("Cut the time limit to %1", duration(60.0 * minutes)),
                                "wall_minutes_per_allocation", 1.0 * minutes));
        if (const int timeOut = timeOutWithin(study, minutes);
            timeOut >= 1 && timeOut < study.caps.payloadSeconds) {
            fixes.back().edits.push_back({plan.id(), "payload_timeout_seconds", 1.0 * timeOut});
        }
    }
    if (const int seeds = floorToCount(share * countOf(study.seeds)); seeds >= 1) {
        fixes.push_back(setting(plan, counted(seeds, "Keep %1 seed", "Keep %1 seeds"), "seeds",
                                std::vector(study.seeds.begin(), study.seeds.begin() + seeds)));
    }
    return fixes;
}

void checkDirectives(const Plan& plan, std::vector<Finding>& findings) {
    constexpr std::string_view allowed =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.,-@";
    const SlurmOptions& slurm = plan.study().slurm;
    for (const auto& [key, text] : {std::pair{"partition", slurm.partition},
                                    {"account", slurm.account},
                                    {"gres_type", slurm.gpuType}}) {
        if (text.find_first_not_of(allowed) != std::string::npos) {
            findings.push_back(findingAt(
                plan, Tone::Bad,
                phrase("“%1” is not a valid name in Slurm. Use letters, digits and _ . , - @ only.",
                       text),
                key));
        }
    }
}

void warnOfFailures(const Plan& plan, std::vector<Finding>& findings) {
    int doomed = 0;
    int tight = 0;
    double seconds = 0;
    for (const PlannedPair& pair : plan.pairs) {
        for (const PlannedRun& run : pair.runs) {
            const Configuration& configuration = plan.configurations[run.configuration];
            if (configuration.launch->rejection) {
                continue;
            }
            const Verdict verdict = configuration.verdict;
            doomed += verdict == Verdict::DoesNotFit ? 1 : 0;
            tight += verdict == Verdict::Tight ? 1 : 0;
            seconds += verdict == Verdict::DoesNotFit ? run.seconds : 0;
        }
    }
    const Text text = sentences(
        {doomed == 0 ? Text()
                     : phrase("%1 of the %2 runs are predicted to run out of GPU memory, and would "
                              "waste about %3.",
                              doomed, plan.runCount(),
                              gpuHours(seconds * plan.study().allocationGpus() / 3600)),
         tight == 0
             ? Text()
             : counted(tight, "%1 run is tight on memory.", "%1 runs are tight on memory.")});
    if (!text.empty()) {
        findings.push_back(findingAt(plan, Tone::Warning, text, {}));
    }
}

void warnOfTimes(const Plan& plan, std::vector<Finding>& findings) {
    const StudyCaps& caps = plan.study().caps;
    const double longest = plan.slowestSeconds();
    const int launches = launchesOf(plan.study());
    const auto minutesFor = [&](double timeOut) {
        return std::ceil((launches * timeOut + (launches - 1.0) * caps.idleSeconds) / 60);
    };
    if (longest > caps.payloadSeconds) {
        const double timeOut = plan.ampleSeconds();
        Fix longer = setting(plan, phrase("Allow %1", wallTime(timeOut)), "payload_timeout_seconds",
                             timeOut);
        longer.edits.push_back({plan.id(), "wall_minutes_per_allocation",
                                std::max<double>(caps.wallMinutes, minutesFor(timeOut))});
        findings.push_back(
            findingAt(plan, Tone::Warning,
                      phrase("The longest run may take %1, and would be stopped after %2.",
                             wallTime(longest), wallTime(caps.payloadSeconds)),
                      "payload_timeout_seconds", {longer}));
    } else if (const double needed = minutesFor(caps.payloadSeconds); needed > caps.wallMinutes) {
        const int timeOut = timeOutWithin(plan.study(), caps.wallMinutes);
        findings.push_back(findingAt(
            plan, Tone::Warning,
            phrase("The time-outs add up to %1, so Slurm may end a pair before its last run.",
                   duration(60 * needed)),
            "wall_minutes_per_allocation",
            {timeOut >= longest ? setting(plan, phrase("Stop runs after %1", wallTime(timeOut)),
                                          "payload_timeout_seconds", 1.0 * timeOut)
                                : setting(plan, phrase("Allow %1", duration(60 * needed)),
                                          "wall_minutes_per_allocation", needed)}));
    }
}

/// Where Loadline's own words would be refused, the study cannot be exported at all.
void warnOfRejection(const Plan& plan, std::vector<Finding>& findings) {
    const auto rejected = std::ranges::find_if(
        plan.configurations, [](const auto& one) { return one.launch->rejection.has_value(); });
    if (rejected != plan.configurations.end() && !compiledCommand(plan).takesWords()) {
        const Problem& problem = *rejected->launch->rejection;
        findings.push_back(findingAt(
            plan, Tone::Warning,
            phrase("%1: %2", plan.describe(*rejected), sentences({problem.message, problem.fix})),
            {}));
    }
}

} // namespace

Commitment commitmentOf(const Plan& plan) {
    const int gpus = plan.concurrentGpus();
    return loadline::commitmentOf(plan.project, plan.id(), plan.allocation->name,
                                  plan.caps ? plan.caps->name : "", gpus,
                                  3600 * plan.worstGpuHours() / std::max(1, gpus));
}

std::vector<CapUse> capUses(const Plan& plan) {
    std::vector<CapUse> uses;
    const auto add = [&](const Text& name, double used, const auto& limit,
                         const std::function<Text(double)>& format, const ItemId& item,
                         const char* field) {
        if (limit) {
            uses.push_back({name, used, 1.0 * *limit, format, item, field});
        }
    };
    const StudyCaps& own = plan.study().caps;
    add(phrase("GPU-hours at worst"), plan.worstGpuHours(), own.gpuHours, gpuHours, plan.id(),
        "maximum_reserved_gpu_hours");
    add(phrase("Slurm jobs"), plan.mostAllocations(), own.allocations, count, plan.id(),
        "max_allocations");
    if (plan.caps != nullptr) {
        // Too small an allocation is only a warning, as Slurm then queues the rest.
        std::ranges::copy_if(loadline::capUses(plan.project, commitmentOf(plan)),
                             std::back_inserter(uses),
                             [](const CapUse& use) { return use.item.is<Caps>(); });
    }
    return uses;
}

std::vector<Finding> obstacles(const Plan& plan) {
    if (plan.flaw) {
        const Problem& problem = plan.flaw->problem;
        return {{Tone::Bad,
                 sentences({problem.message, problem.fix}),
                 {},
                 plan.flaw->item,
                 problem.place.field,
                 problem.message}};
    }
    if (!plan.job) {
        return {
            findingAt(plan, Tone::Bad, phrase("The study has no job to run. Choose one."), "job")};
    }
    std::vector<Finding> findings;
    for (const CapUse& use : capUses(plan)) {
        if (use.broken()) {
            const std::vector<Fix> fixes = trimsFor(plan, use);
            findings.push_back(findingAt(
                plan, Tone::Bad,
                sentences({excessText(use, plan.study().name),
                           phrase("The plan cannot be exported."),
                           fixes.empty() ? phrase("Drop values, or reserve fewer GPUs.") : Text()}),
                use.item == plan.id() ? use.field : "job", fixes));
        }
    }
    checkDirectives(plan, findings);
    return findings;
}

std::vector<Finding> warnings(const Plan& plan) {
    std::vector<Finding> findings;
    if (plan.pairs.empty() || !plan.study().results.empty()) {
        return findings;
    }
    warnOfRejection(plan, findings);
    warnOfFailures(plan, findings);
    warnOfTimes(plan, findings);
    if (const CapUse use{
            {}, 1.0 * plan.concurrentGpus(), 1.0 * plan.allocation->count, {}, {}, "count"};
        use.broken()) {
        findings.push_back(findingAt(plan, Tone::Warning,
                                     phrase("It takes %1 at once, and “%2” has %3.",
                                            gpuCount(plan.concurrentGpus()), plan.allocation->name,
                                            grouped(use.limit)),
                                     "max_concurrent_allocations", trimsFor(plan, use)));
    }
    if (const Text mismatch = currencyMismatch(plan.project, commitmentOf(plan));
        !mismatch.empty()) {
        findings.push_back(findingAt(plan, Tone::Warning, mismatch, "job"));
    }
    return findings;
}

} // namespace loadline::study
