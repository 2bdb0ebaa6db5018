#include "engine/project/items.h"
#include "engine/project/resources.h"
#include "engine/serving/serving_fields.h"
#include "engine/traffic/recorded_trace.h"
#include "engine/traffic/service.h"

namespace loadline {
namespace {

/// A new service is for the model that is named, or for the model or the trace that is in view.
Result<ItemId> addService(Project& project, const ItemId& near, const std::string& model) {
    const bool isOfModelInView = model.empty() && exists(project, near) && near.is<Model>();
    const std::string wanted = isOfModelInView ? nameOf(project, near) : model;
    return findModel(wanted.empty() ? usualModel : wanted, project.models)
        .map([&](const Model& found) {
            Service service{.name = "Service",
                            .model = holdModel(project, found),
                            .load = {.requestRate = 10, .promptCv = 0.5},
                            .ttft = {1},
                            .tpot = {0.05},
                            .settings = {.workload = {1000, {}, 300, 1}},
                            .margin = {.headroom = 0.1},
                            .gpus = firstOffers(project, {"H100", "H200", "L40S"})};
            if (exists(project, near) && near.is<RecordedTrace>()) {
                service.trace = nameOf(project, near);
                service.load.requestRate.reset();
            }
            return addNamed(project, std::move(service));
        });
}

/// The form shows the few fields that every question has first, and hides those that mean nothing.
void arrangeFields(const Project& project, const ItemId& item, std::vector<FieldState>& fields) {
    const Service& service = project.list<Service>()[item.index];
    const std::vector<std::string> first{"name",          "model",         "request_rate",
                                         "prompt_tokens", "output_tokens", "slo_ttft_s",
                                         "slo_ttft_on",   "slo_tpot_s",    "slo_tpot_on"};
    std::ranges::stable_sort(fields, {}, [&](const FieldState& field) {
        return std::ranges::find(first, field.spec.key);
    });
    std::ranges::for_each(first,
                          [&](const std::string& key) { fieldNamed(fields, key).spec.group = {}; });
    fieldNamed(fields, "trace").spec.group = fieldNamed(fields, "arrivals").spec.group;
    fieldNamed(fields, "vllm_version").applies = false;
    fieldNamed(fields, "chosen_option").applies = false;
    if (!service.trace.empty()) {
        fieldNamed(fields, "request_rate").spec.whenEmpty = phrase("as recorded");
        for (const char* key :
             {"prompt_tokens", "output_tokens", "prompt_cv", "output_cv", "prompt_range",
              "output_range", "distinct_prompts", "arrivals", "burstiness"}) {
            fieldNamed(fields, key).applies = false;
        }
    }
    for (const char* limit : {"slo_ttft", "slo_tpot", "slo_itl", "slo_e2e"}) {
        fieldNamed(fields, std::string(limit) + "_on").applies =
            fieldNamed(fields, std::string(limit) + "_s").value != Value();
    }
    for (const char* key : {"method", "acceptance_rate"}) {
        fieldNamed(fields, key).applies = service.speculation.draftTokens > 0;
    }
    if (const Result<Model> model = findModel(service.model, project.models)) {
        hideIdleServingFields(*model, fields);
    }
    // These describe a benchmark, and matter to a plan only if a file gives them.
    for (const char* key : {"concurrency", "num_requests", "duration_s"}) {
        FieldState& field = fieldNamed(fields, key);
        field.applies = field.value != Value();
    }
    fieldNamed(fields, "weight_precision").spec.whenEmpty = phrase("automatic");
}

} // namespace

template <>
const Kind* kindOf<Service>() {
    static const DescribedKind<Service> described(
        {.key = "services",
         .singular = phrase("Service"),
         .plural = phrase("Services"),
         .icon = "activity",
         .order = 90,
         .parts = {offerKind<Service>}},
        serviceSchema(),
        {.add = addService,
         .refineFields = arrangeFields,
         .prominence = [](const Project&, const ItemId&) { return 2; }});
    return described.kind();
}

} // namespace loadline
