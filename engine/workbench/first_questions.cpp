#include "engine/workbench/first_questions.h"

#include "engine/campaign/items.h"
#include "engine/core/numbers.h"
#include "engine/decision/items.h"
#include "engine/fleet/fleet.h"
#include "engine/project/items.h"
#include "engine/project/resources.h"
#include "engine/rl/evidence.h"
#include "engine/rl/plan.h"
#include "engine/rl/remedies.h"
#include "engine/rl/rl_edits.h"
#include "engine/site/scenario.h"
#include "engine/traffic/service.h"
#include "engine/training/items.h"

#include <bit>
#include <cmath>
#include <utility>

namespace loadline {
namespace {

using Fields = std::vector<FieldState>;

/// A field of an item's own form, so that it is checked and explained in the same way.
template <class Item>
FieldState fieldOf(std::string_view key, Value value, const Text& label = {}) {
    const std::vector<FieldSpec>& specs = specsOf(kindOf<Item>());
    FieldState field{specs.at(indexOfField(specs, key)), std::move(value)};
    field.spec.optional = false;
    field.spec.whenEmpty = {};
    if (!label.empty()) {
        field.spec.label = label;
    }
    if (!field.spec.reference.kinds.empty()) {
        const KindRules& named = *field.spec.reference.kinds.front()()->rules;
        for (const std::string& name : named.builtInNames()) {
            field.spec.choices.push_back(
                {name, named.shortName != nullptr ? named.shortName(name) : name});
        }
    }
    return field;
}

FieldState flag(const char* key, Text label, Text help) {
    return {
        {.key = key, .label = std::move(label), .help = std::move(help), .type = FieldType::Flag},
        true};
}

template <class Type>
const Type& answer(const Fields& fields, std::string_view key) {
    const auto found =
        std::ranges::find(fields, key, [](const FieldState& field) { return field.spec.key; });
    return std::get<Type>(fields.at(found - fields.begin()).value);
}

/// Builds a project step by step. After a step that fails, the others do nothing.
class Draft {
public:
    Draft(Project project, const Fields& fields)
        : m_project(std::move(project)), m_fields(fields) {}

    template <class Item>
    ItemId add(const std::string& name = {}) {
        ItemId added;
        m_project = m_project.and_then([&](const Project& project) {
            return addItem(project, kindOf<Item>(), {}, name).map([&added](Changed changed) {
                added = changed.focus;
                return std::move(changed.project);
            });
        });
        return added;
    }

    void set(const ItemId& item, const std::vector<std::pair<const char*, Value>>& values) {
        std::vector<Edit> edits;
        edits.reserve(values.size());
        for (const auto& [key, value] : values) {
            edits.push_back({item, key, value});
        }
        apply(edits);
    }

    void apply(const std::vector<Edit>& edits) {
        m_project =
            m_project.and_then([&](const Project& project) { return applyEdits(project, edits); });
    }

    /// Gives the item the answers to the fields that it has under the same keys.
    void pass(const ItemId& item, const std::vector<std::string_view>& keys) {
        std::vector<std::pair<const char*, Value>> values;
        for (const FieldState& field : m_fields) {
            if (holds(keys, field.spec.key)) {
                values.emplace_back(field.spec.key.c_str(), field.value);
            }
        }
        set(item, values);
    }

    /// Adds an allocation before the jobs, which then take their GPU type from it.
    ItemId addPool(const std::string& gpu, double count) {
        const ItemId pool = add<Allocation>();
        set(pool, {{"gpu", gpu}, {"count", count}, {"name", poolName(gpu)}});
        return pool;
    }

    std::string nameOf(const ItemId& item) const {
        return m_project && item.kind != nullptr ? loadline::nameOf(*m_project, item) : "";
    }

    const Result<Project>& project() const { return m_project; }

    Result<Changed> openAt(const ItemId& item) const {
        return m_project.map([&item](const Project& project) { return Changed{project, item}; });
    }

private:
    Result<Project> m_project;
    const Fields& m_fields;
};

Result<Changed> beginFineTuning(Project project, const Fields& fields) {
    Draft draft(std::move(project), fields);
    const ItemId choice = draft.add<Decision>(answer<std::string>(fields, "model"));
    const bool isFull = answer<std::string>(fields, "method") == "full";
    // A trainer brings its own cut-off, which the user's then overrules.
    draft.pass(choice, {"trainer", "objective"});
    draft.set(choice, {{"mean_seq_len", Value()}});
    draft.pass(choice, {"seq_len"});
    draft.pass(choice, {"examples", "epochs", "mean_seq_len"});
    // Choosing the model sizes the job, which must allow for the settings above.
    draft.pass(choice, {"model"});
    draft.set(choice, {{"try_full", isFull}, {"try_lora", !isFull}, {"try_qlora", !isFull}});
    if (isFull) {
        // Full training of all but small models needs more than one node.
        draft.set(choice, {{"gpu_counts", std::vector{1, 2, 4, 8, 16, 32}}});
    }
    return draft.openAt(choice);
}

FirstQuestion fineTuning() {
    using Job = TrainingJob;
    const FieldSpec method{
        .key = "method",
        .label = phrase("Method"),
        .help = phrase("LoRA and QLoRA train small adapters. Full training updates every weight."),
        .type = FieldType::Choice,
        .choices = {{"lora", phrase("LoRA or QLoRA")}, {"full", phrase("Full training")}}};
    return {"fineTune",
            phrase("Fine-tune a model"),
            phrase("Will it fit, and how many of which GPU should I rent?"),
            {fieldOf<Job>("model", usualModel),
             {method, "lora"},
             fieldOf<Job>("trainer", "llamafactory"),
             fieldOf<Job>("objective", "sft"),
             fieldOf<Job>("examples", 50000.0),
             fieldOf<Job>("mean_seq_len", 512.0),
             fieldOf<Job>("seq_len", 2048.0),
             fieldOf<Job>("epochs", 3.0)},
            beginFineTuning};
}

Result<Changed> beginServing(Project project, const Fields& fields) {
    Draft draft(std::move(project), fields);
    const ItemId service = draft.add<Service>(answer<std::string>(fields, "model"));
    draft.pass(service, {"engine", "request_rate", "prompt_tokens", "output_tokens", "slo_ttft_s",
                         "slo_tpot_s"});
    return draft.openAt(service);
}

FirstQuestion serving() {
    return {"serveTraffic",
            phrase("Serve traffic"),
            phrase("How many of which GPU meet my SLO, and at what cost?"),
            {fieldOf<Service>("model", usualModel), fieldOf<Service>("request_rate", 10.0),
             fieldOf<Service>("prompt_tokens", 1000.0), fieldOf<Service>("output_tokens", 300.0),
             fieldOf<Service>("engine", "vllm"),
             fieldOf<Service>("slo_ttft_s", 1.0, phrase("p99 TTFT SLO")),
             fieldOf<Service>("slo_tpot_s", 0.05, phrase("p99 TPOT SLO"))},
            beginServing};
}

/// Adds a job that pre-trains on all of the grant's GPUs.
ItemId addPretraining(Draft& draft, const Fields& fields, double tokens) {
    constexpr double usualBatch = 256;
    const double gpus = answer<double>(fields, "count");
    const ItemId job = draft.add<TrainingJob>(answer<std::string>(fields, "model"));
    draft.set(job, {{"global_batch", gpus * std::ceil(usualBatch / gpus)},
                    {"num_gpus", gpus},
                    {"tokens", tokens}});
    return job;
}

/// Adds a job on up to a node, with the mildest changes that make it fit the grant's GPUs.
ItemId addGrpo(Draft& draft, const Fields& fields) {
    constexpr unsigned node = 8;
    const auto granted = static_cast<unsigned>(answer<double>(fields, "count"));
    const ItemId job = draft.add<RlJob>(answer<std::string>(fields, "model"));
    // The usual batch divides only among a power of two.
    draft.set(job, {{"gpu_count", 1.0 * std::bit_floor(std::min(granted, node))}});
    const Result<rl::Setup> setup = draft.project().and_then([&job](const Project& project) {
        return rl::setupOf(project, project.list<RlJob>()[job.index]);
    });
    const rl::Predictors predictors(rl::publishedRuns());
    if (setup && predictors.predict(*setup).verdict != Verdict::Fits) {
        const std::vector<rl::Remedy> remedies = rl::remediesFor(*setup, predictors);
        const auto found = std::ranges::find_if(remedies, [granted](const rl::Remedy& one) {
            return one.verdict == Verdict::Fits &&
                   std::cmp_less_equal(one.setup.settings.gpus, granted);
        });
        if (found != remedies.end()) {
            draft.apply(rl::editsFor(job, setup->settings, found->setup.settings));
        }
    }
    return job;
}

Result<Changed> beginGrant(Project project, const Fields& fields) {
    constexpr double sweepShare = 0.02;
    Draft draft(std::move(project), fields);
    const double gpus = answer<double>(fields, "count");
    const double tokens = answer<double>(fields, "tokens");
    const ItemId pool = draft.addPool(answer<std::string>(fields, "gpu"), gpus);
    const ItemId campaign = draft.add<Campaign>();
    draft.pass(campaign, {"max_gpu_hours", "period_days"});
    draft.set(campaign, {{"max_gpus", gpus}});
    std::string last;
    const auto addTask = [&](const char* name, const ItemId& job) {
        const ItemId task = draft.add<CampaignTask>(draft.nameOf(job));
        draft.set(task, {{"name", name}, {"after", std::exchange(last, name)}});
        return task;
    };
    if (answer<bool>(fields, "sweeps")) {
        const ItemId proxy = addPretraining(draft, fields, std::ceil(sweepShare * tokens));
        draft.set(proxy, {{"name", "Short proxy run"}});
        draft.set(addTask("LR sweep", proxy), {{"sweep", "lr = 3e-4, 1e-3, 3e-3"}});
    }
    addTask("Main run", addPretraining(draft, fields, tokens));
    if (answer<bool>(fields, "post_trains")) {
        addTask("GRPO", addGrpo(draft, fields));
    }
    addTask("Evaluation", {});
    // A new job enlarges its allocation to what it needs, but the grant gives no more.
    draft.set(pool, {{"count", gpus}});
    return draft.openAt(campaign);
}

FirstQuestion grant() {
    return {"planGrant",
            phrase("Plan a grant"),
            phrase("Do my jobs fit the GPU-hours, in what order, and by when?"),
            {fieldOf<Caps>("max_gpu_hours", 5000.0), fieldOf<Campaign>("period_days", 90.0),
             fieldOf<Allocation>("gpu", "H100"),
             fieldOf<Allocation>("count", 8.0, phrase("GPUs at once")),
             fieldOf<TrainingJob>("model", "Qwen/Qwen3-1.7B", phrase("Model to pre-train")),
             fieldOf<TrainingJob>("tokens", 100e9, phrase("Tokens of the main run")),
             flag("sweeps", phrase("Sweep the learning rate first"),
                  phrase("Adds three runs, each on 2% of the main run's tokens.")),
             flag("post_trains", phrase("Then post-train with GRPO"),
                  phrase("Adds 100 steps of GRPO on the same model after the main run."))},
            beginGrant};
}

/// The fleet starts as large as is safe with every GPU at its rating. The hosting search goes on
/// from there.
Result<Changed> beginSite(Project project, const Fields& fields) {
    constexpr double filled = 0.99;
    Draft draft(std::move(project), fields);
    const ItemId pool = draft.addPool(answer<std::string>(fields, "gpu"), 1);
    const ItemId served = draft.add<Deployment>(answer<std::string>(fields, "model"));
    const ItemId site = draft.add<Site>();
    draft.set(site, {{"feeder", ""}, {"controller", "none"}, {"hosting", true}});
    draft.pass(site, {"power_cap_w", "pue"});
    if (!draft.project()) {
        return draft.openAt(site);
    }
    if (const Scenario one = scenarioOf(*draft.project(), site.index); one.canRun()) {
        const SiteModel& model = one.models.front();
        const double each = one.facilityWatts(model, model.ratedWatts * model.gpusPerReplica);
        const double replicas = floorToCount(filled * answer<double>(fields, "power_cap_w") / each);
        if (replicas == 0) {
            return failure(errorAt(
                {},
                phrase("One replica draws up to %1, with its servers and cooling.", watts(each)),
                phrase("Raise the power cap, or choose a smaller model.")));
        }
        draft.set(served, {{"replicas", replicas}});
        draft.set(pool, {{"count", replicas * model.gpusPerReplica}});
    }
    return draft.openAt(site);
}

FirstQuestion power() {
    return {"powerSite",
            phrase("Power a site"),
            phrase("How many GPUs fit under my power cap, with servers and cooling?"),
            {fieldOf<Site>("power_cap_w", 1e6), fieldOf<Site>("pue", FacilityPower().pue),
             fieldOf<Allocation>("gpu", "H100"),
             fieldOf<Deployment>("model", usualModel, phrase("Model to serve"))},
            beginSite};
}

} // namespace

std::vector<FirstQuestion> firstQuestions() {
    return {fineTuning(),
            serving(),
            grant(),
            {"compareRuns", phrase("Compare runs"),
             phrase("Which run is ahead, and where will its loss end?")},
            power()};
}

} // namespace loadline
