#pragma once

#include "engine/sheet/sheet.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace loadline {

class ChartView;
class LegendView;
class TableView;

/// One section of a sheet. It keeps its plots and tables from one answer to the next, as making
/// them costs more than drawing them.
class SectionView : public QWidget {
    Q_OBJECT

public:
    SectionView();

    void setSection(const Section& section);

signals:
    void fixChosen(const loadline::Fix& fix);
    void itemChosen(const loadline::ItemId& item);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showCharts(const std::vector<Chart>& charts);
    void showTables(const std::vector<Table>& tables);
    void showSnippets(const std::vector<Snippet>& snippets);
    void arrangeCharts();
    void markKey(double key);

    QLabel* m_notes;
    QPushButton* m_button;
    std::optional<Fix> m_action;
    LegendView* m_legend;
    QGridLayout* m_grid;
    QVBoxLayout* m_tableBox;
    QVBoxLayout* m_snippetBox;
    std::vector<ChartView*> m_charts;
    std::vector<std::pair<QLabel*, TableView*>> m_tables;
    int m_chartsInUse = 0;
    int m_columns = 0;
    int m_mostColumns = 1;
    double m_selectedKey = 0;
};

} // namespace loadline
