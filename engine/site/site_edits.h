#pragma once

#include "engine/core/item_id.h"
#include "engine/feeder/feeder.h"
#include "engine/project/project.h"
#include "engine/sheet/sheet.h"
#include "engine/site/site.h"

namespace loadline {

/// Hangs a site on a feeder: at OpenG2G's bus if it has that one, and with the source's bus and
/// those before and after its first regulator unwatched, as no customer is there.
void connectSite(Site& site, const Feeder& feeder);

/// Adds a site for the fleet or on the feeder of `near`. The project must have a fleet.
ItemId addSite(Project& project, const ItemId& near);

/// Adds a part that works as it is to the site of `near`, or else the first, or else a new one.
Result<ItemId> addSitePart(Project& project, const Kind* kind, const ItemId& near);

/// For each site, the edits that hang it on this feeder instead.
std::vector<Fix> movesTo(const Project& project, const Feeder& feeder);

} // namespace loadline
