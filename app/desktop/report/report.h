#pragma once

#include "engine/core/monitor.h"
#include "engine/core/problem.h"
#include "engine/sheet/sheet.h"

#include <QString>

#include <set>

namespace loadline {

enum class Paper { A4, Letter };

struct Report {
    QString title;
    std::vector<Sheet> sheets;
    Paper paper = Paper::A4;
    /// Sets the assumptions in small print, and shrinks the whole until it fits.
    bool isOnePage = false;
    /// The export dialog starts with the sections of these items unticked.
    std::set<ItemId> inBrief;
};

/// The one that the user last chose, or else their country's.
Paper usualPaper();
void setUsualPaper(Paper paper);

/// An error unless `path` ends in .pdf or .png.
Result<void> checkReportPath(const QString& path);

/// Writes numbered pages or one tall image, by the ending of `path`, in one atomic step; nothing if
/// the job is stopped. Plots are widgets, so this must run on the GUI thread.
Result<void> writeReport(const QString& path, const Report& report, const Monitor& monitor = {});

} // namespace loadline
