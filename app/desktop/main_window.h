#pragma once

#include "app/desktop/file_commands.h"

#include <QMainWindow>

class QStackedWidget;

namespace loadline {

class MessageBar;
class ProblemList;
class ProjectTree;
class PropertyForm;
class SheetPage;
class StartPage;
struct Cure;
struct Theme;

/// Joins the document to its views and to the engine thread.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return m_document; }
    FileCommands& files() { return m_files; }
    /// Whether the page still has to catch up with the document.
    bool isComputing() const { return m_engine.isBusy(); }

    void addItem(ItemKind kind, const std::string& name = {});
    /// Makes a change, or says why it cannot be made.
    void apply(const QString& description, const Result<Changed>& change);
    void setTheme(const Theme& theme);
    void recompute();
    void commitTyping();

signals:
    /// The page has been given the newest answer.
    void answered();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addPanel(const char* id, const QString& title, QWidget* content,
                          Qt::DockWidgetArea area);
    void buildStatusBar();
    void connectViews();
    void showDocument();
    void showTitle();
    void compute(const std::shared_ptr<const Project>& project);
    void editField(const Edit& edit);
    void applyCure(const Cure& cure);

    Document m_document;
    FileCommands m_files;
    MessageBar* m_messages;
    QStackedWidget* m_pages;
    StartPage* m_start;
    SheetPage* m_page;
    ProjectTree* m_tree;
    PropertyForm* m_form;
    ProblemList* m_problems;
    QDockWidget* m_treePanel;
    QDockWidget* m_formPanel;
    QDockWidget* m_problemPanel;
    EngineThread m_engine;
};

} // namespace loadline
