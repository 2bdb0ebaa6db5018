#include "widgets/charts/svg.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace loadline {
namespace {

QString numbers(std::initializer_list<double> values) {
    QStringList parts;
    for (const double value : values) {
        parts.push_back(QString::number(value, 'g', 6));
    }
    return parts.join(u' ');
}

/// XML has no way to write these characters.
QString printable(QString text) {
    static const QRegularExpression controls(QStringLiteral(R"([\x00-\x1f\x{fffe}\x{ffff}])"));
    return text.replace(controls, QStringLiteral(" "));
}

QString dataOf(const QPainterPath& path) {
    QString data;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        // The last of these letters stands before the further points of a curve.
        data += QLatin1Char(std::string_view("MLC ").at(element.type)) +
                numbers({element.x, element.y});
    }
    return data;
}

/// Writes each shape with the state that the painter has at the time. All clips are rectangles.
class SvgEngine : public QPaintEngine {
public:
    explicit SvgEngine(QXmlStreamWriter& xml) : QPaintEngine(AllFeatures), m_xml(xml) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override {
        clipTo(std::nullopt);
        return true;
    }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}

    void drawPath(const QPainterPath& path) override { writePath(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QPolygonF(QList<QPointF>(points, points + count)));
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        writePath(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawPixmap(const QRectF& box, const QPixmap& pixmap, const QRectF& part) override {
        QBuffer png;
        pixmap.copy(part.toRect()).save(&png, "PNG");
        start("image");
        writeBox(box);
        m_xml.writeAttribute("preserveAspectRatio", "none");
        m_xml.writeAttribute("xlink:href", "data:image/png;base64," + png.data().toBase64());
        m_xml.writeEndElement();
    }

    void drawTextItem(const QPointF& at, const QTextItem& item) override {
        start("text");
        m_xml.writeAttribute("x", numbers({at.x()}));
        m_xml.writeAttribute("y", numbers({at.y()}));
        m_xml.writeAttribute("font-size", QString::number(item.font().pixelSize()));
        m_xml.writeAttribute("font-weight", QString::number(item.font().weight()));
        writeColour("fill", painter()->pen().color());
        m_xml.writeCharacters(printable(item.text()));
        m_xml.writeEndElement();
    }

private:
    void writeBox(const QRectF& box) {
        m_xml.writeAttribute("x", numbers({box.x()}));
        m_xml.writeAttribute("y", numbers({box.y()}));
        m_xml.writeAttribute("width", numbers({box.width()}));
        m_xml.writeAttribute("height", numbers({box.height()}));
    }

    void clipTo(const std::optional<QRectF>& clip) {
        if (clip == m_clip) {
            return;
        }
        if (std::exchange(m_clip, clip)) {
            m_xml.writeEndElement();
        }
        if (!clip) {
            return;
        }
        // Two figures in one web page share their ids, so an id stands for its rectangle.
        const QString id =
            "clip-" +
            numbers({clip->x(), clip->y(), clip->width(), clip->height()}).replace(u' ', u'-');
        if (!m_clipIds.contains(id)) {
            m_clipIds.insert(id);
            m_xml.writeStartElement("clipPath");
            m_xml.writeAttribute("id", id);
            m_xml.writeEmptyElement("rect");
            writeBox(*clip);
            m_xml.writeEndElement();
        }
        m_xml.writeStartElement("g");
        m_xml.writeAttribute("clip-path", "url(#" + id + ')');
    }

    void start(const char* element) {
        const QTransform to = painter()->transform();
        clipTo(painter()->hasClipping() ? std::optional(to.mapRect(painter()->clipBoundingRect()))
                                        : std::nullopt);
        m_xml.writeStartElement(element);
        m_xml.writeAttribute(
            "transform",
            "matrix(" + numbers({to.m11(), to.m12(), to.m21(), to.m22(), to.dx(), to.dy()}) + ')');
    }

    void writeColour(const QString& attribute, const QColor& colour) {
        m_xml.writeAttribute(attribute, colour.name());
        if (colour.alpha() < 255) {
            m_xml.writeAttribute(attribute + "-opacity", numbers({colour.alphaF()}));
        }
    }

    void writePen(const QPen& pen) {
        const double width = pen.widthF() > 0 ? pen.widthF() : 1;
        writeColour("stroke", pen.color());
        m_xml.writeAttribute("stroke-width", numbers({width}));
        QStringList dashes;
        for (const double length : pen.dashPattern()) {
            dashes.push_back(numbers({length * width}));
        }
        if (!dashes.isEmpty()) {
            m_xml.writeAttribute("stroke-dasharray", dashes.join(u' '));
        }
    }

    void writePath(const QPainterPath& path, const QBrush& brush) {
        const QPen& pen = painter()->pen();
        if (path.isEmpty() || (pen.style() == Qt::NoPen && brush.style() == Qt::NoBrush)) {
            return;
        }
        start("path");
        if (brush.style() != Qt::NoBrush) {
            writeColour("fill", brush.color());
        }
        if (pen.style() != Qt::NoPen) {
            writePen(pen);
        }
        m_xml.writeAttribute("d", dataOf(path));
        m_xml.writeEndElement();
    }

    QXmlStreamWriter& m_xml;
    std::optional<QRectF> m_clip;
    QSet<QString> m_clipIds;
};

class SvgDevice : public QPaintDevice {
public:
    SvgDevice(QXmlStreamWriter& xml, const QSizeF& size) : m_engine(xml), m_size(size.toSize()) {}

    QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth:
            return m_size.width();
        case PdmHeight:
            return m_size.height();
        case PdmDepth:
            return 32;
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            // It is also asked for its resolution, which is that of the other formats.
            return 96;
        }
    }

private:
    mutable SvgEngine m_engine;
    QSize m_size;
};

} // namespace

QByteArray svgOf(const QSizeF& points, const QString& title,
                 const std::function<void(QPainter&)>& paint) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartElement("svg");
    using Attribute = std::pair<const char*, QString>;
    for (const auto& [name, value] : {Attribute{"xmlns", "http://www.w3.org/2000/svg"},
                                      {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                                      {"width", numbers({points.width()}) + "pt"},
                                      {"height", numbers({points.height()}) + "pt"},
                                      {"viewBox", numbers({0, 0, points.width(), points.height()})},
                                      {"font-family", "Inter, Helvetica, Arial, sans-serif"},
                                      {"xml:space", "preserve"},
                                      {"fill", "none"},
                                      {"stroke-linecap", "square"},
                                      {"stroke-linejoin", "bevel"}}) {
        xml.writeAttribute(name, value);
    }
    xml.writeTextElement("title", printable(title));
    SvgDevice device(xml, points);
    QPainter painter(&device);
    paint(painter);
    painter.end();
    xml.writeEndDocument();
    return svgFirstLine + bytes;
}

} // namespace loadline
