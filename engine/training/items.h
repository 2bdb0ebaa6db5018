#pragma once

#include "engine/serving/replica.h"
#include "engine/training/settings.h"

namespace loadline {

/// A model, GPUs and a token budget. Parts of the layout that are left open are searched.
struct TrainingJob {
    std::string name;
    std::string model;
    std::string allocation;
    int gpus = 1;
    double tokens = 1e9;
    /// If a target loss is given, it sets the token budget, by the runs or the law called
    /// `lossSource`.
    std::optional<double> targetLoss;
    std::string lossSource;
    std::string caps;
    training::Batch batch;
    training::Method method;
    training::PartialLayout layout;
    std::optional<int> compareFrom;
    std::optional<int> compareTo;
    bool comparesMore = false;
    training::Course course;
    training::Host host;
    /// While this is set, it decides the global batch: see `withAccumulation`.
    std::optional<int> accumulationSteps;

    bool operator==(const TrainingJob&) const = default;
};

/// LM-SimBench's `op_category` values, in the order of `MeasuredRun::operatorSeconds`.
inline constexpr std::array operatorCategories{"matmul",
                                               "attention",
                                               "normalization",
                                               "activation",
                                               "positional_encoding",
                                               "embedding",
                                               "indexing_or_embedding",
                                               "elementwise",
                                               "shape_transform",
                                               "memory_movement",
                                               "memory_init",
                                               "optimizer",
                                               "communication",
                                               "other"};

/// One training run, typed or imported. Open parts of its layout take their defaults.
struct MeasuredRun {
    std::string name;
    int gpus = 1;
    training::Batch batch;
    std::optional<double> stepSeconds;
    std::optional<double> allocatedGib;
    std::optional<double> reservedGib;
    bool ranOutOfMemory = false;
    training::PartialLayout layout;

    // These figures come from a profile, as means over its ranks.
    std::vector<double> rankGib;
    /// The seconds of compute, exposed communication, idling and pipeline bubble.
    std::vector<double> traceSeconds;
    std::vector<double> operatorSeconds;
    std::optional<double> matrixTflops;
    std::optional<double> collectiveSeconds;
    std::optional<double> linkGbPerS;

    bool operator==(const MeasuredRun&) const = default;
};

/// Runs of one model and method on one kind of machine.
struct RunSet {
    std::string name;
    /// The model's name is empty while it is not known.
    std::string model;
    std::string gpu = "H100";
    bool isUsed = true;
    int damagedFiles = 0;
    int missingFiles = 0;
    std::string source;
    training::Method method;
    Fabric fabric;
    std::vector<MeasuredRun> runs;
    training::Host host;

    bool operator==(const RunSet&) const = default;
};

/// A row of LM-SimBench's index.
struct ProfileFolder {
    std::string name;
    int layouts = 0;
    int ranks = 0;
    double bytes = 0;
    bool hasStepTimes = true;
    bool hasMemory = true;
    bool hasOperators = true;
    int communicationFiles = 0;
    int matrixFiles = 0;

    bool operator==(const ProfileFolder&) const = default;
};

struct ProfileIndex {
    std::string name;
    std::vector<ProfileFolder> folders;

    bool operator==(const ProfileIndex&) const = default;
};

/// A view of the built-in recipes.
struct RecipeList {
    std::string name;
    std::string model;
    std::string gpu;
    std::optional<training::Numerics> numerics;
    std::optional<int> gpus;
    /// The names of the only recipes to show; empty for all.
    std::vector<std::string> chosen;

    bool operator==(const RecipeList&) const = default;
};

const Schema<TrainingJob>& trainingJobSchema();
const Schema<MeasuredRun>& measuredRunSchema();
const Schema<RunSet>& runSetSchema();
const Schema<ProfileFolder>& profileFolderSchema();
const Schema<ProfileIndex>& profileIndexSchema();
const Schema<RecipeList>& recipeListSchema();

template <>
const Kind* kindOf<TrainingJob>();
template <>
const Kind* kindOf<RunSet>();
template <>
const Kind* kindOf<MeasuredRun>();
template <>
const Kind* kindOf<ProfileIndex>();
template <>
const Kind* kindOf<RecipeList>();

} // namespace loadline
