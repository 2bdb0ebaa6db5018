#include "app/desktop/file_commands.h"

#include "engine/core/names.h"
#include "engine/decision/items.h"
#include "engine/io/file_output.h"
#include "engine/io/pasted_text.h"
#include "engine/launch/items.h"
#include "engine/loss/items.h"
#include "engine/project/items.h"
#include "engine/project/jobs.h"
#include "engine/serving/measurements.h"
#include "engine/study/items.h"
#include "engine/workbench/examples.h"
#include "engine/workbench/import.h"
#include "engine/workbench/project_file.h"
#include "widgets/editors/setup_dialog.h"
#include "widgets/editors/table_dialog.h"
#include "widgets/labels.h"
#include "widgets/save_dialogs.h"

#include <QClipboard>
#include <QCoreApplication>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QSettings>
#include <future>

namespace loadline {
namespace {

constexpr const char* recentKey = "recentFiles";
constexpr int mostRecent = 10;

/// The first lines of a file, if it is a table.
Result<std::pair<TextFile, TablePreview>> startOfTable(const QString& path) {
    constexpr qint64 enoughBytes = 100000;
    QFile file(path);
    const bool isLong =
        QFileInfo(path).isFile() && file.size() > enoughBytes && file.open(QFile::ReadOnly);
    const std::string name = path.toStdString();
    return (isLong ? decodeText(name, file.read(enoughBytes).toStdString()) : readTextFile(name))
        .and_then(unwrapPastedText)
        .and_then([isLong](TextFile start) {
            start.text.resize(isLong ? start.text.rfind('\n') + 1 : start.text.size());
            return previewOf(start).map(
                [&start](const TablePreview& table) { return std::pair(start, table); });
        });
}

struct Saving {
    bool isWritten = false;
    /// Of the file as it now is.
    std::string stamp;
};

/// Writes nothing over a change by someone else. A file that is gone holds no change.
Result<Saving> saveIfUnchanged(const std::string& path, const std::string& known,
                               const Project& project) {
    const Result<WriteLock> lock = WriteLock::take(path, std::chrono::seconds(5));
    if (!lock) {
        return failure(lock.error());
    }
    if (const std::string now = stampOf(path); !now.empty() && now != known) {
        return Saving{false, now};
    }
    return saveProject(path, project).map([&path] { return Saving{true, stampOf(path)}; });
}

QString readableFiles() {
    return FileCommands::tr(
        "Files that Loadline reads (*.loadline *.json *.jsonl *.csv *.tsv *.psv "
        "*.yaml *.yml *.toml *.sh *.txt *.log *.out *tfevents* *.dss *.DSS);;All files (*)");
}

QString lastFolder() {
    const QString last = FileCommands::recentFiles().value(0);
    return last.isEmpty() ? QDir::currentPath() : QFileInfo(last).path();
}

} // namespace

FileCommands::FileCommands(Document& document, QWidget& window)
    : m_document(document), m_window(window) {
    connect(
        &m_importer, &EngineThread::busyChanged, this,
        [this] {
            if (!m_importer.isBusy() && !m_waiting.empty()) {
                m_importer.submit(m_waiting.front());
                m_waiting.pop_front();
            }
        },
        Qt::QueuedConnection);
}

void FileCommands::read(EngineThread::Work work) {
    if (m_importer.isBusy()) {
        m_waiting.push_back(std::move(work));
    } else {
        m_importer.submit(std::move(work));
    }
}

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
    if (!paths.isEmpty()) {
        read([this, paths](const Monitor& monitor) -> EngineThread::Delivery {
            const std::string stamp = stampOf(paths.front().toStdString());
            return [this, paths, stamp,
                    merged = importFiles(importersOf(m_document.registry()), toPaths(paths), {},
                                         monitor)]() mutable {
                finishOpening(paths, std::move(merged), stamp);
            };
        });
    }
}

void FileCommands::finishOpening(const QStringList& paths, Result<Merged> merged,
                                 const std::string& stamp) {
    if (!merged) {
        emit reported(tr("Nothing was opened."), merged.error());
        offerPreview(paths.size() == 1 ? paths.front() : QString(), {});
        return;
    }
    const bool wasModified = m_document.isModified();
    if (!confirmClose()) {
        return;
    }
    if (wasModified && !m_document.isModified()) {
        // The user may just have saved over one of these files.
        open(paths);
        return;
    }
    if (!merged->isOneProject && !askForSetups(merged->project, 0)) {
        return;
    }
    if (merged->isOneProject) {
        m_document.reset(std::move(merged->project), QFileInfo(paths.front()).absoluteFilePath(),
                         stamp);
    } else {
        m_document.reset(std::move(merged->project), {});
    }
    remember(paths.front());
    emit reported({}, merged->warnings);
}

void FileCommands::askAndOpen() {
    open(QFileDialog::getOpenFileNames(&m_window, tr("Open"), lastFolder(), readableFiles()));
}

void FileCommands::import(const QStringList& paths, const ColumnMap& columns) {
    if (paths.isEmpty()) {
        return;
    }
    read([=, this, before = m_document.snapshot(),
          inView = nameInView()](const Monitor& monitor) -> EngineThread::Delivery {
        return [=, this,
                merged = importFiles(importersOf(m_document.registry()), toPaths(paths), *before,
                                     monitor, inView, columns)]() mutable {
            if (m_document.snapshot() != before) {
                import(paths, columns);
                return;
            }
            const QString table = paths.size() == 1 ? paths.front() : QString();
            const bool isRead = merged.has_value();
            if (isRead && columns.empty() && startOfTable(table)) {
                merged->warnings.push_back(
                    noteAt({table.toStdString()},
                           phrase("The table was read as %1.", merged->files.back().label)));
            }
            if (finishImport(std::move(merged)) ? columns.empty() : !isRead) {
                offerPreview(table,
                             m_document.snapshot() != before ? m_document.snapshot() : nullptr);
            }
        };
    });
}

void FileCommands::paste() {
    importText(QGuiApplication::clipboard()->text().toStdString());
}

void FileCommands::importText(const std::string& text) {
    read([=, this, name = tr("Pasted text").toStdString(), before = m_document.snapshot(),
          inView = nameInView()](const Monitor& monitor) -> EngineThread::Delivery {
        return [=, this, merged = decodeText(name, text).and_then([&](const TextFile& file) {
            return importPasted(importersOf(m_document.registry()), file, *before, monitor, inView);
        })]() mutable {
            if (m_document.snapshot() != before) {
                importText(text);
            } else {
                finishImport(std::move(merged));
            }
        };
    });
}

void FileCommands::offerPreview(const QString& path,
                                const std::shared_ptr<const Project>& imported) {
    if (startOfTable(path)) {
        emit offered(tr("Preview and Map Columns…"),
                     [this, path, imported] { preview(path, imported); });
    }
}

void FileCommands::preview(const QString& path, const std::shared_ptr<const Project>& imported) {
    const auto table = startOfTable(path);
    if (!table) {
        emit reported(tr("Nothing was imported; the project is as it was."), table.error());
        return;
    }
    if (TableDialog dialog(m_document.registry(), table->first, table->second, &m_window);
        dialog.exec() == QDialog::Accepted) {
        if (m_document.snapshot() == imported) {
            m_document.history().undo();
        }
        import({path}, dialog.columns());
    }
}

void FileCommands::askAndPreview() {
    if (const QString path = QFileDialog::getOpenFileName(&m_window, tr("Import a Table"),
                                                          lastFolder(), readableFiles());
        !path.isEmpty()) {
        preview(path);
    }
}

void FileCommands::reload() {
    read([this, path = m_document.path()](const Monitor&) -> EngineThread::Delivery {
        const std::string stamp = stampOf(path.toStdString());
        return [this, path, stamp,
                imported = importFile(importersOf(m_document.registry()), path.toStdString())] {
            if (imported && m_document.path() == path) {
                m_document.change(tr("Reload"), {imported->project, m_document.current()});
                m_document.markSaved(path, m_document.snapshot(), stamp);
            }
            emit reported(imported ? QString() : tr("Nothing was opened."),
                          imported ? imported->warnings : imported.error());
        };
    });
}

std::string FileCommands::nameInView() const {
    const ItemId item = m_document.current().owner();
    if (!exists(m_document.project(), item)) {
        return {};
    }
    const bool takesFiles = item.is<Study>() || item.is<LossSet>() || item.is<LaunchConfig>() ||
                            item.is<Decision>() || item.kind->family == jobFamily;
    return takesFiles ? nameOf(m_document.project(), item) : "";
}

bool FileCommands::finishImport(Result<Merged> merged) {
    if (!merged) {
        emit reported(tr("Nothing was imported; the project is as it was."), merged.error());
        return false;
    }
    if (!askForSetups(merged->project, countOf(m_document.project().list<Measurements>()))) {
        return false;
    }
    const bool isKnown = merged->project == m_document.project();
    m_document.change(tr("Import"), {std::move(merged->project), merged->focus});
    emit succeeded(isKnown ? tr("The project already holds all of this") : tr("Imported"));
    emit reported({}, merged->warnings);
    return true;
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

void FileCommands::accept(const QStringList& dropped) {
    if (dropped.size() == 1 && startsAsProject(dropped.front().toStdString())) {
        open(dropped);
    } else {
        import(dropped);
    }
}

bool FileCommands::askForSetups(Project& project, int firstNew) {
    // The files of one sweep name one model, and are asked about once.
    std::map<std::string, std::vector<int>> byModel;
    for (int index = firstNew; index < countOf(project.list<Measurements>()); ++index) {
        if (project.list<Measurements>()[index].gpu.empty()) {
            byModel[project.list<Measurements>()[index].model].push_back(index);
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
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path(), m_document.stamp());
}

bool FileCommands::askAboutChange(const QString& path, const std::string& stamp) {
    QMessageBox box(QMessageBox::Warning, tr("Changed on Disk"),
                    tr("Something else has changed “%1” since it was opened here.")
                        .arg(QFileInfo(path).fileName()),
                    QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(box.addButton(tr("Save As…"), QMessageBox::AcceptRole));
    box.addButton(tr("Overwrite"), QMessageBox::DestructiveRole);
    box.exec();
    const QMessageBox::ButtonRole role = box.buttonRole(box.clickedButton());
    return role == QMessageBox::DestructiveRole ? saveTo(path, stamp)
                                                : role == QMessageBox::AcceptRole && saveAs();
}

bool FileCommands::saveAs() {
    const QString path = askSavePath(&m_window, tr("Save Project"),
                                     suggestedPath(m_document.name()), FileType::Project);
    return !path.isEmpty() && saveTo(path, stampOf(path.toStdString()));
}

bool FileCommands::saveTo(const QString& path, const std::string& stamp) {
    const std::shared_ptr<const Project> project = m_document.snapshot();
    std::future<Result<Saving>> writing = std::async(
        std::launch::async, saveIfUnchanged, path.toStdString(), stamp, std::cref(*project));
    // The window goes on painting, while keys and clicks wait for the outcome.
    m_guard.setPaused(true);
    while (writing.wait_for(std::chrono::milliseconds(30)) != std::future_status::ready) {
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    }
    m_guard.setPaused(false);
    const Result<Saving> saved = writing.get();
    if (saved && !saved->isWritten) {
        return askAboutChange(path, saved->stamp);
    }
    emit reported(saved ? QString() : tr("The project was not saved."),
                  saved ? Problems() : saved.error());
    if (saved) {
        m_document.markSaved(path, project, saved->stamp);
        remember(path);
        emit succeeded(tr("Saved %1").arg(path));
    }
    return saved.has_value();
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
