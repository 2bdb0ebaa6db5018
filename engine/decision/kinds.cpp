#include "engine/decision/decision_edits.h"

namespace loadline {
namespace {

Problems checkDecision(const Project& project, const ItemId& item) {
    return decision::checkCounts(project.list<Decision>()[item.index].counts);
}

} // namespace

template <>
const Kind* kindOf<Decision>() {
    static const DescribedKind<Decision> described({.key = "decisions",
                                                    .singular = phrase("GPU choice"),
                                                    .plural = phrase("GPU choices"),
                                                    .icon = "signpost-split",
                                                    .order = 290,
                                                    .parts = {offerKind<Decision>}},
                                                   decisionSchema(),
                                                   {.add = decision::addDecision,
                                                    .edit = decision::editDecision,
                                                    .check = checkDecision,
                                                    .refineFields = decision::addJobFields,
                                                    .beforeAdopting = decision::adoptJob});
    return described.kind();
}

} // namespace loadline
