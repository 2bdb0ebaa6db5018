#pragma once

#include "app/desktop/document.h"
#include "app/desktop/engine_thread.h"
#include "app/desktop/file_guard.h"
#include "engine/workbench/table_mapping.h"
#include <deque>

class QWidget;

namespace loadline {

struct Merged;

/// Opening, importing and saving, with their dialogs. A file that cannot be read leaves
/// the document as it was.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, QWidget& window);

    void newProject();
    void openExample(const QString& key);
    /// Replaces the project by what these files hold.
    void open(const QStringList& paths);
    void askAndOpen();
    /// Adds these files to the project, as one step of undo.
    void import(const QStringList& paths, const ColumnMap& columns = {});
    /// Shows a table before it is imported, and lets the user name its columns.
    /// If the project is still `imported`, that earlier reading of the table is undone.
    void preview(const QString& path, const std::shared_ptr<const Project>& imported = {});
    void askAndPreview();
    /// Takes the project from its file again, as one step of undo.
    void reload();
    void askAndImport();
    void askAndImportFolder();
    /// Imports the clipboard's text, such as a launch config or a command.
    void paste();
    /// Opens a project, and imports anything else.
    void accept(const QStringList& dropped);

    bool save();
    bool saveAs();

    /// Asks about unsaved changes, and returns whether the project may be closed.
    bool confirmClose();

    /// Beside the project, under a file name made from `name`.
    QString suggestedPath(const QString& name) const;
    static QStringList recentFiles();
    FileGuard& guard() { return m_guard; }
    EngineThread& importer() { return m_importer; }

signals:
    /// Replaces the banner; no problems clear it.
    void reported(const QString& heading, const loadline::Problems& problems);
    /// Follows `reported` if the banner should have a button.
    void offered(const QString& label, const std::function<void()>& act);
    void succeeded(const QString& what);
    void recentFilesChanged();

private:
    /// Reads on a thread, after any files that are being read.
    void read(EngineThread::Work work);
    void finishOpening(const QStringList& paths, Result<Merged> merged, const std::string& stamp);
    void importText(const std::string& text);
    bool finishImport(Result<Merged> merged);
    void offerPreview(const QString& path, const std::shared_ptr<const Project>& imported);

    std::string nameInView() const;
    bool askForSetups(Project& project, int firstNew);
    /// Asks first if the file is no longer as `stamp` says.
    bool saveTo(const QString& path, const std::string& stamp);
    bool askAboutChange(const QString& path, const std::string& stamp);
    void remember(const QString& path);

    Document& m_document;
    QWidget& m_window;
    FileGuard m_guard{m_document};
    std::deque<EngineThread::Work> m_waiting;
    EngineThread m_importer;
};

} // namespace loadline
