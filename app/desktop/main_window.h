#pragma once

#include "app/desktop/answers.h"
#include "app/desktop/export_commands.h"
#include "app/desktop/log_follower.h"
#include "app/desktop/pilot_runner.h"
#include "app/desktop/recovery.h"

#include <QMainWindow>
#include <QTimer>

class QLabel;
class QStackedWidget;

namespace loadline {

class MessageBar;
class NoticeBar;
class ProblemList;
class ProgressView;
class ProjectTree;
class PropertyForm;
class PropertyPanel;
class SheetPage;
class StartPage;

struct Theme;

/// Joins the document to its views and to the engine thread.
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
    bool isComputing() const { return m_engine.isBusy(); }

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
    void compute(const std::shared_ptr<const Project>& project);
    void showAnswer(const ItemId& item, Sheet sheet, const std::vector<Finding>& problems);
    void followView();
    /// Shows a part of an answer after a moment, unless the whole comes first.
    void showPartSoon(const std::function<void()>& show);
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
    ProgressView* m_progress = nullptr;
    /// Whose page is in view, and whether it shows at least a part of the newest answer.
    ItemId m_shown;
    bool m_isCurrent = false;
    /// The page's simulation is under way, or was cancelled.
    bool m_isSimulating = false;
    /// The view is no longer the one that the engine was given.
    bool m_hasViewMoved = false;
    bool m_hasReportedFallback = false;
    std::function<void()> m_waitingPart;
    QTimer m_partTimer;
    EngineThread m_engine;
};

} // namespace loadline
