#include "app/desktop/report/pages.h"

#include "engine/core/names.h"
#include "widgets/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace loadline::report {
namespace {

constexpr double margin = 56;
/// Body text is then some 5.5 points high.
constexpr double leastScale = 0.62;

/// The height of a block and all that must stay on its page.
double heightOfRun(const Blocks& blocks, std::size_t first) {
    double height = blocks[first].spaceAbove + blocks[first].height;
    for (std::size_t i = first + 1; i < blocks.size() && blocks[i - 1].keepWithNext; ++i) {
        height += blocks[i].spaceAbove + blocks[i].height;
    }
    return height;
}

} // namespace

QPageSize pageSizeOf(Paper paper) {
    return {paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter};
}

void Pages::Page::add(const Block& block) {
    const double top = blocks.empty() ? 0 : height + block.spaceAbove;
    blocks.emplace_back(top, block);
    height = top + block.height;
}

Pages::Pages(const Report& report, bool onPaper)
    : m_title(report.title),
      m_onPaper(onPaper),
      m_size(onPaper ? QSizeF(pageSizeOf(report.paper).sizePixels(pixelsPerInch))
                     : QSizeF(textWidth + 2 * margin, tallestImage)) {
    const Blocks blocks = layOut(report.title, report.sheets, report.isOnePage);
    const double room = m_size.height() - 2 * margin;
    if (report.isOnePage) {
        m_pages.resize(1);
        for (const Block& block : blocks) {
            m_pages.front().add(block);
        }
        m_scale = std::min(1.0, room / m_pages.front().height);
    } else {
        paginate(blocks, room);
    }
    if (!onPaper) {
        m_size.setHeight(m_scale * std::ranges::max(m_pages, {}, &Page::height).height +
                         2 * margin);
    }
}

std::vector<Pages::Page> Pages::filled(const Blocks& blocks, double room, std::size_t lastStart) {
    std::vector<Page> pages(1);
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        const Block& block = blocks[i];
        const bool startsRun = i == 0 || !blocks[i - 1].keepWithNext;
        const double needed = startsRun ? heightOfRun(blocks, i) : block.spaceAbove + block.height;
        const double used = pages.back().height;
        if (used > 0 && (used + needed > room || i == lastStart)) {
            pages.push_back({.start = i});
            if (block.header) {
                pages.back().add(*block.header);
            }
        }
        pages.back().add(block);
    }
    return pages;
}

void Pages::paginate(const Blocks& blocks, double room) {
    const double leastFill = room / 4;
    m_pages = filled(blocks, room, blocks.size());
    if (!m_onPaper || m_pages.size() == 1 || m_pages.back().height >= leastFill) {
        return;
    }
    // Slightly smaller print may spare the last page.
    for (const double scale : {0.98, 0.96, 0.94, 0.92, 0.9}) {
        if (std::vector<Page> fewer = filled(blocks, room / scale, blocks.size());
            fewer.size() < m_pages.size() && scale * fewer.back().height >= leastFill) {
            m_pages = std::move(fewer);
            m_scale = scale;
            return;
        }
    }
    // Or else it takes over the end of the page before it.
    const std::size_t earliest = m_pages[m_pages.size() - 2].start + 1;
    for (std::size_t start = m_pages.back().start;
         start-- > earliest && m_pages.back().height < leastFill;) {
        if (!blocks[start - 1].keepWithNext) {
            m_pages = filled(blocks, room, start);
        }
    }
}

int Pages::count() const {
    return countOf(m_pages);
}

Result<void> Pages::checkLegible() const {
    if (m_scale >= leastScale) {
        return {};
    }
    return failure(
        errorAt({}, phrase("This is too much for one page."), phrase("Choose fewer sections.")));
}

void Pages::paint(QPainter& painter, int index) const {
    for (const auto& [top, block] : m_pages.at(index).blocks) {
        painter.save();
        painter.translate((m_size.width() - m_scale * textWidth) / 2, margin + m_scale * top);
        painter.scale(m_scale, m_scale);
        block.paint(painter);
        painter.restore();
    }
    if (m_onPaper) {
        paintFooter(painter, index);
    }
}

void Pages::paintFooter(QPainter& painter, int index) const {
    const QFont font = reportFont(9);
    const double width = m_scale * textWidth;
    const QPointF at((m_size.width() - width) / 2, m_size.height() - margin + 2 * gap);
    Lines(QFontMetricsF(font).elidedText(m_title.simplified(), Qt::ElideRight, width - 120), font,
          width)
        .paint(painter, at, lightTheme().muted);
    Lines(QCoreApplication::translate("Report", "Page %1 of %2").arg(index + 1).arg(count()), font,
          width)
        .paint(painter, at, lightTheme().muted, Qt::AlignRight);
}

} // namespace loadline::report
