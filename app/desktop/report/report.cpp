#include "app/desktop/report/report.h"

#include "app/desktop/report/blocks.h"
#include "engine/core/names.h"
#include "engine/formats/text_file.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>

namespace loadline {
namespace {

using report::Block;
using report::Blocks;

constexpr double margin = 56;
constexpr double pageWidth = report::textWidth + 2 * margin;
constexpr double a4Height = 1122;
// Qt cannot paint on an image with a side over 32,767 pixels.
constexpr double tallestImage = 32000;

struct Page {
    std::vector<std::pair<double, const Block*>> blocks;
    double height = 0;

    void add(const Block& block) {
        const double top = blocks.empty() ? 0 : height + block.spaceAbove;
        blocks.emplace_back(top, &block);
        height = top + block.height;
    }
};

/// The height of a block and all that must stay on its page.
double heightOfRun(const Blocks& blocks, std::size_t first) {
    double height = blocks[first].spaceAbove + blocks[first].height;
    for (std::size_t i = first + 1; i < blocks.size() && blocks[i - 1].keepWithNext; ++i) {
        height += blocks[i].spaceAbove + blocks[i].height;
    }
    return height;
}

std::vector<Page> paginate(const Blocks& blocks, double room, bool breakAtSheets) {
    std::vector<Page> pages(1);
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        const Block& block = blocks[i];
        const bool startsRun = i == 0 || !blocks[i - 1].keepWithNext;
        const double needed = startsRun ? heightOfRun(blocks, i) : block.spaceAbove + block.height;
        if (!pages.back().blocks.empty() &&
            (pages.back().height + needed > room ||
             (breakAtSheets && block.startsPage && pages.back().height > room / 4))) {
            pages.emplace_back();
            if (block.header) {
                pages.back().add(*block.header);
            }
        }
        pages.back().add(block);
    }
    return pages;
}

void paintPage(QPainter& painter, const Page& page, double left) {
    for (const auto& [top, block] : page.blocks) {
        painter.save();
        painter.translate(left + margin, margin + top);
        block->paint(painter);
        painter.restore();
    }
}

void paintFooter(QPainter& painter, const QString& title, int number, int pages) {
    const QFont font = report::reportFont(9);
    const QPointF at(margin, a4Height - margin + 2 * gap);
    report::Lines(
        QFontMetricsF(font).elidedText(title.simplified(), Qt::ElideRight, report::textWidth - 100),
        font, report::textWidth)
        .paint(painter, at, lightTheme().muted);
    report::Lines(QCoreApplication::translate("Report", "Page %1 of %2").arg(number).arg(pages),
                  font, report::textWidth)
        .paint(painter, at, lightTheme().muted, Qt::AlignRight);
}

QByteArray pdfOf(const QString& title, const Blocks& blocks) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator(QStringLiteral("Loadline"));
    writer.setResolution(96);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
    QPainter painter(&writer);
    const std::vector<Page> pages = paginate(blocks, a4Height - 2 * margin, true);
    for (int index = 0; index < countOf(pages); ++index) {
        if (index > 0) {
            writer.newPage();
        }
        paintPage(painter, pages[index], 0);
        paintFooter(painter, title, index + 1, countOf(pages));
    }
    painter.end();
    return buffer.data();
}

QByteArray pngOf(const Blocks& blocks) {
    const std::vector<Page> columns = paginate(blocks, tallestImage - 2 * margin, false);
    const double height = std::ranges::max(columns, {}, &Page::height).height + 2 * margin;
    const double scale = std::clamp(tallestImage / 2 / height, 1.0, 2.0);
    if (columns.size() > 8) {
        return {};
    }
    QImage image((scale * QSizeF(pageWidth * countOf(columns), height)).toSize(),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    for (int index = 0; index < countOf(columns); ++index) {
        paintPage(painter, columns[index], index * pageWidth);
    }
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace

Result<void> checkReportPath(const QString& path) {
    if (holds(std::array{u"pdf", u"png"}, QFileInfo(path).suffix().toLower())) {
        return {};
    }
    return failure(errorAt({path.toStdString()}, phrase("A report is a PDF or a PNG file."),
                           phrase("End its name in .pdf or .png.")));
}

Result<void> writeReport(const QString& path, const QString& title,
                         const std::vector<Sheet>& sheets) {
    if (Result<void> checked = checkReportPath(path); !checked) {
        return checked;
    }
    const Blocks blocks = report::layOut(title, sheets);
    const QByteArray bytes =
        path.endsWith(u"pdf", Qt::CaseInsensitive) ? pdfOf(title, blocks) : pngOf(blocks);
    if (bytes.isEmpty()) {
        return failure(errorAt({path.toStdString()},
                               phrase("The report is over the size limit of one image."),
                               phrase("Export it as a PDF, or one page at a time.")));
    }
    return writeFileAtomically(path.toStdString(),
                               {bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

} // namespace loadline
