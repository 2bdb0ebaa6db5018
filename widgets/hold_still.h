#pragma once

#include <functional>

class QScrollArea;
class QWidget;

namespace loadline {

/// Makes a change to the area's content, and keeps `anchor` where it is on the screen. The area
/// scrolls for that or, where it cannot, leaves a gap until `closeGaps`.
void holdStill(QScrollArea& area, const QWidget& anchor, const std::function<void()>& change);

void closeGaps(QScrollArea& area);

} // namespace loadline
