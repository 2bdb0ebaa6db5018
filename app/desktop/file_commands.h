#pragma once

#include "app/desktop/document.h"
#include "app/desktop/engine_thread.h"

class QWidget;

namespace loadline {

class Simulator;
struct Merged;

/// Opening, importing, saving and exporting, with their dialogs. A file that cannot be read leaves
/// the document as it was.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, Simulator& simulator, QWidget& window);

    void newProject();
    void openExample(const QString& key);
    /// Replaces the project by what these files hold.
    void open(const QStringList& paths);
    void askAndOpen();
    /// Adds these files to the project, as one step of undo.
    void import(const QStringList& paths);
    void askAndImport();
    void askAndImportFolder();
    /// Opens a project, and imports anything else.
    void accept(const QStringList& dropped);

    bool save();
    bool saveAs();
    void exportReport(bool wholeProject, const QString& suffix);
    /// Every point of the runs in view, as CSV.
    void exportLosses();

    /// Asks about unsaved changes, and returns whether the project may be closed.
    bool confirmClose();

    /// Beside the project, under a file name made from `name`.
    QString suggestedPath(const QString& name) const;
    static QStringList recentFiles();
    EngineThread& exporter() { return m_exporter; }
    EngineThread& importer() { return m_importer; }

signals:
    /// Replaces the banner; no problems clear it.
    void reported(const QString& heading, const loadline::Problems& problems);
    void succeeded(const QString& what);
    void recentFilesChanged();

private:
    /// Profiles and large logs are read on a thread, and added to whatever the project is by then.
    /// Returns false, and does nothing, for other files.
    bool importInBackground(const QStringList& paths);
    void finishImport(Result<Merged> merged);
    std::string nameInView() const;
    bool askForSetups(Project& project, int firstNew);
    bool saveTo(const QString& path);
    void remember(const QString& path);

    Document& m_document;
    Simulator& m_simulator;
    QWidget& m_window;
    EngineThread m_exporter;
    EngineThread m_importer;
};

} // namespace loadline
