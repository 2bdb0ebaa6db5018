#include "widgets/save_dialogs.h"

#include "engine/workbench/exports.h"
#include "widgets/labels.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>

namespace loadline {
namespace {

/// Its ending, and its filter for a file dialog.
std::pair<const char*, Text> describe(FileType type) {
    return std::array<std::pair<const char*, Text>, 4>{
        {{".loadline", phrase("Loadline project (*.loadline)")},
         {".pdf", phrase("PDF document (*.pdf)")},
         {".png", phrase("PNG image (*.png)")},
         {".csv", phrase("CSV table (*.csv)")}}}
        .at(static_cast<int>(type));
}

} // namespace

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                    FileType type) {
    // The dialog's own default suffix would take the ".1" of "Llama-3.1" for an ending.
    const QLatin1String ending(describe(type).first);
    QString path = suggestion + ending;
    while (true) {
        path = QFileDialog::getSaveFileName(parent, title, path, shown(describe(type).second));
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

void saveAs(QWidget* parent, const QString& suggestion, FileType type, const QByteArray& bytes) {
    const QString title = QCoreApplication::translate("loadline", "Save As");
    const QString path = askSavePath(parent, title, fileNameFrom(suggestion), type);
    if (path.isEmpty()) {
        return;
    }
    if (const Result<void> saved = writeAgreedExport(path.toStdString(), bytes.toStdString());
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
