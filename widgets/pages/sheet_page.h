#pragma once

#include "engine/sheet/view.h"

#include <QScrollArea>

class QHBoxLayout;
class QLabel;
class QTabBar;
class QVBoxLayout;

namespace loadline {

class SectionView;

/// Shows any sheet: verdict, figures, then a tab for each section.
class SheetPage : public QScrollArea {
    Q_OBJECT

public:
    enum class Standing { Current, Unfinished, Stale };

    SheetPage();

    /// A sheet of the same item keeps the zooms and the selections, and waits for the end of any
    /// drag.
    void setSheet(Sheet sheet);
    const Sheet& sheet() const { return *m_sheet; }
    /// The tab that the user last chose stays open on any sheet that has it.
    const View& view() const { return m_view; }
    /// A page that is not current stays in view and says so. A stale one takes no clicks on its
    /// fixes.
    void setStanding(Standing standing);
    Standing standing() const { return m_standing; }

    /// Opens the next tab, or for -1 the one before.
    void stepTab(int direction);
    /// The next sheet opens on its first tab.
    void forgetTab() { m_view.section = ""; }
    /// Drops the zooms and the selections, for when another item is about to take this one's id.
    void forgetItem();

signals:
    void fixChosen(const loadline::Fix& fix);
    void itemChosen(const loadline::ItemId& item);
    /// The user has typed into a cell of a table.
    void entered(const loadline::CellInput& input, const QString& text);
    /// The user has opened a tab, zoomed, reset a zoom or selected.
    void viewChanged();

private:
    struct Tile {
        QWidget* card;
        QLabel* label;
        QLabel* value;
        QLabel* detail;
    };

    void changeView(const std::function<void(View&)>& change);
    void showSheet();
    void showBadge();
    void showFindings();
    void addFinding(int index);
    void showFigures();
    void showTabs();
    void showSection();

    std::shared_ptr<const Sheet> m_sheet = std::make_shared<const Sheet>();
    View m_view{.section = ""};
    /// The sheet came during a drag, and is not shown yet.
    bool m_isSheetWaiting = false;
    bool m_isEditedInTab = false;
    Standing m_standing = Standing::Current;
    QLabel* m_title;
    QLabel* m_subtitle;
    QLabel* m_badge;
    QVBoxLayout* m_findings;
    std::vector<Finding> m_shownFindings;
    std::vector<QLabel*> m_findingTexts;
    QLabel* m_moreFindings;
    QHBoxLayout* m_figures;
    std::vector<Tile> m_tiles;
    QTabBar* m_tabs;
    SectionView* m_section;
};

} // namespace loadline
