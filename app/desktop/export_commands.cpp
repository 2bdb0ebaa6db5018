#include "app/desktop/export_commands.h"

#include "app/desktop/answers.h"
#include "app/desktop/report/contents.h"
#include "app/desktop/report/report_dialog.h"
#include "engine/launch/area.h"
#include "engine/launch/save.h"
#include "engine/loss/sheets/sheets.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/training/tuner.h"
#include "engine/workbench/exports.h"
#include "engine/workbench/project_paths.h"
#include "engine/workbench/workbench.h"
#include "widgets/labels.h"

#include <QFileDialog>
#include <QProgressDialog>

namespace loadline {
namespace {

/// The key of the section that is open, which is no section's if the assumptions are.
std::string openSection(const Sheet& sheet, const View& view) {
    const std::string key = view.section.value_or("");
    const bool isThere =
        (key == assumptionsKey && !sheet.assumptions.empty()) ||
        std::ranges::find(sheet.sections, key, &Section::key) != sheet.sections.end();
    return isThere || sheet.sections.empty() ? key : sheet.sections.front().key;
}

/// Where the item's sheet stands, or else its owner's. It is -1 if the report has neither.
int indexOf(const std::vector<Sheet>& sheets, const ItemId& item) {
    for (const ItemId& wanted : {item, item.owner()}) {
        if (const auto found = std::ranges::find(sheets, wanted, &Sheet::item);
            found != sheets.end()) {
            return static_cast<int>(found - sheets.begin());
        }
    }
    return -1;
}

} // namespace

ExportCommands::ExportCommands(Document& document, FileCommands& files, Answers& answers,
                               QWidget& window)
    : m_document(document), m_files(files), m_answers(answers), m_window(window) {}

void ExportCommands::exportReport(bool wholeProject, const View& view) {
    const ItemId item = m_document.current();
    const QString title = wholeProject || item == overviewId
                              ? m_document.name()
                              : shown(nameOf(m_document.project(), item));
    m_engine.submit([=, this, project = m_document.snapshot()](
                        const Monitor& monitor) -> EngineThread::Delivery {
        Workbench workbench = m_answers.open(*project);
        const Sheet inView = workbench.sheet(item, {}, monitor);
        std::vector<Sheet> sheets = wholeProject ? workbench.report(monitor) : std::vector<Sheet>();
        // A report lacks the overview of a single job, and the parts that have pages of their own.
        const int listed = indexOf(sheets, item);
        const bool isOwnPage = listed >= 0 && sheets[listed].item != item &&
                               (isWhatIf(*project, item) || sheets[listed].title != inView.title);
        if (sheets.empty() || isOwnPage || (item == overviewId && listed < 0)) {
            sheets.insert(sheets.begin() + listed + 1, inView);
        }
        std::set<ItemId> inBrief = report::putSupportLast(sheets, *project);
        const int page = indexOf(sheets, item);
        if (page >= 0) {
            inBrief.erase(sheets[page].item);
        }
        // The page may not have caught up with the item in view yet.
        if (page >= 0 && view.item == item) {
            View printed = view;
            printed.item = sheets[page].item;
            applyView(sheets[page], printed);
        }
        return [=, this, section = openSection(inView, view)] {
            askAndWrite({.title = title, .sheets = sheets, .inBrief = inBrief}, std::max(0, page),
                        section);
        };
    });
}

void ExportCommands::askAndWrite(Report report, int page, const std::string& section) {
    ReportDialog dialog(std::move(report), page, section, &m_window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const Report chosen = dialog.report();
    const FileType other = dialog.fileType() == FileType::Pdf ? FileType::Png : FileType::Pdf;
    const QString path =
        askSavePath(&m_window, tr("Export Report"), m_files.suggestedPath(chosen.title),
                    {dialog.fileType(), other});
    if (path.isEmpty()) {
        return;
    }
    // Plots are painted on this thread. The dialog keeps the window alive between pages.
    QProgressDialog progress(tr("Exporting"), tr("Cancel"), 0, 0, &m_window);
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(300);
    std::stop_source stop;
    connect(&progress, &QProgressDialog::canceled, this, [&stop] { stop.request_stop(); });
    const Result<void> written =
        writeReport(path, chosen, {stop.get_token(), [&progress](int done, int total) {
                                       progress.setMaximum(total);
                                       progress.setValue(done);
                                   }});
    if (!stop.stop_requested()) {
        tell(path, written);
    }
}

void ExportCommands::exportLaunch() {
    const ItemId job = m_document.current().owner();
    // The page of a job may still be in view while the next one is worked out.
    if (!exists(m_document.project(), job) || !launch::canBeLaunched(job)) {
        return;
    }
    const QString folder = QFileDialog::getExistingDirectory(
        &m_window, tr("Folder for the Launch Files"), m_files.suggestedPath({}));
    if (folder.isEmpty()) {
        return;
    }
    m_engine.submit(
        [=, this, project = m_document.snapshot()](const Monitor&) -> EngineThread::Delivery {
            const Result<launch::Launch> files =
                launch::launchOf(*project, job, training::Tuner(*project, m_answers.cache()));
            const Result<void> written = files.and_then([&](const launch::Launch& launch) {
                return launch::saveLaunch(launch, folder.toStdString()).map([](const auto&) {});
            });
            return [=, this] {
                emit m_files.reported(written ? QString() : tr("Nothing was saved."),
                                      written ? files->warnings : written.error());
                if (written) {
                    emit m_files.succeeded(
                        tr("Saved %1").arg(QDir(folder).filePath(launch::scriptName)));
                }
            };
        });
}

void ExportCommands::exportLosses() {
    const ItemId item = m_document.current().owner();
    const LossSet set =
        m_document.project().list<LossSet>().at(item.is<LossSet>() ? item.index : 0);
    const QString path = askSavePath(&m_window, tr("Export All Runs"),
                                     m_files.suggestedPath(shown(set.name)), FileType::Csv);
    if (path.isEmpty()) {
        return;
    }
    m_engine.submit([=, this, logs = logPathsOf(m_document.project())](
                        const Monitor&) -> EngineThread::Delivery {
        return [=, this,
                written = writeAgreedExport(path.toStdString(), loss::runsCsv(set), logs,
                                            loss::runsCsvRule)] { tell(path, written); };
    });
}

void ExportCommands::tell(const QString& path, const Result<void>& written) {
    if (written) {
        emit m_files.succeeded(tr("Exported %1").arg(path));
    } else {
        emit m_files.reported(tr("Nothing was exported."), written.error());
    }
}

} // namespace loadline
