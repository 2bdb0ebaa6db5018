#pragma once

#include <QLayout>

#include <memory>
#include <vector>

namespace loadline {

/// Sets its items side by side, and starts a new line where one would not fit.
class FlowLayout : public QLayout {
public:
    void addItem(QLayoutItem* item) override { m_items.emplace_back(item); }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override {
        return index < count() ? m_items[index].get() : nullptr;
    }
    QLayoutItem* takeAt(int index) override;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    Qt::Orientations expandingDirections() const override { return {}; }
    QSize sizeHint() const override {
        return {0, m_items.empty() ? 0 : m_items.front()->sizeHint().height()};
    }
    void setGeometry(const QRect& box) override;

private:
    /// Returns the height that the items take.
    int arrange(const QRect& box, bool move) const;

    std::vector<std::unique_ptr<QLayoutItem>> m_items;
};

} // namespace loadline
