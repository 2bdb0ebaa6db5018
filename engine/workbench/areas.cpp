#include "engine/workbench/areas.h"

#include "engine/campaign/area.h"
#include "engine/decision/area.h"
#include "engine/feeder/area.h"
#include "engine/fleet/area.h"
#include "engine/launch/area.h"
#include "engine/loss/area.h"
#include "engine/pilot/area.h"
#include "engine/rl/area.h"
#include "engine/serving/area.h"
#include "engine/site/area.h"
#include "engine/study/area.h"
#include "engine/traffic/area.h"
#include "engine/training/area.h"
#include "engine/workbench/resource_sheets.h"

namespace loadline {

const Registry& builtInRegistry() {
    static const Registry all = [] {
        Registry registry;
        addFleetArea(registry);
        addRlArea(registry);
        addStudyArea(registry);
        addTrainingArea(registry);
        addTrafficArea(registry);
        addLaunchArea(registry);
        addLossArea(registry);
        addDecisionArea(registry);
        addCampaignArea(registry);
        addPilotArea(registry);
        addSiteArea(registry);
        addFeederArea(registry);
        addServingArea(registry);
        addResources(registry);
        return registry;
    }();
    return all;
}

} // namespace loadline
