#include "app/desktop/study_commands.h"

#include "app/desktop/report/report.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/rl/evidence.h"
#include "engine/study/area.h"
#include "engine/study/freeze.h"
#include "engine/study/sheets/sheets.h"
#include "engine/study/slurm_export.h"
#include "engine/workbench/exports.h"
#include "widgets/labels.h"
#include "widgets/save_dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace loadline {
namespace {

class StudyAction {
    Q_DECLARE_TR_FUNCTIONS(StudyAction)

public:
    StudyAction(Document& document, FileCommands& files, Cache& cache, QWidget& window)
        : m_document(document),
          m_files(files),
          m_window(window),
          m_project(document.project()),
          m_predictors(rl::predictorsFor(m_project, cache)),
          m_plan(study::planStudy(m_project, studyMeant(document).value(),
                                  {m_predictors, training::Tuner(m_project, cache)})) {}

    void run(std::string_view action) {
        const bool isRequest = action == study::exportRequestAction && !m_plan.pairs.empty();
        const Result<QString> done = isRequest ? exportRequest() : checkPlan(m_plan).and_then([&] {
            if (action == study::freezeAction) {
                return freeze();
            }
            return action == study::exportSlurmAction ? exportFolder() : exportMatrix();
        });
        emit m_files.reported(action == study::freezeAction ? tr("The plan was not frozen.")
                                                            : tr("The study was not exported."),
                              done ? Problems() : done.error());
        if (done && !done->isEmpty()) {
            emit m_files.succeeded(*done);
        }
    }

private:
    // Each returns what to tell the user; nothing if they cancel.
    Result<QString> freeze() {
        if (m_plan.study().freeze) {
            return tr("The plan is already frozen");
        }
        return frozenNow(m_plan, m_predictors->runs()).map([this](const Study& frozen) {
            keep(tr("Freeze"), frozen);
            return tr("Frozen");
        });
    }

    void keep(const QString& step, const Study& study) {
        if (study != m_plan.study()) {
            m_project.list<Study>()[m_plan.index] = study;
            m_document.change(step, {m_project, m_document.current()});
        }
    }

    Result<QString> exportFolder() {
        if (const Result<void> sound = checkExportable(m_plan); !sound) {
            return failure(sound.error());
        }
        const QString folder = QFileDialog::getExistingDirectory(
            &m_window, tr("Folder for the Script and Its Ledger"), m_files.suggestedPath({}));
        if (folder.isEmpty()) {
            return {};
        }
        return readyForExport(m_plan, m_predictors->runs(), folder.toStdString())
            .and_then([&](const Study& ready) {
                keep(tr("Freeze"), ready);
                return exportSlurm(m_plan, folder.toStdString());
            })
            .map([&] {
                return tr("Exported. Submit %1 with sbatch")
                    .arg(QDir(folder).filePath(shown(study::scriptName)));
            });
    }

    Result<QString> exportMatrix() {
        return exportFile(FileType::Csv, [this](const QString& path) {
            Study pinned = m_plan.study();
            study::pinPrefix(pinned);
            return writeAgreedExport(path.toStdString(), matrixCsv(m_plan), {},
                                     study::matrixCsvRule)
                .map([&] { keep(tr("Pin the Run Ids"), pinned); });
        });
    }

    Result<QString> exportRequest() {
        return exportFile(FileType::Pdf, [this](const QString& path) {
            const Sheet sheet = requestSheet(m_plan);
            return writeReport(path, {shown(sheet.title), {sheet}, usualPaper()});
        });
    }

    Result<QString> exportFile(FileType type,
                               const std::function<Result<void>(const QString&)>& write) {
        const QString path = askSavePath(&m_window, tr("Export"),
                                         m_files.suggestedPath(shown(m_plan.study().name)), type);
        return path.isEmpty() ? QString()
                              : write(path).map([&path] { return tr("Exported %1").arg(path); });
    }

    Document& m_document;
    FileCommands& m_files;
    QWidget& m_window;
    Project m_project;
    std::shared_ptr<const rl::Predictors> m_predictors;
    study::Plan m_plan;
};

} // namespace

std::optional<int> studyMeant(const Document& document) {
    if (document.current().owner().is<Study>()) {
        return document.current().index;
    }
    const Project& project = document.project();
    std::vector<ItemId> plans = itemsOf(project, kindOf<Study>());
    std::erase_if(plans, [&project](const ItemId& item) {
        return project.list<Study>()[item.index].job.empty() || isWhatIf(project, item);
    });
    return plans.size() == 1 ? std::optional(plans.front().index) : std::nullopt;
}

void runStudyAction(std::string_view action, Document& document, FileCommands& files, Cache& cache,
                    QWidget& window) {
    // The page of a study may still be in view while the next one is worked out.
    if (studyMeant(document)) {
        StudyAction(document, files, cache, window).run(action);
    }
}

} // namespace loadline
