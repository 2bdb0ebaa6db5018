#include "app/desktop/file_commands.h"

#include "app/desktop/report/report.h"
#include "engine/core/names.h"
#include "engine/formats/import.h"
#include "engine/formats/logs/loss_log.h"
#include "engine/formats/simbench.h"
#include "engine/loss/sheets/sheets.h"
#include "engine/project/analysis.h"
#include "engine/project/items.h"
#include "widgets/editors/setup_dialog.h"
#include "widgets/labels.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace loadline {
namespace {

constexpr const char* recentKey = "recentFiles";
constexpr int mostRecent = 10;

std::vector<std::string> toPaths(const QStringList& paths) {
    std::vector<std::string> converted;
    for (const QString& path : paths) {
        converted.push_back(path.toStdString());
    }
    return converted;
}

bool isSlowToRead(const QStringList& paths) {
    constexpr double manyBytes = 4e6;
    double bytes = 0;
    for (const std::string& path : toPaths(paths)) {
        bytes += isSimBenchFolder(path) ? manyBytes : 0;
        bytes += path.ends_with(".loadline") ? 0 : logBytesAt(path);
    }
    return bytes >= manyBytes;
}

QString readableFiles() {
    return FileCommands::tr(
        "Files that Loadline reads (*.loadline *.json *.jsonl *.csv *.tsv *.psv "
        "*.txt *.log *.out *tfevents* *.dss *.DSS);;All files (*)");
}

QString lastFolder() {
    const QString last = FileCommands::recentFiles().value(0);
    return last.isEmpty() ? QDir::currentPath() : QFileInfo(last).path();
}

} // namespace

FileCommands::FileCommands(Document& document, Simulator& simulator, QWidget& window)
    : m_document(document), m_simulator(simulator), m_window(window) {}

void FileCommands::newProject() {
    if (confirmClose()) {
        m_document.reset({}, {});
        emit reported({}, {});
    }
}

void FileCommands::openExample(const QString& key) {
    if (confirmClose()) {
        m_document.reset(exampleProject(key.toStdString()), {});
        emit reported({}, {});
    }
}

void FileCommands::open(const QStringList& paths) {
    if (paths.isEmpty() || importInBackground(paths)) {
        return;
    }
    if (const Result<Merged> merged = importFiles(toPaths(paths), {}); !merged) {
        emit reported(tr("Nothing was opened."), merged.error());
        return;
    }
    if (!confirmClose()) {
        return;
    }
    // Read again, as the user may just have saved over one of these files.
    Result<Merged> merged = importFiles(toPaths(paths), {});
    if (!merged || (!merged->isOneProject && !askForSetups(merged->project, 0))) {
        return;
    }
    m_document.reset(merged->project, merged->isOneProject
                                          ? QFileInfo(paths.front()).absoluteFilePath()
                                          : QString());
    remember(paths.front());
    emit reported({}, merged->warnings);
}

void FileCommands::askAndOpen() {
    open(QFileDialog::getOpenFileNames(&m_window, tr("Open"), lastFolder(), readableFiles()));
}

void FileCommands::import(const QStringList& paths) {
    if (paths.isEmpty() || importInBackground(paths)) {
        return;
    }
    finishImport(importFiles(toPaths(paths), m_document.project(), {}, nameInView()));
}

std::string FileCommands::nameInView() const {
    const ItemId item = m_document.current().owner();
    return item.kind == ItemKind::Study || item.kind == ItemKind::LossSet
               ? nameOf(m_document.project(), item)
               : "";
}

void FileCommands::finishImport(Result<Merged> merged) {
    if (!merged) {
        emit reported(tr("Nothing was imported; the project is as it was."), merged.error());
    } else if (askForSetups(merged->project, countOf(m_document.project().measurements))) {
        emit succeeded(merged->project == m_document.project()
                           ? tr("The project already holds all of this")
                           : tr("Imported"));
        m_document.change(tr("Import"), {merged->project, merged->focus});
        emit reported({}, merged->warnings);
    }
}

void FileCommands::askAndImport() {
    import(QFileDialog::getOpenFileNames(&m_window, tr("Import into This Project"), lastFolder(),
                                         readableFiles()));
}

void FileCommands::askAndImportFolder() {
    if (const QString folder = QFileDialog::getExistingDirectory(
            &m_window, tr("Import a Folder of Logs or Profiles, a Model or a Feeder"),
            lastFolder());
        !folder.isEmpty()) {
        import({folder});
    }
}

bool FileCommands::importInBackground(const QStringList& paths) {
    if (!isSlowToRead(paths)) {
        return false;
    }
    m_importer.submit([=, this, before = m_document.snapshot(),
                       inView = nameInView()](const Job& job) -> EngineThread::Delivery {
        return [=, this, merged = importFiles(toPaths(paths), *before, job, inView)] {
            if (m_document.snapshot() == before) {
                finishImport(merged);
            } else {
                importInBackground(paths);
            }
        };
    });
    return true;
}

void FileCommands::accept(const QStringList& dropped) {
    if (importInBackground(dropped)) {
        return;
    }
    const Result<Merged> alone = importFiles(toPaths(dropped), {});
    if (m_document.project() == Project() || (alone && alone->isOneProject)) {
        open(dropped);
    } else {
        import(dropped);
    }
}

bool FileCommands::askForSetups(Project& project, int firstNew) {
    // The files of one sweep name one model, and are asked about once.
    std::map<std::string, std::vector<int>> byModel;
    for (int index = firstNew; index < countOf(project.measurements); ++index) {
        if (project.measurements[index].gpu.empty()) {
            byModel[project.measurements[index].model].push_back(index);
        }
    }
    for (const auto& [model, indices] : byModel) {
        SetupDialog dialog(project, indices, &m_window);
        if (dialog.exec() != QDialog::Accepted) {
            return false;
        }
        project = dialog.project();
    }
    return true;
}

bool FileCommands::save() {
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

bool FileCommands::saveAs() {
    const QString path =
        askSavePath(&m_window, tr("Save Project"), suggestedPath(m_document.name()),
                    tr("Loadline project (*.loadline)"), QStringLiteral("loadline"));
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path) {
    const Result<void> saved = m_document.save(path);
    emit reported(saved ? QString() : tr("The project was not saved."),
                  saved ? Problems() : saved.error());
    if (saved) {
        remember(path);
        emit succeeded(tr("Saved %1").arg(path));
    }
    return saved.has_value();
}

void FileCommands::exportReport(bool wholeProject, const QString& suffix) {
    const ItemId item = m_document.current();
    const QString title = wholeProject ? m_document.name()
                                       : QString::fromStdString(nameOf(m_document.project(), item));
    const QString filter = suffix == u"pdf" ? tr("PDF document (*.pdf)") : tr("PNG image (*.png)");
    const QString path =
        askSavePath(&m_window, tr("Export Report"), suggestedPath(title), filter, suffix);
    if (path.isEmpty()) {
        return;
    }
    m_exporter.submit(
        [=, this, project = m_document.snapshot()](const Job& job) -> EngineThread::Delivery {
            const Analysis analysis(*project, job, &m_simulator);
            return [=, this,
                    sheets = wholeProject ? analysis.report() : std::vector{analysis.sheet(item)}] {
                if (const Result<void> written = writeReport(path, title, sheets)) {
                    emit succeeded(tr("Exported %1").arg(path));
                } else {
                    emit reported(tr("The report was not exported."), written.error());
                }
            };
        });
}

void FileCommands::exportLosses() {
    const ItemId item = m_document.current().owner();
    const LossSet set =
        m_document.project().lossSets.at(item.kind == ItemKind::LossSet ? item.index : 0);
    const QString path =
        askSavePath(&m_window, tr("Export All Runs"), suggestedPath(shown(set.name)),
                    tr("CSV table (*.csv)"), QStringLiteral("csv"));
    if (path.isEmpty()) {
        return;
    }
    m_exporter.submit([=, this](const Job&) -> EngineThread::Delivery {
        return [=, this, written = writeFileAtomically(path.toStdString(), loss::runsCsv(set))] {
            if (written) {
                emit succeeded(tr("Exported %1").arg(path));
            } else {
                emit reported(tr("The runs were not exported."), written.error());
            }
        };
    });
}

bool FileCommands::confirmClose() {
    if (!m_document.isModified()) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, tr("Unsaved Changes"),
                    tr("Save the changes to “%1”?").arg(m_document.name()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QStringList FileCommands::recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

void FileCommands::remember(const QString& path) {
    QStringList paths = recentFiles();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue(recentKey, paths.mid(0, mostRecent));
    emit recentFilesChanged();
}

QString FileCommands::suggestedPath(const QString& name) const {
    return QDir(m_document.path().isEmpty() ? QDir::currentPath()
                                            : QFileInfo(m_document.path()).path())
        .filePath(fileNameFrom(name));
}

} // namespace loadline
