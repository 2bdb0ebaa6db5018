#pragma once

#include "engine/core/item_id.h"
#include "engine/serving/settings.h"

namespace loadline {

enum class DeadlineOn { Mean, Median };

/// One model of a fleet, served by identical replicas.
struct Deployment {
    std::string name;
    std::string model;
    std::string allocation;
    int replicas = 1;
    int batch = 32;
    double deadline = 0.1;
    /// If this list is empty, every batch size is feasible.
    std::vector<int> feasibleBatches;
    /// Output tokens per second that all replicas together must deliver.
    std::optional<double> demand;
    DeadlineOn deadlineOn = DeadlineOn::Mean;
    Task task = Task::Chat;
    ServingSettings settings;
    bool useMeasurements = true;
    /// These sizes are shown beside the feasible ones, but never recommended.
    std::vector<int> plottedBatches;
    std::vector<int> ignoredMeasurements;

    /// Returns the settings with `max_num_seqs` set to the configured batch, unless it is given.
    ServingSettings effectiveSettings() const;
    bool isFeasible(int size) const;

    bool operator==(const Deployment&) const = default;
};

struct Fleet {
    std::string name;
    std::string caps;
    std::optional<double> hours;

    std::vector<Deployment> deployments;

    bool operator==(const Fleet&) const = default;
};

const Schema<Deployment>& deploymentSchema();
const Schema<Fleet>& fleetSchema();

template <>
const Kind* kindOf<Fleet>();
template <>
const Kind* kindOf<Deployment>();

inline ItemId deploymentId(int fleet, int position) {
    return {kindOf<Deployment>(), fleet, position};
}

} // namespace loadline
