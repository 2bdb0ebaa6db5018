#pragma once

#include "widgets/theme.h"

class QCPAbstractItem;
class QCustomPlot;

namespace loadline {

/// Whether a chart has too many lines or dots to give each series a plottable of its own.
bool isCrowded(const Chart& chart);

/// Adds one item that draws all these lines, dots, rings and boxes. The series must outlive it.
void addMarks(QCustomPlot& plot, std::vector<const Series*> series, const Theme& theme);

/// Adds the shapes of these lines and dots. The series must outlive them.
void addMarkers(QCustomPlot& plot, std::vector<const Series*> series, const Theme& theme);

/// Adds a halo around each point with this key. The plot owns the item that is returned.
QCPAbstractItem* addSelection(QCustomPlot& plot, const Chart& chart, double key,
                              const Theme& theme);

/// The diameter of the dots or the rings of a series.
double diameterOf(Mark mark, const QCustomPlot& plot);

} // namespace loadline
