#pragma once

#include "engine/site/sheets/site_sheets.h"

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

/// A served model's label, with its data centre if another has that label too.
Text labelOf(const Scenario& scenario, const SiteModel& model);
/// The site itself, or one of its further data centres.
ItemId centreId(const Scenario& scenario, int centre);

Chart timeChart(const char* key, Text title, Axis y);
Series overTime(const Site& site, const Outcome& outcome, int channel, double scale = 1);

/// Adds the models' flexible ranges, and the sweep of the tuning or the button for it.
void addTuning(Section& section, const SiteAnswer& study);

Section timeSection(const SiteAnswer& study);
Section controllerSection(const SiteAnswer& study);
Section busSection(const SiteAnswer& study);
Section connectionSection(const SiteAnswer& study);
Section batterySection(const SiteAnswer& study);
Section sitingSection(const SiteAnswer& study);
Section hostingSection(const SiteAnswer& study);

/// What the search found for this bus and controller, or null.
const Capacity* capacityAt(const SiteAnswer& study, const std::string& bus, Controller controller);
/// The same for the site's own bus.
const Capacity* ownCapacity(const SiteAnswer& study, Controller controller);
/// Names the limit that binds a capacity.
Text bindingOf(const Scenario& scenario, const Capacity& capacity);

} // namespace loadline
