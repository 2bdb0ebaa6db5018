#pragma once

#include "engine/site/simulate.h"

namespace loadline {

/// The controller that a page is about: the site's, or else the one to compare no control with.
/// The study must have an outcome for the site's own.
const Outcome& featuredOutcome(const SiteAnswer& study);

/// No control, where it was run, and then that one.
std::vector<const Outcome*> contrastedOutcomes(const SiteAnswer& study);

/// The verdict, then what else a planner must know.
std::vector<Finding> siteFindings(const SiteAnswer& study);
/// What is plain without a trial.
std::vector<Finding> foreseenFindings(const Scenario& scenario);

/// From the end of the palette, as served models take its start.
int colourOf(Controller controller);

Section timeSection(const SiteAnswer& study);
Section controllerSection(const SiteAnswer& study);
Section busSection(const SiteAnswer& study);
Section hostingSection(const SiteAnswer& study);

/// What the search found for this bus and controller, or null.
const Capacity* capacityAt(const SiteAnswer& study, const std::string& bus, Controller controller);

} // namespace loadline
