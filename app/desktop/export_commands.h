#pragma once

#include "app/desktop/file_commands.h"
#include "app/desktop/report/report.h"
#include "engine/sheet/view.h"

namespace loadline {

class Answers;

/// Writes reports and loss curves, and tells of the outcome through the signals of `files`.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    ExportCommands(Document& document, FileCommands& files, Answers& answers, QWidget& window);

    /// The sheet of the item in view is printed with the zooms and selections of `view`. A one-page
    /// report starts from its open section.
    void exportReport(bool wholeProject, const View& view);
    /// Every point of the runs in view, as CSV.
    void exportLosses();
    /// Saves the files that start the job in view, in a folder that the user picks.
    void exportLaunch();

    EngineThread& engine() { return m_engine; }

private:
    void askAndWrite(Report report, int page, const std::string& section);
    void tell(const QString& path, const Result<void>& written);

    Document& m_document;
    FileCommands& m_files;
    Answers& m_answers;
    QWidget& m_window;
    EngineThread m_engine;
};

} // namespace loadline
