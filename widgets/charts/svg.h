#pragma once

#include <QByteArray>
#include <QSizeF>

#include <functional>

class QPainter;

namespace loadline {

/// Every figure in SVG starts so, by which a later export knows that it may replace the file.
inline constexpr const char* svgFirstLine =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?><!-- A Loadline figure -->\n";

/// What `paint` draws, in points, as shapes and real text. Qt 6.4's own generator does not clip,
/// so a zoomed line would run over the axes.
QByteArray svgOf(const QSizeF& points, const QString& title,
                 const std::function<void(QPainter&)>& paint);

} // namespace loadline
