#pragma once

#include "engine/core/problem.h"
#include "engine/sheet/sheet.h"

#include <QString>

namespace loadline {

/// An error unless `path` ends in .pdf or .png.
Result<void> checkReportPath(const QString& path);

/// Writes A4 pages or one tall image, by the ending of `path`, in one atomic step.
/// Plots are widgets, so this must run on the GUI thread.
Result<void> writeReport(const QString& path, const QString& title,
                         const std::vector<Sheet>& sheets);

} // namespace loadline
