#pragma once

#include "engine/site/simulator.h"

namespace loadline {

/// The controller that a page is about: the site's, or else the one to compare no control with.
/// The study must have an outcome for the site's own.
const Outcome& featuredOutcome(const SiteStudy& study);

/// No control, where it was run, and then that one.
std::vector<const Outcome*> contrastedOutcomes(const SiteStudy& study);

/// The verdict, then what else a planner must know.
std::vector<Finding> siteFindings(const SiteStudy& study);
/// What is plain without a trial.
std::vector<Finding> foreseenFindings(const Scenario& scenario);

/// From the end of the palette, as served models take its start.
int colourOf(Controller controller);

Section timeSection(const SiteStudy& study);
Section controllerSection(const SiteStudy& study);
Section busSection(const SiteStudy& study);
Section hostingSection(const SiteStudy& study);

/// What the search found for this bus and controller, or null.
const Capacity* capacityAt(const SiteStudy& study, const std::string& bus, Controller controller);

} // namespace loadline
