#pragma once

#include "app/desktop/report/blocks.h"
#include "app/desktop/report/report.h"

#include <QPageSize>
#include <QSizeF>

namespace loadline::report {

/// A report broken into pages.
class Pages {
public:
    /// On the report's paper, with footers; or else as the columns of one image.
    explicit Pages(const Report& report, bool onPaper = true);

    int count() const;
    QSizeF size() const { return m_size; }
    /// Below 1 if the text has shrunk, to fit one page or to spare a last one that is nearly empty.
    double scale() const { return m_scale; }
    /// An error if it had to shrink too far to be read.
    Result<void> checkLegible() const;
    /// The blocks of a page, each with its distance from the top of the text before any shrinking.
    const std::vector<std::pair<double, Block>>& blocksOn(int index) const {
        return m_pages.at(index).blocks;
    }
    /// With the top left corner of the page at the origin.
    void paint(QPainter& painter, int index) const;

private:
    struct Page {
        /// Each with its distance from the top.
        std::vector<std::pair<double, Block>> blocks;
        double height = 0;
        /// The index of its first block in the report.
        std::size_t start = 0;

        void add(const Block& block);
    };

    /// Fills each page in turn. One begins with the block at `lastStart`, if there is such a block.
    static std::vector<Page> filled(const Blocks& blocks, double room, std::size_t lastStart);
    void paginate(const Blocks& blocks, double room);
    void paintFooter(QPainter& painter, int index) const;

    QString m_title;
    bool m_onPaper;
    QSizeF m_size;
    double m_scale = 1;
    std::vector<Page> m_pages;
};

QPageSize pageSizeOf(Paper paper);

} // namespace loadline::report
