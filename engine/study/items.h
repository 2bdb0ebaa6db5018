#pragma once

#include "engine/study/records.h"

namespace loadline {

/// One setting of the job, and the values that it takes.
struct Factor {
    std::string name;
    std::string setting;
    std::string levels;

    bool operator==(const Factor&) const = default;
};

/// Several settings that change together. Those with one `factor` are that factor's levels.
struct Level {
    std::string name;
    std::string factor;
    std::string settings;

    bool operator==(const Level&) const = default;
};

struct StudyCaps {
    std::optional<int> gpusPerAllocation;
    std::optional<int> allocations;
    int concurrent = 3;
    int wallMinutes = 55;
    int payloadSeconds = 1500;
    int idleSeconds = 180;
    std::optional<double> gpuHours;
    int retries = 0;
    bool requeues = false;

    bool operator==(const StudyCaps&) const = default;
};

struct SlurmOptions {
    std::string command;
    std::string partition;
    std::string account;
    std::string gpuType;
    std::optional<int> cpus;
    std::optional<int> memoryGib;

    bool operator==(const SlurmOptions&) const = default;
};

/// An experiment on an RL or training job. Each cell and seed is a pair: one allocation that runs
/// the job on each GPU count in turn.
struct Study {
    std::string name;
    /// The job's name is empty for a study that only accounts for its results.
    std::string job;
    std::vector<int> gpuCounts{2, 4};
    std::vector<int> seeds{1, 2, 3};
    std::optional<double> runMinutes;
    /// The default is the median time of the published runs that died as their engine started.
    double startUpSeconds = 130;
    StudyCaps caps;
    SlurmOptions slurm;
    std::string idPrefix;
    int orderSeed = 1;
    int subsetSeed = 2;
    int collectionSeed = 3;
    std::vector<Level> levels;
    std::vector<Factor> factors;
    std::optional<study::Freeze> freeze;
    study::Results results;

    int allocationGpus() const { return caps.gpusPerAllocation.value_or(gpuCounts.back()); }
    bool operator==(const Study&) const = default;
};

const Schema<Factor>& factorSchema();
const Schema<Level>& levelSchema();
const Schema<StudyCaps>& studyCapsSchema();
const Schema<Study>& studySchema();

template <>
const Kind* kindOf<Study>();
template <>
const Kind* kindOf<Factor>();
template <>
const Kind* kindOf<Level>();

} // namespace loadline
