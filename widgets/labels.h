#pragma once

#include "engine/core/problem.h"
#include "engine/sheet/sheet.h"

#include <QLabel>
#include <QLayout>

namespace loadline {

/// Looks an engine phrase up in the installed translations.
std::string translateEnginePhrase(const char* source);

/// Engine text in the user's language.
QString shown(const Text& text);

/// For places where Qt would read markup or a mnemonic into a user's text.
QString asToolTip(const QString& text);
QString asButtonText(QString text);

/// A label that never reads its text as markup. `role` picks a style of the theme.
QLabel* plainLabel(const QString& text = {}, const char* role = nullptr);
/// The same, wrapping and selectable.
QLabel* paragraph(const QString& text = {}, const char* role = nullptr);

/// The least width in which wrapped text is not cut.
double longestWordWidth(const QString& text, const QFont& font);

void setRole(QWidget& widget, const char* role);

/// The icon of a tone, in whatever theme is current.
QWidget* toneMark(Tone tone, int size = 16);

Tone toneOf(Severity severity);

/// Hides every widget in the layout and deletes it once control is back in the event loop.
void clearLayout(QLayout& layout);

std::vector<std::string> toPaths(const QStringList& paths);

} // namespace loadline
