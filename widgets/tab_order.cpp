#include "widgets/tab_order.h"

#include <QScrollArea>

#include <algorithm>

namespace loadline {

QList<QWidget*> tabStopsIn(const QWidget& panel) {
    QList<QWidget*> stops = panel.findChildren<QWidget*>();
    stops.removeIf([&panel](const QWidget* widget) {
        return (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr ||
               !widget->isVisible() || !widget->isEnabled() || widget->window() != panel.window();
    });
    std::ranges::stable_sort(stops, {}, [&panel](const QWidget* widget) {
        const QPoint corner = widget->mapTo(&panel, QPoint());
        // A page that has been scrolled still comes before what is on it.
        return std::tuple(qobject_cast<const QScrollArea*>(widget) == nullptr, corner.y(),
                          corner.x());
    });
    return stops;
}

void chainTabStops(const QList<QWidget*>& panels) {
    QWidget* previous = nullptr;
    for (const QWidget* panel : panels) {
        for (QWidget* stop : tabStopsIn(*panel)) {
            if (previous) {
                QWidget::setTabOrder(previous, stop);
            }
            previous = stop;
        }
    }
}

} // namespace loadline
