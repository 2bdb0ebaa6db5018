#include "app/desktop/export_commands.h"

#include "app/desktop/report/report_dialog.h"
#include "app/desktop/simulation.h"
#include "engine/loss/sheets/sheets.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/workbench/exports.h"
#include "engine/workbench/project_paths.h"
#include "engine/workbench/workbench.h"
#include "widgets/labels.h"

#include <QProgressDialog>

namespace loadline {

ExportCommands::ExportCommands(Document& document, FileCommands& files, Simulation& simulation,
                               QWidget& window)
    : m_document(document), m_files(files), m_simulation(simulation), m_window(window) {}

void ExportCommands::exportReport(bool wholeProject, const QString& tab) {
    const ItemId item = m_document.current();
    const QString title = wholeProject || item == overviewId
                              ? m_document.name()
                              : shown(nameOf(m_document.project(), item));
    m_engine.submit([=, this, project = m_document.snapshot()](
                        const Monitor& monitor) -> EngineThread::Delivery {
        const Analysis analysis(*project, monitor, &m_simulation.device(), &m_simulation.cache());
        const Sheet inView = analysis.sheet(item);
        std::vector<Sheet> sheets = wholeProject ? analysis.report() : std::vector<Sheet>();
        // A report lacks a what-if's parts, and the overview of a single job.
        const bool isListed = std::ranges::any_of(sheets, [&inView](const Sheet& sheet) {
            return sheet.title.render() == inView.title.render();
        });
        if (sheets.empty() || (item.isPart() && isWhatIf(*project, item)) ||
            (item == overviewId && !isListed)) {
            sheets.insert(sheets.begin(), inView);
        }
        return [=, this] { askAndWrite({title, sheets}, shown(inView.title), tab); };
    });
}

void ExportCommands::askAndWrite(Report report, const QString& page, const QString& tab) {
    ReportDialog dialog(std::move(report), page, tab, &m_window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const Report chosen = dialog.report();
    const QString path = askSavePath(&m_window, tr("Export Report"),
                                     m_files.suggestedPath(chosen.title), dialog.fileType());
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
