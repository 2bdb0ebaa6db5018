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
    /// Below 1 if the text had to shrink to fit one page.
    double scale() const { return m_scale; }
    /// An error if it had to shrink too far to be read.
    Result<void> checkLegible() const;
    /// With the top left corner of the page at the origin.
    void paint(QPainter& painter, int index) const;

private:
    struct Page {
        /// Each with its distance from the top.
        std::vector<std::pair<double, Block>> blocks;
        double height = 0;

        void add(const Block& block);
    };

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
