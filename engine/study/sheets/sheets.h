#pragma once

#include "engine/io/json_output.h"
#include "engine/sheet/tabs.h"
#include "engine/study/accounts.h"
#include "engine/study/plan.h"

namespace loadline::study {

/// A plan with its accounts and its problems, which the tree and each tab of the page share.
struct Review {
    /// The plan must outlive the review.
    Review(const Plan& reviewed);

    const Plan& plan;
    Accounts accounts;
    std::vector<Finding> problems;
};

Sheet studySheet(const Review& review, const View& view = {});
std::vector<Finding> studyProblems(const Review& review);

/// Returns one page for whoever grants the GPU-hours. The plan must have pairs.
Sheet requestSheet(const Plan& plan);

Json studyAnswerJson(const Plan& plan);

} // namespace loadline::study
