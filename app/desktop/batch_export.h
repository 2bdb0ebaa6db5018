#pragma once

#include "app/desktop/report/report.h"

#include <QStringList>

namespace loadline {

/// What `loadline --export` is asked for.
struct ExportOptions {
    QStringList files;
    /// An item's name; empty for the whole project.
    QString page;
    /// The keys or titles of the sections to print. Without any, the usual ones are printed.
    QStringList sections;
    Paper paper = Paper::A4;
    bool isOnePage = false;
    /// Also those of the items that only serve another.
    bool hasAllSections = false;
};

/// The name may be in English or in the language in use, and in any letter case.
bool isCalled(const Text& title, const QString& name);

Result<Report> reportFor(const ExportOptions& options, Problems& warnings);

} // namespace loadline
