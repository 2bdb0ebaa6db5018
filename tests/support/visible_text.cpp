#include "tests/support/visible_text.h"

#include "widgets/charts/chart_view.h"
#include "widgets/charts/legend.h"
#include "widgets/labels.h"
#include "widgets/pages/table_view.h"
#include "widgets/theme.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleOption>
#include <QTabBar>

namespace loadline::test {
namespace {

struct Seen {
    QString text;
    bool isCut = false;
};

bool isWider(const QString& text, const QFont& font, double room) {
    return QFontMetricsF(font).size(0, text).width() > room + 1;
}

bool isCut(const QLabel& label) {
    if (!label.wordWrap()) {
        return label.sizeHint().width() > label.width() + 1;
    }
    return longestWordWidth(label.text(), label.font()) >
               label.contentsRect().width() - 2 * label.margin() + 1 ||
           label.heightForWidth(label.width()) > label.height() + 1;
}

void addChart(std::vector<Seen>& seen, const ChartView& view) {
    const Chart& chart = view.chart();
    const auto add = [&seen](const Text& text, const QFont& font, double room) {
        seen.push_back({shown(text), isWider(shown(text), font, room)});
    };
    add(chart.title, uiFont(12, QFont::DemiBold), view.width() - 4);
    add(chart.x.label, chartFont(), view.width() - 40);
    add(chart.y.label, chartFont(), view.height() - 30);
    for (const Limit& limit : chart.limits) {
        add(limit.label, uiFont(10),
            limit.onX && chart.y.categories.empty() ? view.height() - 55 : view.width() - 50);
    }
    for (const Text& category : chart.y.categories) {
        add(category, chartFont(), widestCategory);
    }
    for (const Series& series : chart.series) {
        seen.push_back({shown(series.name)});
    }
}

void addTable(std::vector<Seen>& seen, const TableView& view) {
    const Table& table = view.table();
    for (int column = 0; column < std::ssize(table.columns); ++column) {
        seen.push_back({shown(table.columns[column])});
        for (const Row& row : table.rows) {
            const QString text = shown(row.cells[column].text);
            seen.push_back({text, isWider(text, uiFont(12), view.columnWidth(column) - 10)});
        }
    }
    seen.push_back({view.accessibleName(), view.horizontalScrollBar()->maximum() > 0});
}

std::vector<Seen> textsOf(const QWidget& widget) {
    std::vector<Seen> seen;
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        if (label->font().styleHint() != QFont::Monospace) {
            seen.push_back({label->text(), isCut(*label)});
        }
    } else if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
        seen.push_back({button->text(), button->sizeHint().width() > button->width()});
    } else if (const auto* choice = qobject_cast<const QComboBox*>(&widget)) {
        seen.push_back({choice->currentText(),
                        isWider(choice->currentText(), choice->font(), choice->width() - 30)});
    } else if (const auto* line = qobject_cast<const QLineEdit*>(&widget)) {
        // What the user has typed scrolls, as in any program.
        const QString hint = line->text().isEmpty() ? line->placeholderText() : QString();
        seen.push_back(
            {hint, isWider(hint, line->font(), line->width() - 16 - line->textMargins().right())});
    } else if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        QStringList titles;
        for (int index = 0; index < tabs->count(); ++index) {
            titles.push_back(tabs->tabText(index));
        }
        seen.push_back({titles.join(" | "), tabs->sizeHint().width() > tabs->width()});
    } else if (const auto* area = qobject_cast<const QScrollArea*>(&widget)) {
        seen.push_back({area->accessibleName(), area->widget()->width() > area->width()});
    } else if (const auto* chart = qobject_cast<const ChartView*>(&widget)) {
        addChart(seen, *chart);
    } else if (const auto* table = qobject_cast<const TableView*>(&widget)) {
        addTable(seen, *table);
    }
    std::erase_if(seen, [](const Seen& one) { return one.text.isEmpty() && !one.isCut; });
    return seen;
}

QList<QWidget*> widgetsInView(const QWidget& root) {
    QList<QWidget*> widgets = root.findChildren<QWidget*>();
    widgets.removeIf([&root](const QWidget* widget) {
        return !widget->isVisible() || widget->window() != root.window();
    });
    return widgets;
}

} // namespace

QStringList textsIn(const QWidget& root) {
    QStringList texts;
    for (const QWidget* widget : widgetsInView(root)) {
        for (const Seen& seen : textsOf(*widget)) {
            texts.push_back(seen.text);
        }
    }
    return texts;
}

QStringList layoutFaultsIn(const QWidget& root) {
    QStringList faults;
    QMultiMap<const QWidget*, const QWidget*> byParent;
    for (const QWidget* widget : widgetsInView(root)) {
        const std::vector<Seen> texts = textsOf(*widget);
        if (texts.empty()) {
            continue;
        }
        const QString kind = widget->metaObject()->className();
        for (const Seen& seen : texts) {
            if (seen.isCut) {
                faults.push_back(kind + " cuts: " + seen.text);
            }
        }
        if (!widget->parentWidget()->rect().contains(widget->geometry())) {
            faults.push_back(kind + " juts out: " + texts.front().text);
        }
        for (const QWidget* sibling : byParent.values(widget->parentWidget())) {
            if (sibling->geometry().intersects(widget->geometry())) {
                faults.push_back(kind + " lies over another: " + texts.front().text);
            }
        }
        byParent.insert(widget->parentWidget(), widget);
    }
    return faults;
}

} // namespace loadline::test
