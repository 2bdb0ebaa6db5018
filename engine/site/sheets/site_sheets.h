#pragma once

#include "engine/io/json_output.h"
#include "engine/site/simulate.h"

namespace loadline {

// The keys of the tabs whose work is done only while they are in view.
inline constexpr const char* hostingKey = "hosting_capacity";
inline constexpr const char* connectionKey = "connection";
inline constexpr const char* batteriesKey = "batteries";
inline constexpr const char* controllersKey = "controllers";
inline constexpr const char* sitingKey = "siting";

/// For a study that is finished, under way, not begun, or cannot run.
Sheet siteSheet(const SiteAnswer& study);

/// The warnings and errors of that sheet, for the project's list. Before any trial has run, a cap
/// that the fleet is sure to break stands in for the verdict.
std::vector<Finding> siteProblems(const SiteAnswer& study);

/// Of a finished study, or one that cannot run.
Json siteJson(const SiteAnswer& study);

Sheet traceSheet(const Project& project, int index);

} // namespace loadline
