#pragma once

#include "engine/core/item_id.h"
#include "engine/project/project.h"
#include "engine/study/items.h"

/// These functions decide which study imported results belong to.
namespace loadline::study {

/// Returns the study whose runs or jobs the results name: the one called `wanted` if they name any
/// of its runs or jobs, or else the one of which they name the most.
std::optional<int> studyNamedBy(const Project& project, const Results& results,
                                const std::string& wanted);

/// Jobs that name no study, in a project none of whose plans has been exported, are a smoke test's.
/// They get a study without a job, which is added if need be. Returns its name.
std::optional<std::string> homeOfSmokeTest(Project& project, const Results& results);

/// Gives results to the study that they name. If they name none, they go to the one called
/// `wanted`, the only one, or else a new one. Other people's jobs in the scheduler's output are
/// left out, and output that has only such jobs is refused once a ledger has said which are the
/// study's.
Result<ItemId> addResults(Project& project, Results results, const std::string& wanted,
                          const Place& file, Problems& warnings);

} // namespace loadline::study
