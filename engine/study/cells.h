#pragma once

#include "engine/core/item_id.h"
#include "engine/project/project.h"
#include "engine/rl/items.h"
#include "engine/study/items.h"
#include "engine/training/items.h"

#include <map>

namespace loadline::study {

/// Slurm's usual limit on the tasks of an array.
inline constexpr int mostPairs = 1000;
inline constexpr int mostRuns = 2000;

/// Why a study cannot be planned, and at which of its parts.
struct Flaw {
    ItemId item;
    Problem problem;
};

/// One level of each factor.
struct StudyCell {
    /// The id includes the study's prefix.
    std::string id;
    std::vector<std::string> levels;
    /// Checked values of the job's fields.
    std::vector<std::pair<std::string, Value>> settings;
};

struct Cells {
    std::vector<std::string> factors;
    /// The last factor varies fastest.
    std::vector<StudyCell> cells;
    /// For each setting that is varied, the factor that varies it.
    std::map<std::string, std::string> factorOfKey;
};

/// Returns the RL job that the study names or, failing that, the training job.
std::optional<ItemId> jobOf(const Project& project, const Study& study);

/// Returns the keys of its job that a study may vary.
std::vector<std::string> variableKeys(const Project& project, const Study& study);

/// Returns the prefix of the study's ids. It has only letters, digits and a few marks, and so is
/// safe in a file name, a Slurm directive and a table.
std::string prefixOf(const Study& study);

/// Keeps today's ids whatever the study is called later, as files elsewhere now hold them.
void pinPrefix(Study& study);

/// The study must have a job.
tl::expected<Cells, Flaw> cellsOf(const Project& project, int index);

} // namespace loadline::study
