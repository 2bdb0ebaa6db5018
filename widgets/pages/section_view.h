#pragma once

#include "engine/sheet/view.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace loadline {

class ChartView;
class LegendView;
class SnippetList;
class TableView;

/// One section of a sheet. It keeps its plots and tables from one answer to the next, as making
/// them costs more than drawing them.
class SectionView : public QWidget {
    Q_OBJECT

public:
    SectionView();

    void setSection(std::shared_ptr<const Section> section, const View& view);
    const Section& section() const { return *m_section; }
    /// Shows the zooms and the selection that the view has for this section.
    void setView(const View& view);
    bool isDragging() const;

    /// These two open a dialog, on the plot that the user last went to.
    void saveFigure();
    void askAxisLimits();

signals:
    void fixChosen(const loadline::Fix& fix);
    void itemChosen(const loadline::ItemId& item);
    void entered(const loadline::CellInput& input, const QString& text);
    void selected(std::optional<double> key);
    void zoomed(const loadline::Chart& chart, const loadline::Zoom& zoom);
    void dragEnded();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Tables under their titles. Those that are not needed are hidden.
    struct TableStack {
        QVBoxLayout* box;
        std::vector<std::pair<QLabel*, TableView*>> tables;
    };

    QLayout* makeChartBar();
    void addChart();
    std::vector<Chart> chartsAsShown() const;
    void showTables(TableStack& stack, bool ofSummaries);
    void arrangeCharts();

    std::shared_ptr<const Section> m_section = std::make_shared<const Section>();
    QLabel* m_pending;
    QLabel* m_notes;
    QPushButton* m_button;
    LegendView* m_legend;
    QPushButton* m_limits;
    QPushButton* m_save;
    QGridLayout* m_grid;
    /// The summaries of zoomed charts come and go, so they never take another table's view.
    TableStack m_summaries;
    TableStack m_tables;
    SnippetList* m_snippets;
    std::vector<ChartView*> m_charts;
    int m_chartsInUse = 0;
    int m_chartVisited = 0;
    int m_columns = 0;
};

} // namespace loadline
