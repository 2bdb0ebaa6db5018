#pragma once

#include "widgets/charts/markers.h"
#include "widgets/theme.h"

#include <QWidget>

namespace loadline {

/// One key for a group of charts, which keeps it off their data.
class Legend {
public:
    Legend() = default;
    explicit Legend(const std::vector<Chart>& charts,
                    Markers markers = Markers::WhereColoursRepeat);

    double heightAt(double width) const;
    void paint(QPainter& painter, const QRectF& box, const Theme& theme, const QColor& ink) const;

private:
    struct Entry {
        QString name;
        Mark mark;
        int colour;
        bool hasMarker = false;
    };

    std::vector<QRectF> arrange(double width) const;

    std::vector<Entry> m_entries;
};

class LegendView : public QWidget {
public:
    LegendView();

    void setLegend(Legend legend);
    int heightForWidth(int width) const override {
        return static_cast<int>(m_legend.heightAt(width));
    }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Legend m_legend;
};

/// What a legend calls a series. It is empty for one that has no entry.
QString legendNameOf(const Series& series);

/// The font of everything in a chart but its title.
QFont chartFont();
/// A longer label of an axis is elided.
inline constexpr int widestCategory = 220;

} // namespace loadline
