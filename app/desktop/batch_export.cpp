#include "app/desktop/batch_export.h"

#include "app/desktop/answers.h"
#include "app/desktop/report/contents.h"
#include "app/desktop/report/pages.h"
#include "engine/core/names.h"
#include "engine/project/items.h"
#include "engine/workbench/areas.h"
#include "engine/workbench/import.h"
#include "engine/workbench/workbench.h"
#include "widgets/labels.h"

#include <QFileInfo>

namespace loadline {
namespace {

std::vector<Sheet> wholeReport(Workbench& workbench, const Project& project,
                               const ExportOptions& options) {
    std::vector<Sheet> sheets = workbench.report();
    const std::set<ItemId> support = report::putSupportLast(sheets, project);
    for (Sheet& sheet : sheets) {
        if (support.contains(sheet.item) && options.sections.isEmpty() && !options.hasAllSections) {
            sheet.sections.clear();
        }
    }
    return sheets;
}

Result<std::vector<Sheet>> sheetsFor(const Project& project, const ExportOptions& options) {
    Answers answers(builtInRegistry());
    Workbench workbench = answers.open(project);
    if (options.page.isEmpty()) {
        const std::vector<Commitment> planned = workbench.overview().commitments;
        const bool isSummary =
            options.isOnePage && options.sections.isEmpty() && planned.size() == 1;
        return isSummary ? std::vector{workbench.sheet(planned.front().item)}
                         : wholeReport(workbench, project, options);
    }
    const Text overview = phrase("Overview");
    std::vector<Text> names{overview};
    for (const ItemId& item : allItems(project)) {
        if (nameOf(project, item) == options.page.toStdString()) {
            return std::vector{workbench.sheet(item)};
        }
        names.emplace_back(nameOf(project, item));
    }
    if (isCalled(overview, options.page)) {
        return std::vector{workbench.sheet(overviewId)};
    }
    return failure(fieldError(
        "--page", phrase("The project has nothing called “%1”.", options.page.toStdString()),
        phrase("Use one of: %1.", Text::join(names, ", "))));
}

Result<void> keepSections(std::vector<Sheet>& sheets, const ExportOptions& options) {
    QStringList titles;
    QStringList unknown = options.sections;
    for (Sheet& sheet : sheets) {
        if (options.sections.isEmpty()) {
            sheet.sections.resize(
                options.isOnePage && !sheet.sections.empty() ? 1 : sheet.sections.size());
            continue;
        }
        std::erase_if(sheet.sections, [&](const Section& section) {
            const auto names = [&section](const QString& name) {
                return name.trimmed().toLower().toStdString() == section.key ||
                       isCalled(section.title, name);
            };
            titles.push_back(shown(section.title.empty()
                                       ? Text(section.key)
                                       : phrase("%1 (%2)", section.title, section.key)));
            unknown.removeIf(names);
            return std::ranges::none_of(options.sections, names);
        });
    }
    if (unknown.isEmpty()) {
        if (options.isOnePage && !sheets.empty()) {
            const auto first = std::ranges::find_if(sheets, [&options](const Sheet& sheet) {
                return options.sections.isEmpty() || !sheet.sections.empty();
            });
            sheets = {Sheet(*first)};
        }
        return {};
    }
    titles.removeDuplicates();
    return failure(fieldError(
        "--section", phrase("The report has no section “%1”.", unknown.front().toStdString()),
        phrase("Use one of: %1.", titles.join(QStringLiteral("; ")).toStdString())));
}

} // namespace

bool isCalled(const Text& title, const QString& name) {
    return shown(title).compare(name.trimmed(), Qt::CaseInsensitive) == 0 ||
           shown(title.render()).compare(name.trimmed(), Qt::CaseInsensitive) == 0;
}

Result<Report> reportFor(const ExportOptions& options, Problems& warnings) {
    const bool isOfProject = options.page.isEmpty() || isCalled(phrase("Overview"), options.page);
    Report report{isOfProject ? QFileInfo(options.files.front()).completeBaseName() : options.page,
                  {},
                  options.paper,
                  options.isOnePage};
    return importFiles(importersOf(builtInRegistry()), toPaths(options.files), {})
        .and_then([&](const Merged& merged) {
            append(warnings, merged.warnings);
            return sheetsFor(merged.project, options);
        })
        .and_then([&](std::vector<Sheet> sheets) {
            report.sheets = std::move(sheets);
            return keepSections(report.sheets, options);
        })
        .and_then([&report] {
            return report.isOnePage ? report::Pages(report).checkLegible() : Result<void>();
        })
        .map([&report] { return std::move(report); });
}

} // namespace loadline
