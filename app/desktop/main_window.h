#pragma once

#include "app/desktop/answers.h"
#include "app/desktop/export_commands.h"
#include "app/desktop/log_follower.h"
#include "app/desktop/page_updater.h"
#include "app/desktop/pilot_runner.h"
#include "app/desktop/recovery.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace loadline {

class MessageBar;
class NoticeBar;
class ProblemList;
class ProjectTree;
class PropertyForm;
class PropertyPanel;
class SheetPage;
class StartPage;

struct Theme;

/// Joins the document to its views.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Registry& registry,
                        const std::vector<std::string>& workerCommand = cudaWorkerCommand());
    ~MainWindow() override;

    Document& document() { return m_document; }
    FileCommands& files() { return m_files; }
    ExportCommands& exports() { return m_exports; }
    const Cache& cache() { return m_answers.cache(); }
    SheetPage& page() { return *m_page; }
    ProjectTree& tree() { return *m_tree; }
    /// The tree, the page, the properties and the problems, each with its frame.
    QList<QWidget*> panels() const;
    /// Whether the page still has to catch up with the document.
    bool isComputing() const { return m_updater.engine().isBusy(); }

    void addItem(const Kind* kind, const std::string& name = {});
    /// Makes a change, or says why it cannot be made.
    void apply(const QString& description, const Result<Changed>& change);
    void setTheme(const Theme& theme);
    void recompute();
    void commitTyping();
    /// Does what a fix or a menu entry asks for by name.
    void run(std::string_view action);

signals:
    /// The page has been given the newest answer.
    void answered();

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addPanel(const char* id, const QString& title, QWidget* content,
                          Qt::DockWidgetArea area);
    void buildStatusBar();
    void connectViews();
    void showDocument();
    void showPanels(bool hasItems);
    void showTitle();
    void showProblems(const std::vector<Finding>& problems);
    void showDevice();
    void editField(const Edit& edit);
    void editCell(const CellInput& input, const QString& text);
    void applyFix(const Fix& fix);

    Document m_document;
    /// Before the threads that use it, so that it outlives them.
    Answers m_answers;
    FileCommands m_files;
    ExportCommands m_exports;
    Recovery m_recovery;
    LogFollower m_follower;
    PilotRunner m_pilot;
    MessageBar* m_messages;
    NoticeBar* m_notices;
    QStackedWidget* m_pages;
    StartPage* m_start;
    SheetPage* m_page;
    ProjectTree* m_tree;
    PropertyPanel* m_properties;
    PropertyForm* m_form;
    ProblemList* m_problems;
    QDockWidget* m_treePanel;
    QDockWidget* m_formPanel;
    QDockWidget* m_problemPanel;
    QLabel* m_device = nullptr;
    bool m_hasReportedFallback = false;
    /// Last, so that its thread ends before anything that the thread uses.
    PageUpdater m_updater;
};

} // namespace loadline
