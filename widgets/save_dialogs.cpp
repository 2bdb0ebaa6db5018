#include "widgets/save_dialogs.h"

#include "engine/core/names.h"
#include "engine/workbench/exports.h"
#include "widgets/labels.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>

namespace loadline {
namespace {

struct Description {
    const char* ending;
    Text filter;
};

/// In the order of `FileType`.
const std::array<Description, 5>& descriptions() {
    static const std::array<Description, 5> all{
        {{".loadline", phrase("Loadline project (*.loadline)")},
         {".pdf", phrase("PDF document (*.pdf)")},
         {".png", phrase("PNG image (*.png)")},
         {".csv", phrase("CSV table (*.csv)")},
         {".svg", phrase("SVG drawing (*.svg)")}}};
    return all;
}

const Description& describe(FileType type) {
    return descriptions().at(static_cast<int>(type));
}

} // namespace

std::optional<FileType> fileTypeOf(const QString& path) {
    for (int index = 0; index < countOf(descriptions()); ++index) {
        if (path.endsWith(descriptions().at(index).ending, Qt::CaseInsensitive)) {
            return static_cast<FileType>(index);
        }
    }
    return std::nullopt;
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                    FileType type) {
    return askSavePath(parent, title, suggestion, std::vector{type});
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                    const std::vector<FileType>& types) {
    QStringList filters;
    for (const FileType type : types) {
        filters.push_back(shown(describe(type).filter));
    }
    // The dialog's own default suffix would take the ".1" of "Llama-3.1" for an ending.
    QString path = suggestion + describe(types.front()).ending;
    QString picked = filters.front();
    while (true) {
        path = QFileDialog::getSaveFileName(parent, title, path, filters.join(";;"), &picked);
        if (const std::optional<FileType> typed = fileTypeOf(path);
            path.isEmpty() || (typed && holds(types, *typed))) {
            return path;
        }
        path += describe(types.at(std::max<qsizetype>(0, filters.indexOf(picked)))).ending;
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
