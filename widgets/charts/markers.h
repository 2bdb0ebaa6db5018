#pragma once

#include "engine/sheet/chart.h"

#include <QPainterPath>

#include <set>

namespace loadline {

/// When series are told apart by a shape as well as by their colour. Paper may lose all colour.
enum class Markers { WhereColoursRepeat, OnAll };

/// The lines and the dots of a chart that carry a shape. There are none among too many to follow.
std::set<const Series*> markedSeries(const Chart& chart, Markers markers);

/// The shape of this index into the palette, around the origin. Indices that share a colour have
/// different shapes.
QPainterPath markerOf(int colour);

} // namespace loadline
