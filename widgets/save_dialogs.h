#pragma once

#include <QString>

#include <optional>
#include <vector>

class QWidget;

namespace loadline {

enum class FileType { Project, Pdf, Png, Csv, Svg };

/// The type that the ending of a name stands for, in any letter case.
std::optional<FileType> fileTypeOf(const QString& path);

/// Asks where to save, and offers the first of `types`. A name that ends as any of them does is
/// taken as it is; another gets the ending of the type that is picked. Empty if they cancel.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                    const std::vector<FileType>& types);
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                    FileType type);

/// Asks where, and saves `bytes` there; says so in a dialog if that fails.
void saveAs(QWidget* parent, const QString& suggestion, FileType type, const QByteArray& bytes);

/// `name` without the characters that a file name cannot have.
QString fileNameFrom(QString name);

} // namespace loadline
