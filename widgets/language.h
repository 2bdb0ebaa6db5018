#pragma once

#include <QString>

#include <vector>

namespace loadline {

/// The setting that holds the code of the language that the user chose.
inline constexpr const char* languageKey = "language";

struct Language {
    /// As in the name of its translation file, such as "zh_CN".
    QString code;
    /// In that language.
    QString name;
};

/// English, then each translation that is compiled in.
std::vector<Language> languages();

/// Sets the words and the marks in numbers of all that is shown from now on. An empty code stands
/// for the system's language.
void useLanguage(const QString& code);

} // namespace loadline
