#pragma once

#include "engine/sheet/chart.h"

#include <QWidget>

class QCustomPlot;
class QCPAbstractItem;
class QCPItemTracer;
class QMouseEvent;

namespace loadline {

struct Theme;

/// A chart with a hover read-out, selection (click), zoom (drag a box, or Ctrl and the wheel), pan
/// (Shift and drag), reset (double-click) and a menu to copy or save it. Keys do the same. The view
/// only asks for a zoom or a selection, and shows whichever it is then given.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView();

    /// Draws again only if the content, the zoom or the theme is another. It ends any drag.
    void setChart(std::shared_ptr<const Chart> chart, const Zoom& zoom);
    const Chart& chart() const { return *m_chart; }
    /// The chart with the zoom and the selection that are in view.
    Chart chartAsShown() const;
    void setSelection(std::optional<double> key);
    /// Puts the cross hairs on the point with this key.
    void setCursorKey(std::optional<double> key);
    /// Shows this part of the x axis for the time of a drag, if the axis is a linked one.
    void followDrag(const AxisSpan& span);
    bool isDragging() const { return m_pressedAt.has_value(); }
    /// Where a point of the data is in this widget.
    QPointF pixelOf(double x, double y) const;

signals:
    void hovered(std::optional<double> key);
    void picked(std::optional<double> key);
    void zoomed(const loadline::Zoom& zoom);
    /// A drag that is still going on has moved a linked x axis.
    void dragged(const loadline::AxisSpan& span);
    void dragEnded();
    /// The user has gone to this chart, with the pointer or by key.
    void visited();
    void figureWanted();
    void limitsWanted();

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

    void redraw();
    void markSelection();
    /// Whether the axes still have the zoom that the view was given.
    bool isAsGiven() const;
    /// The zoom that the axes have now.
    Zoom currentZoom() const;
    /// Returns whether the plot is to be kept from handling the event.
    bool handleMouse(QMouseEvent& mouse);
    void endDrag();
    std::vector<ChartPoint> densePointsNear(const Series& series, double pixel) const;
    Hit nearest(const QPointF& pixel, bool needsKey = false) const;
    QString readOut(const Hit& hit) const;
    void showHit(const Hit& hit, const QPointF& pixel);
    /// Moves the read-out along a series, and from one series to another.
    void stepReadOut(int along, int across);
    void zoomAndPan(double factor, const QPointF& shift);
    void copyImage() const;

    QCustomPlot* m_plot;
    QCPItemTracer* m_cursor = nullptr;
    QCPAbstractItem* m_halos = nullptr;
    QWidget* m_focusRing;
    std::shared_ptr<const Chart> m_chart = std::make_shared<const Chart>();
    const Theme* m_theme = nullptr;
    Zoom m_zoom;
    AxisSpan m_wholeX;
    AxisSpan m_wholeY;
    std::optional<double> m_selection;
    /// A double click puts back the selection that its first click changed.
    std::optional<double> m_selectionBeforeClick;
    std::optional<QPointF> m_pressedAt;
    /// Where the arrow keys have taken the read-out.
    int m_seriesRead = 0;
    int m_pointRead = -1;
    std::optional<double> m_keyRead;
};

} // namespace loadline
