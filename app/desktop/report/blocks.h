#pragma once

#include "engine/sheet/sheet.h"

#include <QColor>
#include <QFont>
#include <QStringList>

#include <functional>
#include <memory>

class QPainter;

namespace loadline::report {

/// Reports are laid out in these pixels, whatever the screen.
inline constexpr int pixelsPerInch = 96;
/// Qt cannot paint on an image with a side over 32,767 pixels.
inline constexpr double tallestImage = 32000;
inline constexpr double textWidth = 682;

/// A strip of a report that is never split. It paints with its top left corner at the origin.
struct Block {
    double height = 0;
    std::function<void(QPainter&)> paint;
    /// Dropped at the top of a page.
    double spaceAbove = 0;
    bool keepWithNext = false;
    /// What to repeat above this block if a page begins with it: its table's headings, or its
    /// plots' legend.
    std::shared_ptr<const Block> header;
};

using Blocks = std::vector<Block>;

/// Text broken into lines of at most a given width, inside words if need be.
class Lines {
public:
    Lines(const QString& text, const QFont& font, double width);

    double height() const;
    /// `alignment` is horizontal only.
    void paint(QPainter& painter, const QPointF& topLeft, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft) const;

private:
    QStringList m_lines;
    QFont m_font;
    double m_width;
};

QFont reportFont(int pixels, QFont::Weight weight = QFont::Normal);

Block textBlock(const QString& text, const QFont& font, const QColor& colour, double spaceAbove);

/// A heading row, then a block for each row.
Blocks tableBlocks(const Table& table);

/// A memo: the title, the decisions unless the first sheet has the only one, each sheet's findings,
/// figures, plots and tables, and the assumptions.
Blocks layOut(const QString& title, const std::vector<Sheet>& sheets, bool hasSmallPrint);

} // namespace loadline::report
