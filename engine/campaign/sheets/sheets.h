#pragma once

#include "engine/campaign/plan.h"

namespace loadline::campaign {

/// Returns the verdict, and then whatever else the user must know.
std::vector<Finding> findingsOf(const Plan& plan);
std::vector<Figure> figuresOf(const Plan& plan);
std::vector<Text> assumptionsOf(const Plan& plan);

/// If the campaign is a project's and does not fit, the verdict has the changes that make it.
Sheet campaignSheet(const Plan& plan, Context& context, const PageRequest& page);
/// Returns two pages for those who award the GPU-hours.
Sheet grantRequestSheet(const Plan& plan);

Json planJson(const Plan& plan);

Commitment commitmentOf(const Project& project, const Plan& plan);
/// Gives the overview the verdicts of the campaigns, or offers to add one.
void addToOverview(Context& context, const ItemId& overview, Sheet& sheet);

// These are the parts of the pages.

Text rangeOfDays(const Plan& plan, const Estimate& seconds);
/// A box's key is the index of its job. The tasks beyond `mostRows` share a row.
Chart timelineOf(const Plan& plan, int mostRows);
Section timelineSection(const Plan& plan);
Section spendingSection(const Plan& plan);
Section chanceSection(const Plan& plan);
Section checkpointSection(const Plan& plan);
Section spotSection(const Plan& plan, Context& context);
Section slurmSection(const Plan& plan);

} // namespace loadline::campaign
