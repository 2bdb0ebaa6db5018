#include "engine/pilot/items.h"
#include "engine/project/described_kind.h"
#include "engine/project/items.h"

namespace loadline {
namespace {

Result<ItemId> addPilot(Project& project, const ItemId& /*near*/, const std::string& /*name*/) {
    return addNamed(project, Pilot{"MoE pilot"});
}

} // namespace

template <>
const Kind* kindOf<Pilot>() {
    static const DescribedKind<Pilot> described(
        {.key = "pilots",
         .singular = phrase("Pilot"),
         .plural = phrase("Pilots"),
         .icon = "lightning-charge",
         .order = 900},
        pilotSchema(), {.add = addPilot},
        {attachOptional("outcome", &Pilot::outcome, pilot::outcomeSchema())});
    return described.kind();
}

} // namespace loadline
