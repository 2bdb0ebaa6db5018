#pragma once

#include "engine/core/field.h"

#include <array>
#include <optional>

namespace loadline {

enum class ItemKind {
    Allocation,
    Caps,
    Gpu,
    Model,
    Measurements,
    Fleet,
    Deployment,
    Site,
    Ramp,
    TapChange,
    Neighbour,
    OperatingTable,
    Feeder,
    Trace,
    TrainingJob,
    RunSet,
    MeasuredRun,
    ProfileIndex,
    RecipeList,
    RlJob,
    RlRunSet,
    RlRun,
    Study,
    Factor,
    Level,
    LossSet,
    LossRun,
    ScalingLaw,
    Pilot
};

/// The kinds that a project holds directly, in the order in which it shows them.
inline constexpr std::array topLevelKinds{
    ItemKind::Fleet,      ItemKind::Site,         ItemKind::TrainingJob, ItemKind::RecipeList,
    ItemKind::RlJob,      ItemKind::Study,        ItemKind::LossSet,     ItemKind::ScalingLaw,
    ItemKind::Pilot,      ItemKind::RunSet,       ItemKind::RlRunSet,    ItemKind::ProfileIndex,
    ItemKind::Allocation, ItemKind::Caps,         ItemKind::Feeder,      ItemKind::Trace,
    ItemKind::Model,      ItemKind::Measurements, ItemKind::Gpu};

/// The kinds that are parts of another item.
inline constexpr std::array childKinds{
    ItemKind::Deployment,     ItemKind::Ramp,        ItemKind::TapChange, ItemKind::Neighbour,
    ItemKind::OperatingTable, ItemKind::MeasuredRun, ItemKind::RlRun,     ItemKind::Level,
    ItemKind::Factor,         ItemKind::LossRun};

constexpr std::optional<ItemKind> parentOf(ItemKind kind) {
    switch (kind) {
    case ItemKind::Deployment:
        return ItemKind::Fleet;
    case ItemKind::Ramp:
    case ItemKind::TapChange:
    case ItemKind::Neighbour:
    case ItemKind::OperatingTable:
        return ItemKind::Site;
    case ItemKind::MeasuredRun:
        return ItemKind::RunSet;
    case ItemKind::RlRun:
        return ItemKind::RlRunSet;
    case ItemKind::Factor:
    case ItemKind::Level:
        return ItemKind::Study;
    case ItemKind::LossRun:
        return ItemKind::LossSet;
    default:
        return std::nullopt;
    }
}

/// Where an item stands in a project. A part is `child` of the item at `index`.
struct ItemId {
    ItemKind kind = ItemKind::Fleet;
    int index = -1;
    int child = -1;

    static ItemId deployment(int fleet, int position) {
        return {ItemKind::Deployment, fleet, position};
    }

    /// The top-level item that it is, or is a part of.
    ItemId owner() const { return {parentOf(kind).value_or(kind), index}; }
    auto operator<=>(const ItemId&) const = default;
};

/// Stands for the project's overview, which has a page but is no item.
inline constexpr ItemId overviewId{.index = -2};

/// A new value for one field.
struct Edit {
    ItemId item;
    std::string key;
    Value value;
};

} // namespace loadline
