#include "widgets/pages/section_view.h"

#include "engine/core/names.h"
#include "widgets/charts/chart_view.h"
#include "widgets/charts/legend.h"
#include "widgets/labels.h"
#include "widgets/pages/table_view.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QPushButton>
#include <QTimer>

namespace loadline {
namespace {

constexpr int narrowestChart = 225;
constexpr int mostColumns = 3;

} // namespace

SectionView::SectionView()
    : m_notes(paragraph()),
      m_button(new QPushButton),
      m_legend(new LegendView),
      m_grid(new QGridLayout),
      m_tableBox(new QVBoxLayout),
      m_snippetBox(new QVBoxLayout) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    layout->addWidget(m_notes);
    layout->addWidget(m_button, 0, Qt::AlignLeft);
    layout->addWidget(m_legend);
    m_button->setProperty("role", "cure");
    m_button->setAutoDefault(true);
    connect(m_button, &QPushButton::clicked, this, [this] { emit fixChosen(Fix(*m_action)); });
    for (QLayout* part : std::initializer_list<QLayout*>{m_grid, m_tableBox, m_snippetBox}) {
        part->setSpacing(gap);
        layout->addLayout(part);
    }
}

void SectionView::setSection(const Section& section) {
    m_selectedKey = 0;
    m_notes->setText(shown(Text::join(section.notes, "\n\n")));
    m_notes->setVisible(!section.notes.empty());
    m_action = section.action;
    m_button->setText(m_action ? asButtonText(shown(m_action->label)) : QString());
    m_button->setVisible(m_action.has_value());
    m_mostColumns = std::min(mostColumns, section.chartColumns);
    showCharts(section.charts);
    showTables(section.tables);
    showSnippets(section.snippets);
}

void SectionView::showCharts(const std::vector<Chart>& charts) {
    m_legend->setLegend(Legend(charts));
    m_legend->setVisible(!charts.empty());
    while (m_charts.size() < charts.size()) {
        ChartView* view = m_charts.emplace_back(new ChartView);
        connect(view, &ChartView::hovered, this,
                [this](double key) { markKey(key > 0 ? key : m_selectedKey); });
        connect(view, &ChartView::zoomed, this, [this](double lower, double upper) {
            for (int i = 0; i < m_chartsInUse; ++i) {
                m_charts[i]->followZoom(lower, upper);
            }
        });
        connect(view, &ChartView::picked, this, [this](double key) {
            for (const auto& [title, table] : m_tables) {
                table->selectKey(key);
            }
        });
    }
    for (std::size_t i = 0; i < charts.size(); ++i) {
        const QSignalBlocker quiet(m_charts[i]);
        m_charts[i]->setChart(charts[i]);
    }
    if (std::exchange(m_chartsInUse, countOf(charts)) != countOf(charts)) {
        m_columns = 0;
    }
    arrangeCharts();
}

void SectionView::arrangeCharts() {
    const int columns =
        std::clamp(width() / narrowestChart, 1, std::clamp(m_chartsInUse, 1, m_mostColumns));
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

void SectionView::showTables(const std::vector<Table>& tables) {
    while (m_tables.size() < tables.size()) {
        const auto& [title, view] = m_tables.emplace_back(paragraph(), new TableView);
        title->setFont(uiFont(12, QFont::DemiBold));
        m_tableBox->addWidget(title);
        m_tableBox->addWidget(view);
        connect(view, &TableView::fixChosen, this, &SectionView::fixChosen);
        connect(view, &TableView::itemChosen, this, &SectionView::itemChosen);
        connect(view, &TableView::keySelected, this,
                [this](double key) { markKey(m_selectedKey = key); });
    }
    for (std::size_t i = 0; i < m_tables.size(); ++i) {
        const auto& [title, view] = m_tables[i];
        const bool used = i < tables.size();
        title->setVisible(used && !tables[i].title.empty());
        view->setVisible(used);
        if (used) {
            title->setText(shown(tables[i].title));
            view->setTable(tables[i]);
        }
    }
}

void SectionView::showSnippets(const std::vector<Snippet>& snippets) {
    clearLayout(*m_snippetBox);
    for (const Snippet& snippet : snippets) {
        auto* card = new QFrame;
        card->setProperty("role", "card");
        QLabel* title = paragraph(shown(snippet.title));
        title->setFont(uiFont(12, QFont::DemiBold));
        QLabel* code = paragraph(QString::fromStdString(snippet.code));
        code->setFont(codeFont(12));
        auto* copy = new QPushButton(themedIcon(QStringLiteral("clipboard")), tr("Copy"));
        copy->setObjectName("copy");
        copy->setAutoDefault(true);
        connect(copy, &QPushButton::clicked, copy, [copy, code] {
            QGuiApplication::clipboard()->setText(code->text());
            copy->setText(tr("Copied"));
            QTimer::singleShot(1500, copy, [copy] { copy->setText(tr("Copy")); });
        });
        auto* grid = new QGridLayout(card);
        grid->addWidget(title, 0, 0);
        grid->addWidget(copy, 0, 1);
        grid->addWidget(code, 1, 0, 1, 2);
        grid->setColumnStretch(0, 1);
        m_snippetBox->addWidget(card);
    }
}

void SectionView::markKey(double key) {
    for (int i = 0; i < m_chartsInUse; ++i) {
        m_charts[i]->setCursorKey(key);
    }
}

void SectionView::resizeEvent(QResizeEvent* /*event*/) {
    arrangeCharts();
}

} // namespace loadline
