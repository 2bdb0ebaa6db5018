#include "engine/campaign/formats/schedule_request.h"

#include "engine/campaign/calendar.h"
#include "engine/campaign/dependencies.h"
#include "engine/campaign/obstacles.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/json_fields.h"
#include "engine/rl/area.h"
#include "engine/rl/formats/rl_request.h"
#include "engine/rl/plan.h"
#include "engine/study/timing.h"
#include "engine/training/area.h"
#include "engine/training/formats/train_request.h"
#include "engine/training/tuner.h"

#include <nlohmann/json.hpp>

namespace loadline::campaign {
namespace {

struct Grant {
    std::string name = "Campaign";
    int gpus = 0;
    std::optional<double> gpuHours;
    std::optional<double> price;
    std::optional<double> budget;
    std::string currency = "USD";
    std::string start;
    double storageGbPerS = 1;
    std::string sbatchOptions;
};

const Schema<Grant>& grantSchema() {
    static const Schema<Grant> schema = [] {
        Schema<Grant> s;
        s.add("name", &Grant::name, {});
        s.add("gpus", &Grant::gpus, {}).range(1, 1e6).needed();
        s.add("max_gpu_hours", &Grant::gpuHours, {}).range(0, 1e15).orElse({});
        s.add("price_per_hour", &Grant::price, {}).orElse({});
        s.add("budget", &Grant::budget, {}).range(0, 1e15).orElse({});
        s.add("currency", &Grant::currency, {});
        s.add("start", &Grant::start, {}).orElse({});
        s.add("storage_gb_per_s", &Grant::storageGbPerS, {}).range(1e-3, 1e5);
        s.add("sbatch_options", &Grant::sbatchOptions, {}).orElse({});
        return s;
    }();
    return schema;
}

JsonView withMember(const JsonView& object, const char* key, int value) {
    nlohmann::json copy = nlohmann::json::parse(object.dump());
    copy[key] = value;
    return {std::make_shared<const nlohmann::json>(std::move(copy)), object.place()};
}

class Reader {
public:
    Reader(const JsonView& json, Context& context) : m_json(json), m_context(context) {
        readFields(json, grantSchema(), m_grant, m_problems);
        readFields(json, conditionsSchema(), m_work.conditions, m_problems);
        warnOfUnknownKeys(
            json, keysOf(grantSchema().specs(), keysOf(conditionsSchema().specs(), {"jobs"})),
            m_problems);
    }

    Result<Work> read(Problems& warnings) {
        const std::vector<JsonView> jobs = objectsIn(m_json["jobs"], m_problems);
        if (jobs.empty() && !hasErrors(m_problems)) {
            refuse(m_json["jobs"], phrase("This is missing."),
                   phrase("Write it as %1.", R"([{"name": "a", "num_gpus": 2, "hours": 10}])"));
        } else if (countOf(jobs) > mostJobs) {
            refuse(m_json["jobs"], tooLargeText());
        }
        for (const auto step :
             {&Reader::readGrant, &Reader::readJobs, &Reader::readOrder, &Reader::checkJobs}) {
            if (!hasErrors(m_problems)) {
                (this->*step)(jobs);
            }
        }
        if (hasErrors(m_problems)) {
            return failure(m_problems);
        }
        append(warnings, m_problems);
        return std::move(m_work);
    }

private:
    void refuse(const JsonView& where, const Text& message, const Text& fix = {}) {
        m_problems.push_back(errorAt(where.place(), message, fix));
    }

    void warnOfLength(const JsonView& where, double assumed) {
        m_problems.push_back(
            warningAt(where.place(), phrase("The job's length is not given, so %1 is assumed.",
                                            compact(assumed))));
    }

    void readGrant(const std::vector<JsonView>& /*jobs*/) {
        m_work.name = m_grant.name;
        m_work.id = idOf(Campaign{m_grant.name});
        m_work.storageGbPerS = m_grant.storageGbPerS;
        m_work.sbatchOptions = m_grant.sbatchOptions;
        m_work.gpuHourCap = m_grant.gpuHours;
        m_work.budget = m_grant.budget;
        m_work.start = momentIn(m_grant.start);
        if (!m_grant.start.empty() && !m_work.start) {
            refuse(m_json["start"], phrase("“%1” is not a date.", m_grant.start),
                   phrase("Write it as %1.", "2027-03-14"));
        }
        if (m_grant.budget && !m_grant.price) {
            refuse(m_json["price_per_hour"], phrase("This is missing."),
                   phrase("A budget needs the price of a GPU-hour."));
        }
    }

    static Option optionOf(const study::Timing& timing, int gpus, const Gpu& gpu, Basis basis,
                           Verdict verdict) {
        return {.gpus = gpus,
                .gpusPerNode = gpu.gpusPerNode,
                .gpu = gpu.name,
                .seconds = timing.seconds,
                .stepSeconds = timing.stepSeconds,
                .checkpointBytes = timing.checkpointBytes,
                .stack = gpu.name,
                .basis = basis,
                .fitsMemory = verdict != Verdict::DoesNotFit};
    }

    Result<Option> trainingOption(const JsonView& json) {
        const Project& known = m_context.project;
        return readTrainRequest(json, known.models, known.gpus, m_problems)
            .and_then([&](const TrainRequest& request) {
                const training::Setup& setup = request.setup;
                return layoutOf(request)
                    .map_error(
                        [&](const Problems& problems) { return within(json.place(), problems); })
                    .map([&](const training::Layout& layout) {
                        const training::Prediction best =
                            training::Predictor(setup, training::tunerOf(m_context)(setup))
                                .predict(layout);
                        Option option = optionOf(study::timingOf(setup, best, request.tokens),
                                                 setup.gpus, setup.gpu, best.basis, best.verdict);
                        option.stack +=
                            "/" + std::to_string(static_cast<int>(setup.method.framework));
                        option.launch = std::make_shared<const study::Launch>(
                            study::launchOf(setup, layout, request.tokens));
                        if (!setup.course.isGiven() && !json["tokens"].given()) {
                            warnOfLength(json["tokens"], request.tokens);
                        }
                        return option;
                    });
            });
    }

    Result<Option> rlOption(const JsonView& json) {
        const rl::Predictors& predictors = *rl::predictorsOf(m_context);
        return readRlRequest(json, m_context.project, predictors.runs(), m_problems)
            .and_then([&](const rl::Setup& setup) -> Result<Option> {
                const rl::Plan plan = planOf(setup, predictors);
                if (!plan.time) {
                    return failure(
                        errorAt(json.place(), phrase("vLLM cannot split the model as asked, so the "
                                                     "job's time is not known.")));
                }
                if (!json.firstOf({"total_training_steps", "steps"}).given()) {
                    warnOfLength(json["total_training_steps"], setup.settings.steps);
                }
                Option option = optionOf(study::timingOf(setup, *plan.time), setup.settings.gpus,
                                         setup.gpu, plan.time->basis(), plan.prediction.verdict);
                option.launch = std::make_shared<const study::Launch>(study::launchOf(setup));
                return option;
            });
    }

    Result<Option> optionIn(const JsonView& json, const CampaignTask& task, bool hasGpus) {
        const std::array<bool, 3> sources{task.hours.has_value(), json["train"].given(),
                                          json["rl"].given()};
        if (std::ranges::count(sources, true) != 1) {
            return failure(errorAt(
                json.place(), phrase("How long “%1” takes is not known. %2", task.name,
                                     phrase("Give it exactly one of: %1.", "hours, train, rl"))));
        }
        if (task.hours) {
            return hasGpus ? Result<Option>(
                                 Option{.gpus = task.gpus, .seconds = exactly(3600 * *task.hours)})
                           : failure(errorAt(json["num_gpus"].place(), phrase("This is missing."),
                                             phrase("Enter the GPUs that the job holds.")));
        }
        // A request without a GPU count of its own takes the job's.
        const JsonView own = json[sources[1] ? "train" : "rl"];
        const bool lacksGpus = !own.keys().empty() && !own.has("num_gpus") && !own.has("gpu_count");
        const JsonView request =
            hasGpus && lacksGpus ? withMember(own, sources[1] ? "num_gpus" : "gpu_count", task.gpus)
                                 : own;
        return (sources[1] ? trainingOption(request) : rlOption(request))
            .and_then([&](const Option& option) {
                return !hasGpus || option.gpus == task.gpus
                           ? Result<Option>(option)
                           : failure(errorAt(json["num_gpus"].place(),
                                             phrase("The job has %1, but its request has %2.",
                                                    gpuCount(task.gpus), gpuCount(option.gpus)),
                                             phrase("Leave out one of the two.")));
            });
    }

    void readJobs(const std::vector<JsonView>& jobs) {
        const std::vector<std::string> own{"name",     "hours",   "num_gpus",
                                           "priority", "command", "sbatch_options"};
        const std::vector<std::string> known =
            keysOf(recoverySchema().specs(), {"name", "hours", "num_gpus", "priority", "command",
                                              "sbatch_options", "after", "train", "rl"});
        std::vector<CampaignTask> tasks;
        for (const JsonView& json : jobs) {
            CampaignTask& task = tasks.emplace_back();
            Problems problems;
            for (const std::string& key : own) {
                readField(json[key], campaignTaskSchema(), key, task, problems);
            }
            readFields(json, recoverySchema(), task.recovery, problems);
            warnOfUnknownKeys(json, known, problems);
            Result<Option> option = hasErrors(problems)
                                        ? failure(Problems())
                                        : optionIn(json, task, json["num_gpus"].given());
            append(m_problems, problems);
            if (!option) {
                append(m_problems, option.error());
                continue;
            }
            option->uses = {{phrase("GPU cap"),
                             1.0 * option->gpus,
                             1.0 * m_grant.gpus,
                             [](double gpus) { return gpuCount(floorToCount(gpus)); },
                             {},
                             "max_gpus"}};
            if (m_grant.price) {
                option->holds.costPerHour = {
                    {currencyCode(m_grant.currency), *m_grant.price * option->gpus}};
            }
            m_work.jobs.push_back(
                {.name = task.name, .task = countOf(tasks) - 1, .options = {*option}});
        }
        fillIds(tasks);
        for (Job& job : m_work.jobs) {
            job.id = tasks[job.task].id;
            m_work.tasks.push_back(
                {.settings = tasks[job.task], .description = phrase("GPU time")});
        }
        m_work.settleCurrency({});
    }

    void readOrder(const std::vector<JsonView>& jobs) {
        const std::vector<std::string> names = namesOf(m_work.jobs);
        std::map<std::string, int> places;
        for (int job = 0; job < countOf(jobs); ++job) {
            if (!places.emplace(names[job], job).second) {
                refuse(jobs[job]["name"], phrase("The name “%1” is already taken.", names[job]),
                       phrase("Choose another."));
            }
        }
        Dependencies after;
        int links = 0;
        for (int job = 0;
             job < countOf(jobs) && links <= mostDependencies && !hasErrors(m_problems); ++job) {
            const JsonView list = jobs[job]["after"];
            for (const JsonView& name :
                 list.isArray() || !list.given() ? list.items() : std::vector{list}) {
                ++links;
                if (const auto found = places.find(trimmed(name.text())); found != places.end()) {
                    m_work.jobs[job].after.push_back(found->second);
                } else {
                    refuse(name,
                           phrase("“%1” follows “%2”, but there is no such task.", names[job],
                                  name.text()),
                           didYouMean(name.text(), names));
                }
            }
            after.push_back(m_work.jobs[job].after);
        }
        if (links > mostDependencies) {
            refuse(m_json["jobs"], tooLargeText());
        } else if (const auto order = inOrder(hasErrors(m_problems) ? Dependencies() : after);
                   !order) {
            refuse(jobs[order.error().front()]["after"], cycleText(order.error(), names),
                   phrase("Remove one of these dependencies."));
        }
    }

    void checkJobs(const std::vector<JsonView>& jobs) {
        for (Job job : m_work.jobs) {
            dropUnusableOptions(m_work, job);
            // That a job does not fit into memory is an answer, and no fault of the request.
            if (job.obstacle && (m_work.jobs[job.task].options.front().fitsMemory ||
                                 m_work.jobs[job.task].options.front().uses.front().broken())) {
                refuse(jobs[job.task][job.obstacle->field], job.obstacle->text,
                       phrase("Change the job, or the limit."));
            }
        }
    }

    const JsonView& m_json;
    Context& m_context;
    Grant m_grant;
    Work m_work;
    Problems m_problems;
};

} // namespace

Result<Work> readScheduleRequest(const JsonView& json, Context& context, Problems& warnings) {
    if (!json.isObject()) {
        return failure(errorAt(json.place(), phrase("A request is a JSON object."),
                               phrase("Write it as %1.", R"({"gpus": 8, "jobs": [...]})")));
    }
    return Reader(json, context).read(warnings);
}

} // namespace loadline::campaign
