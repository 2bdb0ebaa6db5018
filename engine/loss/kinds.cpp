#include "engine/loss/curves.h"
#include "engine/loss/formats/series_blocks.h"
#include "engine/project/described_kind.h"
#include "engine/project/items.h"

namespace loadline {
namespace {

/// A training job takes its token budget from either kind.
constexpr std::string_view lossSourceFamily = "loss sources";

Result<ItemId> addSet(Project& project, const ItemId& /*near*/, const std::string& /*name*/) {
    return addNamed(project, LossSet{"Loss curves"});
}

Result<ItemId> addLaw(Project& project, const ItemId& /*near*/, const std::string& /*name*/) {
    return addNamed(project, ScalingLaw{"Scaling law"});
}

/// Offers these names in each field that is picked from a list, but names no item.
void offerInLists(std::vector<FieldState>& fields, const std::vector<std::string>& names) {
    for (FieldState& field : fields) {
        if (field.spec.isPicked && field.spec.reference.kinds.empty()) {
            offerNames(field, names);
        }
    }
}

void offerSettings(const Project& project, const ItemId& item, std::vector<FieldState>& fields) {
    const LossSet& set = project.list<LossSet>()[item.index];
    offerInLists(fields, loss::settingKeys(set));
    for (const char* key : {"rule", "atol", "rtol"}) {
        fieldNamed(fields, key).applies = !set.baseline.empty();
    }
}

void offerSeries(const Project& project, const ItemId& item, std::vector<FieldState>& fields) {
    offerInLists(fields, namesOf(project.list<LossSet>()[item.index].runs[item.child].series));
}

} // namespace

template <>
const Kind* kindOf<LossSet>() {
    static const DescribedKind<LossSet> described(
        {.key = "loss_sets",
         .singular = phrase("Loss curves"),
         .plural = phrase("Loss"),
         .icon = "graph-down",
         .order = 700,
         .parts = {kindOf<LossRun>},
         .family = lossSourceFamily,
         .holdsRuns = true},
        lossSetSchema(),
        {.add = addSet,
         .refineFields = offerSettings,
         .prominence = [](const Project&, const ItemId&) { return 1; }});
    return described.kind();
}

template <>
const Kind* kindOf<LossRun>() {
    static const DescribedKind<LossRun, &LossSet::runs> described(
        {.key = "runs",
         .singular = phrase("Logged run"),
         .plural = phrase("Logged runs"),
         .icon = "dot"},
        lossRunSchema(), {.refineFields = offerSeries, .isNamedByOthers = true},
        {attachSeries(), attachRows("gpu_times", &LossRun::gpuTimes, loss::gpuTimeSchema())});
    return described.kind();
}

template <>
const Kind* kindOf<ScalingLaw>() {
    static const DescribedKind<ScalingLaw> described(
        {.key = "scaling_laws",
         .singular = phrase("Scaling law"),
         .plural = phrase("Scaling laws"),
         .icon = "rulers",
         .order = 800,
         .family = lossSourceFamily},
        scalingLawSchema(), {.add = addLaw},
        {attachRows("points", &ScalingLaw::points, loss::scalingPointSchema())});
    return described.kind();
}

} // namespace loadline
