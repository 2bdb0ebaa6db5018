#pragma once

#include <QList>

class QWidget;

namespace loadline {

/// The widgets in `panel` that Tab stops at, in reading order.
QList<QWidget*> tabStopsIn(const QWidget& panel);

/// Makes Tab go through these panels in reading order, whenever their widgets were made.
void chainTabStops(const QList<QWidget*>& panels);

} // namespace loadline
