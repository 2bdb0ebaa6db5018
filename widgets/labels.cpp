#include "widgets/labels.h"

#include "widgets/theme.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>
#include <QStyle>
#include <QTextBoundaryFinder>

namespace loadline {
namespace {

class ToneMark : public QWidget {
public:
    ToneMark(Tone tone, int size) : m_tone(tone) {
        setFixedSize(size, size + 4);
        setAccessibleName(shown(labelOf(tone)));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintToneIcon(painter, QRectF(0, 2, width(), width()), m_tone, currentTheme());
    }

private:
    Tone m_tone;
};

} // namespace

std::string translateEnginePhrase(const char* source) {
    if (const std::string_view mark = source; mark == "." || mark == ",") {
        return (mark == "." ? QLocale().decimalPoint() : QLocale().groupSeparator()).toStdString();
    }
    // Engine phrases are extracted without a context.
    const char* context = "";
    return QCoreApplication::translate(context, source).toStdString();
}

QString shown(const Text& text) {
    return QString::fromStdString(text.render(translateEnginePhrase));
}

QString asToolTip(const QString& text) {
    return text.isEmpty() ? text
                          : QStringLiteral("<qt>%1</qt>")
                                .arg(text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")));
}

QString asButtonText(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* paragraph(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // One long word must not widen the window.
    label->setMinimumWidth(gap);
    return label;
}

double longestWordWidth(const QString& text, const QFont& font) {
    const QFontMetricsF metrics(font);
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    double longest = 0;
    for (qsizetype start = 0; breaks.toNextBoundary() > 0; start = breaks.position()) {
        longest = std::max(longest, metrics.horizontalAdvance(
                                        text.mid(start, breaks.position() - start).trimmed()));
    }
    return longest;
}

void setRole(QWidget& widget, const char* role) {
    if (widget.property("role") != QVariant(role)) {
        widget.setProperty("role", role);
        widget.style()->unpolish(&widget);
        widget.style()->polish(&widget);
    }
}

QWidget* toneMark(Tone tone, int size) {
    return new ToneMark(tone, size);
}

Tone toneOf(Severity severity) {
    return std::array{Tone::Plain, Tone::Warning, Tone::Bad}.at(static_cast<int>(severity));
}

void clearLayout(QLayout& layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (QLayout* inner = item->layout()) {
            clearLayout(*inner);
        }
    }
}

std::vector<std::string> toPaths(const QStringList& paths) {
    std::vector<std::string> converted;
    for (const QString& path : paths) {
        converted.push_back(path.toStdString());
    }
    return converted;
}

} // namespace loadline
