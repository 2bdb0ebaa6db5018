#include "widgets/charts/legend.h"

#include "widgets/charts/dense_lines.h"
#include "widgets/labels.h"

#include <QPainter>

#include <algorithm>

namespace loadline {
namespace {

constexpr double lineHeight = 18;
constexpr double sampleWidth = 22;

void paintSample(QPainter& painter, const QPointF& centre, Mark mark, const QColor& colour) {
    painter.setPen(penOf(mark, colour));
    painter.setBrush(mark == Mark::Ring ? QBrush() : QBrush(colour));
    switch (mark) {
    case Mark::Line:
    case Mark::FaintLine:
    case Mark::Forecast:
    case Mark::DashedLine:
    case Mark::Wires:
        painter.drawLine(centre - QPointF(8, 0), centre + QPointF(8, 0));
        break;
    case Mark::Dots:
        painter.drawEllipse(centre, 2, 2);
        break;
    case Mark::Nodes:
        painter.drawEllipse(centre, 3, 3);
        break;
    case Mark::Ring:
        painter.drawEllipse(centre, 5, 5);
        break;
    case Mark::Bars:
    case Mark::Boxes:
        painter.drawRect(QRectF(centre - QPointF(4, 4), QSizeF(8, 8)));
        break;
    }
}

} // namespace

QFont chartFont() {
    return uiFont(11);
}

QString legendNameOf(const Series& series) {
    if (series.mark == Mark::FaintLine) {
        return {};
    }
    // Forecasts all have one name, and their points tell of which run.
    const bool isOfRun = series.mark == Mark::Forecast && !series.points.empty();
    return shown(Text::join({series.name, isOfRun ? series.points.front().label : Text()}, " · "));
}

Legend::Legend(const std::vector<Chart>& charts, Markers markers) {
    constexpr int mostEntries = 16;
    QSet<QString> names{QString()};
    for (const Chart& chart : charts) {
        const std::set<const Series*> marked = markedSeries(chart, markers);
        for (const Series& series : chart.series) {
            if (const QString name = legendNameOf(series); !names.contains(name)) {
                names.insert(name);
                m_entries.push_back({name, series.mark, series.colour, marked.contains(&series)});
            }
        }
    }
    if (const auto more = static_cast<int>(m_entries.size()) - mostEntries; more > 1) {
        m_entries.resize(mostEntries);
        m_entries.push_back({shown(phrase("and %1 more", more)), Mark::Dots, mutedColour});
    }
}

std::vector<QRectF> Legend::arrange(double width) const {
    const QFontMetricsF metrics(chartFont());
    std::vector<QRectF> boxes;
    QPointF at;
    for (const Entry& entry : m_entries) {
        const double needed =
            std::min(width, sampleWidth + metrics.horizontalAdvance(entry.name) + 1);
        if (at.x() > 0 && at.x() + needed > width) {
            at = {0, at.y() + lineHeight};
        }
        boxes.emplace_back(at, QSizeF(needed, lineHeight));
        at.rx() += needed + 1.5 * gap;
    }
    return boxes;
}

double Legend::heightAt(double width) const {
    return m_entries.empty() ? 0 : arrange(width).back().bottom();
}

void Legend::paint(QPainter& painter, const QRectF& box, const Theme& theme,
                   const QColor& ink) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(chartFont());
    const std::vector<QRectF> boxes = arrange(box.width());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const Entry& entry = m_entries[i];
        const QRectF words = boxes[i].translated(box.topLeft()).adjusted(sampleWidth, 0, 0, 0);
        const QPointF centre(words.left() - 13, words.center().y());
        const QColor colour = theme.seriesColour(entry.colour);
        paintSample(painter, centre, entry.mark, colour);
        if (entry.hasMarker) {
            painter.setPen(QPen(colour, entry.mark == Mark::Line ? 1.1 : 0.5));
            painter.setBrush(entry.mark == Mark::Line ? theme.page : colour);
            painter.drawPath(markerOf(entry.colour).translated(centre));
        }
        painter.setPen(ink);
        painter.drawText(
            words, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
            QFontMetricsF(chartFont()).elidedText(entry.name, Qt::ElideRight, words.width()));
    }
    painter.restore();
}

LegendView::LegendView() {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void LegendView::setLegend(Legend legend) {
    m_legend = std::move(legend);
    updateGeometry();
    update();
}

void LegendView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    m_legend.paint(painter, rect(), currentTheme(), currentTheme().muted);
}

} // namespace loadline
