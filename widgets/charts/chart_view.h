#pragma once

#include "engine/sheet/chart.h"

#include <QWidget>

class QCustomPlot;
class QCPItemTracer;

namespace loadline {

/// A chart with a hover read-out, zoom (drag a box, or Ctrl and the wheel), pan (Shift and drag),
/// reset (double-click) and a menu to copy or save it. Keys do the same.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView();

    /// Keeps the zoom if it is the same chart with newer data.
    void setChart(Chart chart);
    const Chart& chart() const { return m_chart; }
    /// Marks the point with this key; 0 marks none.
    void setCursorKey(double key);
    void resetZoom();
    /// Shows this part of the x axis, if it is a linked one.
    void followZoom(double lower, double upper);
    /// Where a point of the data is in this widget.
    QPointF pixelOf(double x, double y) const;

signals:
    void hovered(double key);
    void picked(double key);
    /// The user has zoomed or reset a linked x axis.
    void zoomed(double lower, double upper);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Hit {
        const Series* series = nullptr;
        std::optional<ChartPoint> point;
    };

    std::vector<ChartPoint> pointsNear(const Series& series, double pixel) const;
    Hit nearest(const QPointF& pixel) const;
    QString readOut(const Hit& hit) const;
    void showHit(const Hit& hit, const QPointF& pixel);
    /// Moves the read-out along a series, and from one series to another.
    void stepReadOut(int along, int across);
    void zoomAndPan(double factor, const QPointF& shift);
    void copyImage() const;

    QCustomPlot* m_plot;
    QCPItemTracer* m_cursor = nullptr;
    QWidget* m_focusRing;
    Chart m_chart;
    /// Where the arrow keys have taken the read-out.
    int m_seriesRead = 0;
    int m_pointRead = -1;
};

} // namespace loadline
