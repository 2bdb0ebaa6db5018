#include "engine/decision/formats/compare_request.h"

#include "engine/io/json_fields.h"
#include "engine/training/formats/train_request.h"

#include <set>

namespace loadline::decision {
namespace {

/// Members of an object, each as JSON text.
using Members = std::vector<std::pair<std::string, std::string>>;

void set(Members& members, const std::string& key, const std::string& value) {
    std::erase_if(members, [&key](const auto& member) { return foldsAlike(member.first, key); });
    members.emplace_back(key, value);
}

void set(Members& members, const std::string& key, const Json& value) {
    set(members, key, trimmed(value.dump()));
}

Json objectOf(const Members& members) {
    Json json = Json::object();
    for (const auto& [key, value] : members) {
        json.graft(std::array{key}, value);
    }
    return json;
}

/// Returns what all options have in common.
Members sharedMembers(const JsonView& json, Problems& problems) {
    const std::vector<std::string> own =
        keysOf(limitsSchema().specs(), {"gpus", "gpu_counts", "tasks"});
    const std::vector<std::string> varied{"gpu",           "num_gpus",     "dp", "price_per_hour",
                                          "gpu_memory_gb", "gpu_total_gib"};
    std::vector<std::string> known = trainRequestKeys();
    known.insert(known.end(), own.begin(), own.end());
    warnOfUnknownKeys(json, known, problems);
    Members members;
    for (const std::string& key : json.keys()) {
        const auto isKey = [&key](const std::string& one) { return foldsAlike(one, key); };
        if (std::ranges::any_of(varied, isKey)) {
            problems.push_back(warningAt(json[key].place(),
                                         phrase("This is ignored, as each option has its own."),
                                         phrase("Use gpus and gpu_counts.")));
        } else if (std::ranges::any_of(known, isKey) && std::ranges::none_of(own, isKey)) {
            members.emplace_back(key, json[key].dump());
        }
    }
    return members;
}

/// An empty key stands for the request's own task.
std::vector<std::string> readTasks(const JsonView& list, Problems& problems) {
    std::vector<std::string> tasks;
    for (const JsonView& entry : list.isArray() ? list.items() : std::vector{list}) {
        const std::optional<Value> task =
            readValue(entry, training::methodSchema().spec("task"), problems);
        if (task && !holds(tasks, std::get<std::string>(*task))) {
            tasks.push_back(std::get<std::string>(*task));
        }
    }
    return tasks.empty() ? std::vector<std::string>(1) : tasks;
}

/// Returns the `search` request of one option. `offer` is its entry of `gpus`.
Members membersOf(Members members, const JsonView& offer, const Price& price,
                  const std::string& task, int count) {
    set(members, "gpu", (offer.isObject() ? offer["gpu"] : offer).dump());
    set(members, "num_gpus", Json(count));
    set(members, "price_per_hour", Json(price.perGpuHour));
    if (!task.empty()) {
        set(members, "task", Json(task));
    }
    return members;
}

void addLayout(Members& members, const Option& option) {
    const Schema<training::PartialLayout>& schema = training::layoutSchema();
    const auto layout = training::PartialLayout::exactly(option.best->layout);
    for (int field = 0; field < schema.size(); ++field) {
        set(members, schema.specs()[field].key, Json::of(schema.get(layout, field)));
    }
    set(members, "global_batch", Json(option.setup.batch.size));
    set(members, "framework", Json(keyOf(option.setup.method.framework)));
}

/// Every option repeats the shared members' problems.
void appendNew(Problems& all, const Problems& more, const Place& request) {
    for (const Problem& problem : within(request, more)) {
        if (std::ranges::find(all, problem.message, &Problem::message) == all.end()) {
            all.push_back(problem);
        }
    }
}

} // namespace

Result<Compared> compareRequest(const JsonView& json, const Project& known,
                                const training::Tuner& tuner, const Monitor& monitor,
                                Problems& warnings) {
    if (!json.isObject()) {
        return failure(
            errorAt(json.place(), phrase("An object belongs here."), phrase("Write it as { … }.")));
    }
    Problems problems;
    Decision asked;
    readFields(json, limitsSchema(), asked.limits, problems);
    readField(json["gpu_counts"], decisionSchema(), "gpu_counts", asked, problems);
    append(problems, within(json.place(), checkCounts(asked.counts)));
    const std::vector<std::string> tasks = readTasks(json["tasks"], problems);
    const Members shared = sharedMembers(json, problems);
    const Result<std::vector<PricedGpu>> gpus = readPricedGpus(json, known, problems);
    append(problems, gpus ? Problems() : gpus.error());
    if (hasErrors(problems)) {
        return failure(problems);
    }

    Compared compared{{.limits = asked.limits}};
    Options& options = compared.options;
    Problems refusals;
    bool isAnyRead = false;
    const auto add = [&](int offer, const std::string& task, int count) {
        const PricedGpu& priced = (*gpus)[offer];
        Members members = membersOf(shared, json["gpus"].items()[offer], priced.price, task, count);
        Problems notes;
        const Result<TrainRequest> request =
            parseJson({json.place().file, objectOf(members).dump()})
                .and_then([&](const JsonView& one) {
                    return readTrainRequest(one, known.models, known.gpus, notes);
                });
        appendNew(request ? problems : refusals, request ? notes : request.error(), json.place());
        Option option{{{.gpu = priced.gpu, .gpus = count}, priced.price}};
        if (request) {
            isAnyRead = true;
            options.tokens = request->tokens;
            option = optionOf(request->setup, request->settled, priced.price, request->tokens,
                              tuner, monitor);
        } else {
            option.obstacle =
                std::ranges::find(request.error(), Severity::Error, &Problem::severity)->message;
            static_cast<void>(training::methodSchema().parse(
                option.setup.method, "task", task.empty() ? json["task"].text() : task));
        }
        if (option.best) {
            addLayout(members, option);
        }
        option.offer = offer;
        options.all.push_back(std::move(option));
        compared.requests.push_back(objectOf(members));
    };
    for (int offer = 0; offer < countOf(*gpus) && monitor.proceed(offer, countOf(*gpus)); ++offer) {
        for (const std::string& task : tasks) {
            for (const int count : asked.counts) {
                add(offer, task, count);
            }
        }
    }
    if (!isAnyRead) {
        return failure(refusals);
    }
    training::Method own = options.all.front().setup.method;
    readField(json["task"], training::methodSchema(), "task", own, problems);
    options.task = own.task;
    append(warnings, problems);
    return compared;
}

} // namespace loadline::decision
