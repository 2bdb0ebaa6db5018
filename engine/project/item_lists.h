#pragma once

#include "engine/core/item_id.h"
#include "engine/project/project.h"

namespace loadline {

/// Calls `visit(list, schema)` with the list that holds `item`. This is the one place that ties
/// a kind to its type: a new kind needs a case here, and is then edited and saved like the rest.
template <class AnyProject, class Visitor>
auto visitList(AnyProject& project, const ItemId& item, const Visitor& visit) {
    switch (item.kind) {
    case ItemKind::Allocation:
        return visit(project.allocations, allocationSchema());
    case ItemKind::Caps:
        return visit(project.caps, capsSchema());
    case ItemKind::Gpu:
        return visit(project.gpus, gpuSchema());
    case ItemKind::Model:
        return visit(project.models, modelSchema());
    case ItemKind::Measurements:
        return visit(project.measurements, measurementsSchema());
    case ItemKind::Deployment:
        return visit(project.fleets.at(item.index).deployments, deploymentSchema());
    case ItemKind::Site:
        return visit(project.sites, siteSchema());
    case ItemKind::Ramp:
        return visit(project.sites.at(item.index).ramps, rampSchema());
    case ItemKind::TapChange:
        return visit(project.sites.at(item.index).tapChanges, tapChangeSchema());
    case ItemKind::Neighbour:
        return visit(project.sites.at(item.index).neighbours, neighbourSchema());
    case ItemKind::OperatingTable:
        return visit(project.sites.at(item.index).tables, operatingTableSchema());
    case ItemKind::Feeder:
        return visit(project.feeders, feederSchema());
    case ItemKind::Trace:
        return visit(project.traces, powerTraceSchema());
    case ItemKind::TrainingJob:
        return visit(project.trainingJobs, trainingJobSchema());
    case ItemKind::RunSet:
        return visit(project.runSets, runSetSchema());
    case ItemKind::MeasuredRun:
        return visit(project.runSets.at(item.index).runs, measuredRunSchema());
    case ItemKind::ProfileIndex:
        return visit(project.profileIndexes, profileIndexSchema());
    case ItemKind::RecipeList:
        return visit(project.recipeLists, recipeListSchema());
    case ItemKind::RlJob:
        return visit(project.rlJobs, rlJobSchema());
    case ItemKind::RlRunSet:
        return visit(project.rlRunSets, rlRunSetSchema());
    case ItemKind::RlRun:
        return visit(project.rlRunSets.at(item.index).runs, rlRunSchema());
    case ItemKind::Study:
        return visit(project.studies, studySchema());
    case ItemKind::Factor:
        return visit(project.studies.at(item.index).factors, factorSchema());
    case ItemKind::Level:
        return visit(project.studies.at(item.index).levels, levelSchema());
    case ItemKind::LossSet:
        return visit(project.lossSets, lossSetSchema());
    case ItemKind::LossRun:
        return visit(project.lossSets.at(item.index).runs, lossRunSchema());
    case ItemKind::ScalingLaw:
        return visit(project.scalingLaws, scalingLawSchema());
    case ItemKind::Pilot:
        return visit(project.pilots, pilotSchema());
    case ItemKind::Fleet:
        break;
    }
    return visit(project.fleets, fleetSchema());
}

/// An item's position in that list.
inline int positionOf(const ItemId& item) {
    return parentOf(item.kind) ? item.child : item.index;
}

inline ItemId movedTo(ItemId item, int position) {
    (parentOf(item.kind) ? item.child : item.index) = position;
    return item;
}

} // namespace loadline
