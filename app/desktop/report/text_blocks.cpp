#include "app/desktop/report/blocks.h"

#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <numeric>

namespace loadline::report {
namespace {

constexpr double lineSpacing = 1.4;
constexpr double cellPadding = 5;

double indentOf(const Table& table, std::size_t column) {
    return table.needsIndent(column) ? gap : 0;
}

/// Columns get their natural width and a share of the rest; if they are too wide, the widest wrap.
std::vector<double> columnWidths(const Table& table) {
    const QFontMetricsF metrics(reportFont(10, QFont::DemiBold));
    std::vector<double> widths;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        double widest = metrics.size(0, shown(table.columns[column])).width();
        for (const Row& row : table.rows) {
            widest = std::max(widest, metrics.horizontalAdvance(shown(row.cells[column].text)));
        }
        widths.push_back(
            std::min(textWidth, widest + 2 * cellPadding + 2 + indentOf(table, column)));
    }
    const auto spare = [&] {
        return textWidth - std::accumulate(widths.begin(), widths.end(), 0.0);
    };
    while (spare() < 0) {
        *std::ranges::max_element(widths) -= 1;
    }
    const double share = spare() / static_cast<double>(widths.size());
    for (double& width : widths) {
        width += share;
    }
    return widths;
}

struct Column {
    double left = 0;
    double width = 0;
    Qt::Alignment alignment;
};

/// Where the text of each column goes.
std::vector<Column> columnsOf(const Table& table) {
    std::vector<Column> columns;
    double left = 0;
    for (const double width : columnWidths(table)) {
        const double indent = indentOf(table, columns.size());
        columns.push_back({left + cellPadding + indent, width - 2 * cellPadding - indent,
                           table.isNumeric(columns.size()) ? Qt::AlignRight : Qt::AlignLeft});
        left += width;
    }
    return columns;
}

Block rowBlock(const Row& row, const std::vector<Column>& columns, const QColor& rule) {
    const Theme& theme = lightTheme();
    struct Placed {
        Lines lines;
        double left;
        QColor colour;
        Qt::Alignment alignment;
    };
    std::vector<Placed> cells;
    double height = 0;
    const QFont font = reportFont(10, row.emphasised ? QFont::DemiBold : QFont::Normal);
    for (const Column& column : columns) {
        const Cell& cell = row.cells[cells.size()];
        const Lines lines(shown(cell.text), font, column.width);
        cells.push_back(
            {lines, column.left,
             row.muted && cell.tone == Tone::Plain ? theme.muted : theme.colourOf(cell.tone),
             column.alignment});
        height = std::max(height, lines.height() + 4);
    }
    return {height, [cells, height, rule, isShaded = row.emphasised || row.isSelected,
                     shade = row.isSelected ? theme.selection : theme.panel](QPainter& painter) {
                if (isShaded) {
                    painter.fillRect(QRectF(0, 0, textWidth, height), shade);
                }
                painter.fillRect(QRectF(0, height - 0.75, textWidth, 0.75), rule);
                for (const Placed& cell : cells) {
                    cell.lines.paint(painter, {cell.left, 2}, cell.colour, cell.alignment);
                }
            }};
}

} // namespace

Lines::Lines(const QString& text, const QFont& font, double width) : m_font(font), m_width(width) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    for (const QString& part : text.split(u'\n')) {
        QTextLayout layout(part, font);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            m_lines.push_back(part.mid(line.textStart(), line.textLength()));
        }
        layout.endLayout();
    }
}

double Lines::height() const {
    return static_cast<double>(m_lines.size()) * lineSpacing * m_font.pixelSize();
}

void Lines::paint(QPainter& painter, const QPointF& topLeft, const QColor& colour,
                  Qt::Alignment alignment) const {
    painter.setFont(m_font);
    painter.setPen(colour);
    QRectF box(topLeft, QSizeF(m_width, lineSpacing * m_font.pixelSize()));
    for (const QString& line : m_lines) {
        painter.drawText(box,
                         static_cast<int>(alignment) | Qt::AlignVCenter | Qt::TextDontClip |
                             Qt::TextSingleLine,
                         line);
        box.translate(0, box.height());
    }
}

QFont reportFont(int pixels, QFont::Weight weight) {
    QFont font = uiFont(pixels, weight);
    // Qt maps some of Noto's Chinese glyphs back to radicals, which a search would not find.
    font.setFamilies({font.families().front(), "WenQuanYi Micro Hei", "Noto Sans CJK SC"});
    // At any size, so that headings can be searched too.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

Block textBlock(const QString& text, const QFont& font, const QColor& colour, double spaceAbove) {
    const Lines lines(text, font, textWidth);
    return {lines.height(),
            [lines, colour](QPainter& painter) { lines.paint(painter, {}, colour); }, spaceAbove};
}

Blocks tableBlocks(const Table& table) {
    const std::vector<Column> columns = columnsOf(table);
    Row headings{.muted = true};
    for (const Text& column : table.columns) {
        headings.cells.push_back({column});
    }
    Block header = rowBlock(headings, columns, lightTheme().muted);
    header.keepWithNext = true;
    header.spaceAbove = gap / 2.0;
    const auto repeated = std::make_shared<const Block>(header);
    Blocks blocks{header};
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        Block& block = blocks.emplace_back(rowBlock(table.rows[index], columns, lightTheme().grid));
        block.header = repeated;
        // A short table stays whole, and a long one leaves no row by itself.
        const std::size_t after = table.rows.size() - index - 1;
        block.keepWithNext = after > 0 && (table.rows.size() <= 10 || index == 0 || after == 1);
    }
    return blocks;
}

} // namespace loadline::report
