#include "widgets/flow_layout.h"

#include "widgets/theme.h"

namespace loadline {

QLayoutItem* FlowLayout::takeAt(int index) {
    if (index >= count()) {
        return nullptr;
    }
    QLayoutItem* item = m_items[index].release();
    m_items.erase(m_items.begin() + index);
    return item;
}

void FlowLayout::setGeometry(const QRect& box) {
    QLayout::setGeometry(box);
    arrange(box, true);
}

int FlowLayout::arrange(const QRect& box, bool move) const {
    QPoint at;
    int bottom = 0;
    for (const std::unique_ptr<QLayoutItem>& item : m_items) {
        const QSize size = item->sizeHint();
        if (at.x() > 0 && at.x() + size.width() > box.width()) {
            at = {0, bottom + gap / 2};
        }
        if (move) {
            item->setGeometry({box.topLeft() + at, size});
        }
        at.rx() += size.width() + gap;
        bottom = std::max(bottom, at.y() + size.height());
    }
    return bottom;
}

} // namespace loadline
