#include "widgets/pages/section_view.h"

#include "engine/core/names.h"
#include "widgets/charts/axis_limits.h"
#include "widgets/charts/chart_view.h"
#include "widgets/charts/figure_dialog.h"
#include "widgets/charts/legend.h"
#include "widgets/labels.h"
#include "widgets/pages/snippet_list.h"
#include "widgets/pages/table_view.h"

#include <QGridLayout>
#include <QMessageBox>
#include <QPushButton>

#include <span>

namespace loadline {
namespace {

constexpr int narrowestChart = 225;
constexpr int mostColumns = 3;

/// A box in a timeline opens the item that its row links to. Other marks only select their row.
std::optional<ItemId> linkOfBox(const Section& section, const Chart& chart, double key) {
    if (std::ranges::count(chart.series, Mark::Boxes, &Series::mark) == 0) {
        return std::nullopt;
    }
    for (const Table& table : section.tables) {
        if (const auto row = std::ranges::find(table.rows, key, &Row::key);
            row != table.rows.end()) {
            return row->link;
        }
    }
    return std::nullopt;
}

} // namespace

SectionView::SectionView()
    : m_pending(plainLabel(shown(phrase("Computing…")), "muted")),
      m_notes(paragraph()),
      m_button(new QPushButton),
      m_legend(new LegendView),
      m_limits(new QPushButton(tr("Axis Limits…"))),
      m_save(new QPushButton(tr("Save Figure…"))),
      m_grid(new QGridLayout),
      m_summaries{new QVBoxLayout},
      m_tables{new QVBoxLayout},
      m_snippets(new SnippetList) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    layout->addWidget(m_pending);
    layout->addWidget(m_notes);
    layout->addWidget(m_button, 0, Qt::AlignLeft);
    layout->addLayout(makeChartBar());
    m_pending->setObjectName("pending");
    m_pending->hide();
    m_button->setProperty("role", "cure");
    m_button->setAutoDefault(true);
    connect(m_button, &QPushButton::clicked, this,
            [this] { emit fixChosen(Fix(*m_section->action)); });
    for (QLayout* part : std::initializer_list<QLayout*>{m_grid, m_summaries.box, m_tables.box}) {
        part->setSpacing(gap);
        layout->addLayout(part);
    }
    layout->addWidget(m_snippets);
}

QLayout* SectionView::makeChartBar() {
    auto* bar = new QHBoxLayout;
    bar->setSpacing(gap);
    bar->addWidget(m_legend, 1);
    for (QPushButton* button : {m_limits, m_save}) {
        button->setProperty("role", "link");
        button->setFont(uiFont(11));
        button->setAutoDefault(true);
        bar->addWidget(button, 0, Qt::AlignTop);
    }
    m_limits->setObjectName("axisLimits");
    m_save->setObjectName("saveFigure");
    connect(m_limits, &QPushButton::clicked, this, &SectionView::askAxisLimits);
    connect(m_save, &QPushButton::clicked, this, &SectionView::saveFigure);
    return bar;
}

std::vector<Chart> SectionView::chartsAsShown() const {
    std::vector<Chart> charts;
    std::ranges::transform(std::span(m_charts).first(m_chartsInUse), std::back_inserter(charts),
                           &ChartView::chartAsShown);
    return charts;
}

void SectionView::saveFigure() {
    if (m_chartsInUse == 0) {
        QMessageBox::information(window(), tr("Save Figure"),
                                 tr("This tab has no plot. Open a tab that has one."));
        return;
    }
    FigureDialog(chartsAsShown(), m_chartVisited, window()).exec();
}

void SectionView::askAxisLimits() {
    if (m_chartsInUse == 0) {
        return;
    }
    const std::string section = m_section->key;
    AxisLimitsDialog dialog(chartsAsShown(), m_chartVisited, window());
    // A new answer may have come while the dialog was open.
    if (dialog.exec() == QDialog::Accepted && m_section->key == section) {
        const Chart chosen = dialog.chart();
        m_chartVisited = std::min(dialog.index(), std::max(0, m_chartsInUse - 1));
        emit zoomed(chosen, chosen.zoom);
    }
}

void SectionView::setSection(std::shared_ptr<const Section> section, const View& view) {
    if (section->key != m_section->key || m_chartVisited >= countOf(section->charts)) {
        m_chartVisited = 0;
    }
    m_section = std::move(section);
    m_pending->setVisible(m_section->isDeferred);
    m_notes->setText(shown(Text::join(m_section->notes, "\n\n")));
    m_notes->setVisible(!m_section->notes.empty());
    m_button->setText(m_section->action ? asButtonText(shown(m_section->action->label))
                                        : QString());
    m_button->setVisible(m_section->action.has_value());
    m_legend->setLegend(Legend(m_section->charts));
    m_legend->setVisible(!m_section->charts.empty());
    m_limits->setVisible(!std::ranges::all_of(m_section->charts, &Chart::isDiagram));
    m_save->setVisible(!m_section->charts.empty());
    while (m_charts.size() < m_section->charts.size()) {
        addChart();
    }
    if (const int count = countOf(m_section->charts);
        std::exchange(m_chartsInUse, count) != count) {
        m_columns = 0;
    }
    showTables(m_summaries, true);
    showTables(m_tables, false);
    m_snippets->setSnippets(m_section->snippets);
    m_snippets->setVisible(!m_section->snippets.empty());
    setView(view);
    arrangeCharts();
}

void SectionView::setView(const View& view) {
    const std::optional<double> selection = view.selectionIn(*m_section);
    for (int i = 0; i < m_chartsInUse; ++i) {
        const Chart& chart = m_section->charts[i];
        m_charts[i]->setChart({m_section, &chart}, view.zoomOf(*m_section, chart));
        m_charts[i]->setSelection(selection);
    }
    for (const TableStack* stack : {&m_summaries, &m_tables}) {
        for (const auto& [title, table] : stack->tables) {
            table->selectKey(selection);
        }
    }
}

bool SectionView::isDragging() const {
    return std::ranges::any_of(m_charts, &ChartView::isDragging);
}

void SectionView::addChart() {
    const int index = countOf(m_charts);
    const ChartView* view = m_charts.emplace_back(new ChartView);
    connect(view, &ChartView::hovered, this, [this](std::optional<double> key) {
        for (int i = 0; i < m_chartsInUse; ++i) {
            m_charts[i]->setCursorKey(key);
        }
    });
    connect(view, &ChartView::dragged, this, [this](const AxisSpan& span) {
        for (int i = 0; i < m_chartsInUse; ++i) {
            m_charts[i]->followDrag(span);
        }
    });
    connect(view, &ChartView::zoomed, this, [this, index](const Zoom& zoom) {
        if (index < m_chartsInUse) {
            emit zoomed(m_section->charts[index], zoom);
        }
    });
    connect(view, &ChartView::picked, this, [this, index](std::optional<double> key) {
        const std::optional<ItemId> link =
            key && index < m_chartsInUse ? linkOfBox(*m_section, m_section->charts[index], *key)
                                         : std::nullopt;
        if (link) {
            emit itemChosen(*link);
        } else {
            emit selected(key);
        }
    });
    connect(view, &ChartView::visited, this,
            [this, index] { m_chartVisited = index < m_chartsInUse ? index : 0; });
    connect(view, &ChartView::figureWanted, this, &SectionView::saveFigure);
    connect(view, &ChartView::limitsWanted, this, &SectionView::askAxisLimits);
    connect(view, &ChartView::dragEnded, this, &SectionView::dragEnded);
}

void SectionView::arrangeCharts() {
    const int columns =
        std::clamp(width() / narrowestChart, 1,
                   std::clamp(m_chartsInUse, 1, std::min(mostColumns, m_section->chartColumns)));
    if (std::exchange(m_columns, columns) == columns) {
        return;
    }
    for (int i = 0; i < countOf(m_charts); ++i) {
        m_grid->removeWidget(m_charts[i]);
        if (i < m_chartsInUse) {
            m_grid->addWidget(m_charts[i], i / columns, i % columns, Qt::AlignTop);
        }
        m_charts[i]->setVisible(i < m_chartsInUse);
    }
    for (int column = 0; column < mostColumns; ++column) {
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
    }
}

void SectionView::showTables(TableStack& stack, bool ofSummaries) {
    std::size_t used = 0;
    for (const Table& table : m_section->tables) {
        if (table.isZoomSummary != ofSummaries) {
            continue;
        }
        if (used == stack.tables.size()) {
            const auto& [title, view] = stack.tables.emplace_back(paragraph(), new TableView);
            title->setFont(uiFont(12, QFont::DemiBold));
            stack.box->addWidget(title);
            stack.box->addWidget(view);
            connect(view, &TableView::fixChosen, this, &SectionView::fixChosen);
            connect(view, &TableView::itemChosen, this, &SectionView::itemChosen);
            connect(view, &TableView::entered, this, &SectionView::entered);
            connect(view, &TableView::keySelected, this, &SectionView::selected);
        }
        const auto& [title, view] = stack.tables[used++];
        title->setText(shown(table.title));
        title->setVisible(!table.title.empty());
        view->setTable(table);
        view->show();
    }
    for (const auto& [title, view] : std::span(stack.tables).subspan(used)) {
        title->hide();
        view->hide();
    }
}

void SectionView::resizeEvent(QResizeEvent* /*event*/) {
    arrangeCharts();
}

} // namespace loadline
