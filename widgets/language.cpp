#include "widgets/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace loadline {

std::vector<Language> languages() {
    const QString prefix = QStringLiteral("loadline_");
    std::vector<Language> all{{QStringLiteral("en"), QStringLiteral("English")}};
    for (const QFileInfo& file : QDir(QStringLiteral(":/i18n")).entryInfoList()) {
        const QString code = file.baseName().mid(prefix.size());
        all.push_back({code, QLocale(code).nativeLanguageName()});
    }
    return all;
}

void useLanguage(const QString& code) {
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    QLocale::setDefault(locale);
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // Qt would pass over a first choice of English, for which there is no file, to the second.
    if (QLocale(locale.uiLanguages().value(0)).language() == QLocale::English) {
        return;
    }
    for (const auto& [name, folder] :
         {std::pair{"loadline", QStringLiteral(":/i18n")},
          {"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)}}) {
        auto* translator = new QTranslator(qApp);
        if (!translator->load(locale, QLatin1String(name), QStringLiteral("_"), folder)) {
            return;
        }
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace loadline
