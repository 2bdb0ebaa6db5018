#pragma once

#include "app/desktop/file_commands.h"
#include "app/desktop/report/report.h"

namespace loadline {

class Simulation;

/// Writes reports and loss curves, and tells of the outcome through the signals of `files`.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    ExportCommands(Document& document, FileCommands& files, Simulation& simulation,
                   QWidget& window);

    /// `tab` is the section in view, which a one-page report starts from.
    void exportReport(bool wholeProject, const QString& tab);
    /// Every point of the runs in view, as CSV.
    void exportLosses();

    EngineThread& engine() { return m_engine; }

private:
    void askAndWrite(Report report, const QString& page, const QString& tab);
    void tell(const QString& path, const Result<void>& written);

    Document& m_document;
    FileCommands& m_files;
    Simulation& m_simulation;
    QWidget& m_window;
    EngineThread m_engine;
};

} // namespace loadline
