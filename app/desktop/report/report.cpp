#include "app/desktop/report/report.h"

#include "app/desktop/report/pages.h"
#include "engine/core/names.h"
#include "engine/workbench/exports.h"

#include <QBuffer>
#include <QFileInfo>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>
#include <QSettings>

namespace loadline {
namespace {

using report::Pages;

constexpr const char* letterKey = "report/letter";

QByteArray pdfOf(const Report& whole, const Pages& pages, const Monitor& monitor) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(whole.title);
    writer.setCreator(QStringLiteral("Loadline"));
    writer.setResolution(report::pixelsPerInch);
    writer.setPageLayout({report::pageSizeOf(whole.paper), QPageLayout::Portrait, {}});
    QPainter painter(&writer);
    for (int index = 0; index < pages.count() && monitor.proceed(index, pages.count()); ++index) {
        if (index > 0) {
            writer.newPage();
        }
        pages.paint(painter, index);
    }
    painter.end();
    return buffer.data();
}

QByteArray pngOf(const Pages& columns, const Monitor& monitor) {
    const QSizeF size = columns.size();
    const double scale = std::clamp(report::tallestImage / 2 / size.height(), 1.0, 2.0);
    QImage image((scale * QSizeF(size.width() * columns.count(), size.height())).toSize(),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    for (int index = 0; index < columns.count() && monitor.proceed(index, columns.count());
         ++index) {
        columns.paint(painter, index);
        painter.translate(size.width(), 0);
    }
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace

Paper usualPaper() {
    const bool isLetterCountry =
        holds(std::array{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico},
              QLocale::system().territory());
    return QSettings().value(letterKey, isLetterCountry).toBool() ? Paper::Letter : Paper::A4;
}

void setUsualPaper(Paper paper) {
    QSettings().setValue(letterKey, paper == Paper::Letter);
}

Result<void> checkReportPath(const QString& path) {
    if (holds(std::array{u"pdf", u"png"}, QFileInfo(path).suffix().toLower())) {
        return {};
    }
    return failure(errorAt({path.toStdString()}, phrase("A report is a PDF or a PNG file."),
                           phrase("End its name in .pdf or .png.")));
}

Result<void> writeReport(const QString& path, const Report& report, const Monitor& monitor) {
    constexpr int mostColumns = 8;
    const bool isPdf = path.endsWith(u"pdf", Qt::CaseInsensitive);
    const Pages pages(report, isPdf);
    if (Result<void> checked =
            checkReportPath(path).and_then([&pages] { return pages.checkLegible(); });
        !checked) {
        return checked;
    }
    if (!isPdf && pages.count() > mostColumns) {
        return failure(errorAt({path.toStdString()},
                               phrase("The report is over the size limit of one image."),
                               phrase("Export it as a PDF, or one page at a time.")));
    }
    const QByteArray bytes = isPdf ? pdfOf(report, pages, monitor) : pngOf(pages, monitor);
    if (monitor.stop.stop_requested()) {
        return {};
    }
    return writeAgreedExport(path.toStdString(),
                             {bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

} // namespace loadline
