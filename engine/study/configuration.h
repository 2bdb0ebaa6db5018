#pragma once

#include "engine/rl/predictors.h"
#include "engine/study/cells.h"
#include "engine/study/launch.h"
#include "engine/study/timing.h"
#include "engine/training/remedies.h"

namespace loadline::study {

/// The predictors of a project's jobs, as adjusted by its measured runs.
struct JobPredictors {
    std::shared_ptr<const rl::Predictors> rl;
    training::Tuner training;
};

/// A cell on one GPU count, whichever kind of job it is.
struct Configuration {
    std::string id;
    int cell = 0;
    int gpus = 1;
    Verdict verdict = Verdict::Fits;
    Basis basis = Basis::Extrapolated;
    /// For a training job, the cost model's guess is stored under `Phase`.
    rl::Guesses guesses;
    double limitMib = 0;
    /// The predicted time of the run, without its start-up.
    std::optional<double> workSeconds;
    /// The top of the prediction interval of `workSeconds`, for a job whose published runs took far
    /// longer than predicted.
    double slowWorkSeconds = 0;
    /// This means nothing without `workSeconds`.
    Timing timing;
    /// Each setting as text, for the command and the run matrix.
    std::vector<Entry> settings;
    /// It is shared with the cache, as copying a thousand would slow every edit.
    std::shared_ptr<const Launch> launch;
    bool isLora = false;
    /// For an RL job, this is the configuration as a measured run, still without its outcome.
    std::optional<RlRun> asRun;
};

/// The configurations of a study, in the order of its cells and then of its GPU counts.
struct Configured {
    std::vector<Configuration> configurations;
    /// If there is a problem, the last configuration cannot run, and has only its cell and its GPU
    /// count. The place is a key of the job.
    std::optional<Problem> problem;
};

/// The predictions stay in the cache of `predictors.training`.
Configured configure(const Project& project, const ItemId& job, const std::vector<StudyCell>& cells,
                     const std::vector<int>& gpuCounts, const JobPredictors& predictors,
                     const Monitor& monitor);

} // namespace loadline::study
