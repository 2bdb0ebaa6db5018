#pragma once

#include "engine/sheet/sheet.h"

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

    void setSheet(Sheet sheet);
    const Sheet& sheet() const { return m_sheet; }
    /// A page that is not current stays in view and says so. A stale one takes no clicks on its
    /// fixes.
    void setStanding(Standing standing);
    Standing standing() const { return m_standing; }

    /// The title of the tab in view.
    QString tab() const;
    /// Opens the next tab, or for -1 the one before.
    void stepTab(int direction);
    /// The next sheet opens on its first tab.
    void forgetTab() { m_wantedTab.clear(); }

signals:
    void fixChosen(const loadline::Fix& fix);
    void itemChosen(const loadline::ItemId& item);

private:
    struct Tile {
        QWidget* card;
        QLabel* label;
        QLabel* value;
        QLabel* detail;
    };

    void showBadge();
    void showFindings();
    void showFigures();
    void showTabs();
    void showSection();

    Sheet m_sheet;
    Standing m_standing = Standing::Current;
    /// The tab that the user last chose, which stays chosen on any sheet that has it.
    QString m_wantedTab;
    QLabel* m_title;
    QLabel* m_subtitle;
    QLabel* m_badge;
    QVBoxLayout* m_findings;
    QHBoxLayout* m_figures;
    std::vector<Tile> m_tiles;
    QTabBar* m_tabs;
    SectionView* m_section;
};

} // namespace loadline
