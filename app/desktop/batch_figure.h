#pragma once

#include "engine/core/problem.h"
#include "engine/sheet/sheet.h"
#include "widgets/save_dialogs.h"

#include <QCommandLineParser>

/// `loadline --export` writes one plot as a figure, in place of a report, if it is given any of
/// these options or an SVG file.
namespace loadline {

QList<QCommandLineOption> figureOptions();
bool hasFigureOptions(const QCommandLineParser& parser);

/// The content of the file. It depends on the options alone, and not on what the window remembers.
Result<QByteArray> figureFrom(const std::vector<Sheet>& sheets, const QCommandLineParser& parser,
                              FileType type);

} // namespace loadline
