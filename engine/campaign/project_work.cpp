#include "engine/campaign/project_work.h"

#include "engine/campaign/calendar.h"
#include "engine/campaign/campaign_edits.h"
#include "engine/campaign/dependencies.h"
#include "engine/campaign/progress.h"
#include "engine/campaign/task_options.h"
#include "engine/core/numbers.h"
#include "engine/core/sha256.h"
#include "engine/fleet/fleet.h"
#include "engine/project/items.h"
#include "engine/project/references.h"
#include "engine/project/what_ifs.h"
#include "engine/study/items.h"

#include <numeric>
#include <set>

namespace loadline::campaign {
namespace {

Finding findingAt(const ItemId& item, const std::string& field, const Text& text) {
    return {Tone::Bad, text, {}, item, field, text};
}

Text describe(const Project& project, const TaskInfo& task) {
    const Kind* kind = task.runs.kind;
    if (kind == nullptr) {
        return phrase("GPU time");
    }
    const int model = fieldNaming(kind, kindOf<Model>());
    if (model < 0 || contains(task.settings.sweep.parameters, "model")) {
        return kind->singular;
    }
    const Model named{std::get<std::string>(storeOf(kind).get(project, task.runs, model))};
    return phrase("%1: %2", kind->singular, named.shortName());
}

/// Looks up what each task follows. A name that leads nowhere and a cycle are obstacles.
Dependencies dependenciesOf(const Campaign& campaign, Work& work) {
    const std::vector<std::string> names = namesOf(campaign.tasks);
    Dependencies after(names.size());
    for (int task = 0; task < countOf(names); ++task) {
        for (const std::string& name : namesAfter(campaign.tasks[task], campaign)) {
            const auto found = std::ranges::find(names, name);
            if (found != names.end()) {
                after[task].push_back(static_cast<int>(found - names.begin()));
                continue;
            }
            work.obstacles.push_back(findingAt(
                work.tasks[task].item, "after",
                sentences(
                    {phrase("“%1” follows “%2”, but there is no such task.", names[task], name),
                     didYouMean(name, names)})));
        }
    }
    if (const auto order = inOrder(after); !order) {
        work.obstacles.push_back(findingAt(work.tasks[order.error().front()].item, "after",
                                           cycleText(order.error(), names)));
    }
    return after;
}

void takeShare(Job& job, double from, double to) {
    job.share = to;
    for (Option& option : job.options) {
        option.seconds = option.seconds * (to - from);
    }
}

/// Adds the jobs of one task after another.
class Expansion {
public:
    Expansion(const Project& project, const Campaign& campaign, Work& work, Context& context)
        : m_project(project), m_campaign(campaign), m_work(work), m_context(context) {}

    /// Returns the jobs with which the task ends.
    std::vector<int> add(int index, const std::vector<int>& after) {
        const TaskInfo& task = m_work.tasks[index];
        const bool isJob = !task.runs.is<Study>() && !task.runs.is<Fleet>();
        Job plain{task.settings.name, task.settings.id, index, Nature::Job, after};
        if (!isJob) {
            plain.nature = task.runs.is<Study>() ? Nature::Study : Nature::Fleet;
        }
        const Sweep sweep = isJob ? task.settings.sweep : Sweep();
        const Result<std::vector<SweepRun>> runs = runsOf(sweep, sweptFieldsOf(task));
        if (!runs) {
            plain.obstacle = obstacleFrom(runs.error().front(), plain);
            return addAll({plain});
        }
        std::vector<Job> jobs;
        m_known.clear();
        for (const SweepRun& run : *runs) {
            jobs.push_back(jobOf(plain, run));
        }
        return sweep.kind == SweepKind::Halving ? addRounds(jobs, plain) : addAll(jobs);
    }

private:
    Finding obstacleFrom(const Problem& problem, const Job& job) const {
        Finding finding = findingAt(m_work.tasks[job.task].item, problem.place.field,
                                    sentences({problem.message, problem.fix}));
        finding.text = phrase("How long “%1” takes is not known. %2", job.name, finding.text);
        return finding;
    }

    Job jobOf(Job job, const SweepRun& run) {
        std::vector<std::string> values;
        values.reserve(run.parameters.size());
        for (const Entry& parameter : run.parameters) {
            values.push_back(parameter.key + "=" + parameter.value);
        }
        if (!values.empty()) {
            job.name += " (" + joined(values, ", ") + ")";
            // The id stays as it is when the sweep gains values, or lists them in another order.
            std::ranges::sort(values);
            job.id += "_" + sha256(joined(values, ";")).substr(0, 8);
            job.parameters = run.parameters;
            for (const auto& [key, value] : run.settings) {
                job.settingKeys.push_back(key);
            }
        }
        auto known = m_known.find(run.settings);
        if (known == m_known.end()) {
            known = m_known
                        .emplace(run.settings, optionsOf(m_project, m_campaign,
                                                         m_work.tasks[job.task], run, m_context))
                        .first;
        }
        if (known->second) {
            job.options = *known->second;
        } else {
            job.obstacle = obstacleFrom(known->second.error().front(), job);
        }
        return job;
    }

    std::vector<int> addAll(std::vector<Job> jobs) {
        std::vector<int> added(jobs.size());
        std::iota(added.begin(), added.end(), countOf(m_work.jobs));
        std::ranges::move(jobs, std::back_inserter(m_work.jobs));
        return added;
    }

    /// Nobody knows yet which runs will go on, so the plan takes the longest.
    std::vector<int> addRounds(std::vector<Job> runs, const Job& plain) {
        const CampaignTask& task = m_work.taskOf(plain);
        const auto gpusOf = [](const Job& job) {
            return job.options.empty() ? 0 : job.options[0].gpus;
        };
        if (std::ranges::count(runs, gpusOf(runs.front()), gpusOf) != countOf(runs) &&
            std::ranges::count(runs, 0, gpusOf) == 0) {
            Job refused = plain;
            refused.obstacle = obstacleFrom(
                fieldError("sweep", phrase("The runs of successive halving need one GPU count.")),
                plain);
            return addAll({refused});
        }
        std::ranges::stable_sort(runs, std::greater(), [](const Job& job) {
            return job.options.empty() ? 0 : job.options.front().seconds.value;
        });
        std::vector<int> last;
        double reached = 0;
        int number = 0;
        for (const Round& round : roundsOf(countOf(runs), task.sweep.reduction)) {
            ++number;
            std::vector<Job> jobs(runs.begin(), runs.begin() + round.runs);
            for (int place = 1; place <= round.runs; ++place) {
                Job& job = jobs[place - 1];
                takeShare(job, task.recovery.resumes ? reached : 0, round.share);
                if (number > 1) {
                    job.name =
                        plain.name + " " + std::to_string(number) + "." + std::to_string(place);
                    job.id =
                        plain.id + "_round" + std::to_string(number) + "-" + std::to_string(place);
                    job.after = last;
                    job.rank = place;
                }
            }
            last = addAll(std::move(jobs));
            reached = round.share;
        }
        return last;
    }

    const Project& m_project;
    const Campaign& m_campaign;
    Work& m_work;
    Context& m_context;
    /// Runs that differ only in what Loadline does not model are predicted once.
    std::map<decltype(SweepRun::settings), Result<std::vector<Option>>> m_known;
};

void addJobs(const Project& project, const Campaign& campaign, const Dependencies& after,
             Work& work, Context& context) {
    Expansion expansion(project, campaign, work, context);
    Dependencies lastJobs(after.size());
    double links = 0;
    const std::vector<int> order = inOrder(after).value();
    for (const int task : order) {
        std::set<int> earlier;
        for (const int other : after[task]) {
            earlier.insert(lastJobs[other].begin(), lastJobs[other].end());
        }
        const int first = countOf(work.jobs);
        // What follows a task that is left out still follows all that came before that.
        lastJobs[task] = {earlier.begin(), earlier.end()};
        if (campaign.tasks[task].isIncluded) {
            lastJobs[task] = expansion.add(task, lastJobs[task]);
        }
        for (int job = first; job < countOf(work.jobs); ++job) {
            links += countOf(work.jobs[job].after);
        }
        if (countOf(work.jobs) > mostJobs || links > mostDependencies) {
            work.obstacles.push_back(findingAt(work.tasks[task].item, "sweep", tooLargeText()));
            work.jobs.clear();
            return;
        }
    }
}

} // namespace

std::vector<std::string> namesAfter(const CampaignTask& task, const Campaign& campaign) {
    std::vector<std::string> names;
    for (const std::string& part : splitAt(task.after, ';')) {
        const bool isName = findNamed(campaign.tasks, part) != nullptr;
        for (const std::string& name : isName ? std::vector{part} : splitAt(part, ',')) {
            if (!name.empty() && !holds(names, name)) {
                names.push_back(name);
            }
        }
    }
    return names;
}

ItemId itemRunBy(const Project& project, const ItemId& task) {
    const std::string& name = project.list<Campaign>()[task.index].tasks[task.child].runs;
    return targetOf(project, task, campaignTaskSchema().spec("runs").reference, name)
        .value_or(ItemId());
}

Work workOf(const Project& project, int index, Context& context) {
    Campaign campaign = project.list<Campaign>()[index];
    fillIds(campaign.tasks);
    // A what-if plans from what its original has run.
    const Campaign& original =
        project.list<Campaign>()[variantsOf(project, {kindOf<Campaign>(), index}).front().index];
    Work work{campaign.name,       idOf(original),         {kindOf<Campaign>(), index},
              campaign.conditions, campaign.storageGbPerS, campaign.sbatchOptions};
    for (const CampaignTask& settings : campaign.tasks) {
        const ItemId item{kindOf<CampaignTask>(), index, countOf(work.tasks)};
        TaskInfo& task =
            work.tasks.emplace_back(TaskInfo{settings, item, itemRunBy(project, item)});
        task.description = describe(project, task);
    }
    if (const Dependencies after = dependenciesOf(campaign, work); work.obstacles.empty()) {
        addJobs(project, campaign, after, work, context);
    }
    for (const ItemId& item : workOutside(project, index)) {
        for (const CapUse& use :
             item.is<Fleet>()
                 ? capUses(project, context.summaryOf(item).commitment.value_or(Commitment()))
                 : std::vector<CapUse>()) {
            work.reserved[{use.item, use.field}] += use.used;
        }
    }
    const Caps* caps = findNamed(project.caps, campaign.caps);
    work.settleCurrency(caps != nullptr && caps->budget ? currencyCode(caps->currency) : "");
    if (caps != nullptr) {
        work.caps = {kindOf<Caps>(), static_cast<int>(caps - project.caps.data())};
        work.gpuHourCap = caps->gpuHours;
        work.budget = caps->budget;
    }
    work.start = momentIn(campaign.start);
    applyAccounting(work, original.records);
    if (const std::optional<double> today = momentIn(campaign.today); today && work.start) {
        work.now = std::max(work.now, *today - *work.start);
    }
    return work;
}

} // namespace loadline::campaign
