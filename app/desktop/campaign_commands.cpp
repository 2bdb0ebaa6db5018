#include "app/desktop/campaign_commands.h"

#include "app/desktop/answers.h"
#include "app/desktop/report/report.h"
#include "engine/campaign/area.h"
#include "engine/campaign/campaign_edits.h"
#include "engine/campaign/sheets/sheets.h"
#include "engine/campaign/slurm_export.h"
#include "engine/workbench/workbench.h"
#include "widgets/labels.h"
#include "widgets/save_dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace loadline {
namespace {

class CampaignAction {
    Q_DECLARE_TR_FUNCTIONS(CampaignAction)

public:
    Document& document;
    FileCommands& files;
    QWidget& window;
    /// The project as it was planned.
    std::shared_ptr<const Project> project;
    int index;

    void exportRequest(const Sheet& sheet) const {
        const QString path = askSavePath(&window, tr("Export"),
                                         files.suggestedPath(shown(sheet.title)), FileType::Pdf);
        if (!path.isEmpty()) {
            tell(writeReport(path, {shown(sheet.title), {sheet}, usualPaper()}),
                 tr("Exported %1").arg(path));
        }
    }

    void exportScripts(const Result<campaign::Export>& scripts) const {
        if (!scripts) {
            tell(failure(scripts.error()), {});
            return;
        }
        const QString folder = QFileDialog::getExistingDirectory(
            &window, tr("Folder for the Scripts, Logs and Checkpoints"), files.suggestedPath({}));
        if (folder.isEmpty()) {
            return;
        }
        const Result<void> saved = (*scripts)(folder.toStdString());
        if (Project pinned = *project; saved && pinned == document.project()) {
            campaign::pinIds(pinned.list<Campaign>()[index]);
            if (pinned != *project) {
                document.change(tr("Fix the Names in Slurm"), {pinned, document.current()});
            }
        }
        tell(
            saved,
            tr("Exported. Run %1 on the cluster").arg(QDir(folder).filePath(campaign::submitName)));
    }

private:
    void tell(const Result<void>& done, const QString& success) const {
        emit files.reported(tr("Nothing was exported."), done ? Problems() : done.error());
        if (done) {
            emit files.succeeded(success);
        }
    }
};

} // namespace

std::optional<int> campaignMeant(const Document& document) {
    if (document.current().owner().is<Campaign>()) {
        return document.current().index;
    }
    return document.project().list<Campaign>().empty() ? std::nullopt : std::optional(0);
}

void runCampaignAction(std::string_view action, Document& document, FileCommands& files,
                       Answers& answers, EngineThread& engine, QWidget& window) {
    // The page of a campaign may still be in view while the next one is worked out.
    const std::optional<int> index = campaignMeant(document);
    if (!index) {
        return;
    }
    const CampaignAction own{document, files, window, document.snapshot(), *index};
    engine.submit([own, action, &answers](const Monitor& monitor) {
        EngineThread::Delivery delivery;
        answers.open(*own.project).ask(monitor, [&](Context& context) {
            const campaign::Plan& plan = campaign::planOf(context, own.index);
            if (action == campaign::exportRequestAction) {
                delivery = [own, sheet = grantRequestSheet(plan)] { own.exportRequest(sheet); };
            } else {
                delivery = [own, scripts = slurmExportOf(plan, context)] {
                    own.exportScripts(scripts);
                };
            }
        });
        return delivery;
    });
}

} // namespace loadline
