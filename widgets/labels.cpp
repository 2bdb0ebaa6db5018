#include "widgets/labels.h"

#include "engine/formats/text_file.h"
#include "widgets/theme.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPainter>
#include <QRegularExpression>
#include <QStyle>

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

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                    const QString& filter, const QString& suffix) {
    // The dialog's own default suffix would take the ".1" of "Llama-3.1" for an ending.
    const QString ending = u'.' + suffix;
    QString path = suggestion + ending;
    while (true) {
        path = QFileDialog::getSaveFileName(parent, title, path, filter);
        if (path.isEmpty() || path.endsWith(ending, Qt::CaseInsensitive)) {
            return path;
        }
        path += ending;
        if (!QFileInfo::exists(path)) {
            return path;
        }
        QMessageBox question(
            QMessageBox::Warning, title,
            QCoreApplication::translate("loadline", "%1 already exists. Replace it?")
                .arg(QFileInfo(path).fileName()),
            QMessageBox::Yes | QMessageBox::No, parent);
        question.setTextFormat(Qt::PlainText);
        question.setDefaultButton(QMessageBox::No);
        if (question.exec() == QMessageBox::Yes) {
            return path;
        }
    }
}

void saveAs(QWidget* parent, const QString& suggestion, const QString& filter,
            const QString& suffix, const QByteArray& bytes) {
    const QString title = QCoreApplication::translate("loadline", "Save As");
    const QString path = askSavePath(parent, title, fileNameFrom(suggestion), filter, suffix);
    if (path.isEmpty()) {
        return;
    }
    if (const Result<void> saved = writeFileAtomically(path.toStdString(), bytes.toStdString());
        !saved) {
        QMessageBox box(QMessageBox::Warning, title, shown(saved.error().front().describe()),
                        QMessageBox::Ok, parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

QString fileNameFrom(QString name) {
    static const QRegularExpression forbidden(QStringLiteral(R"([/\\:*?"<>|\x00-\x1f])"));
    name = name.replace(forbidden, QStringLiteral("-")).left(80).trimmed();
    return name.isEmpty() ? QStringLiteral("loadline") : name;
}

} // namespace loadline
