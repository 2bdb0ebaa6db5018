#include "widgets/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace loadline {
namespace {

void paintIcon(QPainter& painter, const QRectF& box, const QString& name, Tone tone,
               const Theme& theme) {
    QFile file(QStringLiteral(":/icons/%1.svg").arg(name));
    if (file.open(QIODevice::ReadOnly)) {
        const QColor colour = tone == Tone::Plain ? theme.muted : theme.colourOf(tone);
        QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1()))
            .render(&painter, box);
    }
}

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, Tone tone) : m_name(std::move(name)), m_tone(tone) {}

    void paint(QPainter* painter, const QRect& box, QIcon::Mode /*mode*/,
               QIcon::State /*state*/) override {
        QRect square(0, 0, box.height(), box.height());
        square.moveCenter(box.center());
        const double ratio = painter->device()->devicePixelRatioF();
        painter->drawPixmap(square, drawn(qRound(square.height() * ratio)));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_tone); }

private:
    /// The image is kept, as reading its file for every row of a tree would slow each repaint.
    QPixmap drawn(int side) const {
        const Theme& theme = currentTheme();
        const QString key = QStringLiteral("icon/%1/%2/%3/%4")
                                .arg(m_name)
                                .arg(static_cast<int>(m_tone))
                                .arg(static_cast<int>(theme.dark))
                                .arg(side);
        QPixmap image;
        if (side > 0 && !QPixmapCache::find(key, &image)) {
            image = QPixmap(side, side);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            paintIcon(painter, image.rect(), m_name, m_tone, theme);
            painter.end();
            QPixmapCache::insert(key, image);
        }
        return image;
    }

    QString m_name;
    Tone m_tone;
};

QString nameOf(Tone tone) {
    return QLatin1String(std::array{"info-circle", "check-circle-fill", "exclamation-triangle-fill",
                                    "x-octagon-fill"}
                             .at(static_cast<int>(tone)));
}

} // namespace

QIcon themedIcon(const QString& name, Tone tone) {
    return QIcon(new TintedIcon(name, tone));
}

QIcon iconOf(Tone tone) {
    return themedIcon(nameOf(tone), tone);
}

void paintToneIcon(QPainter& painter, const QRectF& box, Tone tone, const Theme& theme) {
    paintIcon(painter, box, nameOf(tone), tone, theme);
}

} // namespace loadline
