#include "widgets/hold_still.h"

#include <QCoreApplication>
#include <QScrollArea>
#include <QScrollBar>

namespace loadline {
namespace {

/// Each pass lays out one more level of nested widgets.
void layOutNow() {
    for (int pass = 0; pass < 6; ++pass) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

} // namespace

void holdStill(QScrollArea& area, const QWidget& anchor, const std::function<void()>& change) {
    QWidget& content = *area.widget();
    const int before = anchor.mapTo(area.viewport(), QPoint()).y();
    change();
    closeGaps(area);
    layOutNow();
    const int offset = anchor.mapTo(&content, QPoint()).y() - before;
    const int height =
        std::max(content.minimumSizeHint().height(), content.heightForWidth(content.width()));
    const int below = offset > 0 ? std::max(0, offset + area.viewport()->height() - height) : 0;
    content.setContentsMargins(0, std::max(0, -offset), 0, below);
    layOutNow();
    area.verticalScrollBar()->setValue(std::max(0, offset));
}

void closeGaps(QScrollArea& area) {
    area.widget()->setContentsMargins({});
}

} // namespace loadline
