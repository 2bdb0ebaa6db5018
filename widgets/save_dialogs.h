#pragma once

#include <QString>

class QWidget;

namespace loadline {

enum class FileType { Project, Pdf, Png, Csv };

/// Asks where to save, and adds the type's ending unless the name has it. Empty if they cancel.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                    FileType type);

/// Asks where, and saves `bytes` there; says so in a dialog if that fails.
void saveAs(QWidget* parent, const QString& suggestion, FileType type, const QByteArray& bytes);

/// `name` without the characters that a file name cannot have.
QString fileNameFrom(QString name);

} // namespace loadline
