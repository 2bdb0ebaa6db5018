#include "engine/pilot/area.h"

#include "engine/pilot/pilot_sheet.h"
#include "engine/project/registry.h"

namespace loadline {
namespace {

Sheet sheetOf(Context& context, const PageRequest& page) {
    return pilot::pilotSheet(context.project.list<Pilot>()[page.item.index]);
}

Json jsonOf(Context& context, const ItemId& item) {
    const Pilot& own = context.project.list<Pilot>()[item.index];
    return (own.outcome ? outcomeJson(*own.outcome) : Json::object()).add("name", own.name);
}

} // namespace

void addPilotArea(Registry& registry) {
    registry.add(Analysis{.kind = kindOf<Pilot>(), .sheet = sheetOf, .json = jsonOf});
    registry.addMenuGroup({{"addPilot", phrase("MoE &Pilot"), kindOf<Pilot>()}});
}

} // namespace loadline
