#pragma once

#include <QKeySequence>
#include <QObject>

class QAction;
class QMenu;

namespace loadline {

class MainWindow;
struct MenuEntry;

/// The menu bar, and the commands on items that it shares with the project tree.
/// Each action's object name is its id.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

    /// Duplicate, remove and add.
    QList<QAction*> itemActions() const { return m_itemActions; }

private:
    QAction* add(QMenu* menu, const char* id, const QString& text, const std::function<void()>& run,
                 const QKeySequence& shortcut = {});
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addLanguageMenu(QMenu& parent);
    void addGoMenu();
    void addAddMenu();
    void addEntry(QMenu* menu, const MenuEntry& entry);
    void addHelpMenu();
    void showRecentFiles();
    void enableActions();

    MainWindow& m_window;
    QMenu* m_recent = nullptr;
    QList<QAction*> m_itemActions;
    /// Those that make no sense in an empty project.
    QList<QAction*> m_needItems;
    /// Those that make none on the overview either.
    QList<QAction*> m_needItemInView;
    QList<QAction*> m_needModelInView;
};

} // namespace loadline
