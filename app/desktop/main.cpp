#include "app/desktop/main_window.h"
#include "app/desktop/report/report.h"
#include "engine/core/resources.h"
#include "engine/formats/import.h"
#include "engine/project/analysis.h"
#include "engine/project/items.h"
#include "engine/sheet/plain_text.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QLibraryInfo>
#include <QLoggingCategory>
#include <QSettings>
#include <QTimer>
#include <QTranslator>

#include <csignal>
#include <iostream>

namespace {

using namespace loadline;

constexpr int badInput = 2;

Q_LOGGING_CATEGORY(timing, "loadline.timing", QtWarningMsg)

void print(const Problems& problems) {
    for (const Problem& problem : problems) {
        std::cerr << terminalLine(problem, translateEnginePhrase);
    }
}

Result<std::vector<Sheet>> sheetsFor(const Project& project, const std::string& page) {
    Simulation simulation;
    const Analysis analysis(project, {}, &simulation.simulator());
    if (page.empty()) {
        return analysis.report();
    }
    std::vector<Text> names;
    for (const ItemId& item : allItems(project)) {
        if (nameOf(project, item) == page) {
            return std::vector{analysis.sheet(item)};
        }
        names.emplace_back(nameOf(project, item));
    }
    return failure(fieldError("--page", phrase("The project has nothing called “%1”.", page),
                              phrase("Use one of: %1.", Text::join(names, ", "))));
}

int exportReport(const QStringList& files, const QString& path, const QString& page) {
    std::vector<std::string> paths;
    for (const QString& file : files) {
        paths.push_back(file.toStdString());
    }
    const Result<std::vector<Sheet>> sheets =
        checkReportPath(path)
            .and_then([&] { return importFiles(paths, {}); })
            .and_then([&](const Merged& merged) {
                print(merged.warnings);
                return sheetsFor(merged.project, page.toStdString());
            });
    if (!sheets) {
        print(sheets.error());
        return badInput;
    }
    const Result<void> written = writeReport(
        path, page.isEmpty() ? QFileInfo(files.front()).completeBaseName() : page, *sheets);
    if (!written) {
        print(written.error());
    }
    return written ? 0 : 1;
}

int showWindow(const QStringList& files) {
    const bool desktopIsDark = QApplication::palette().window().color().lightness() < 128;
    applyTheme(QSettings().value("darkTheme", desktopIsDark).toBool() ? darkTheme() : lightTheme());
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/loadline.svg")));
    MainWindow window;
    window.show();
    window.files().open(files);
    if (timing().isInfoEnabled()) {
        QObject::connect(
            &window, &MainWindow::answered, &window,
            [&window] {
                window.repaint();
                qCInfo(timing) << "answer painted";
            },
            Qt::QueuedConnection);
    }
    return QApplication::exec();
}

void installTranslations() {
    for (const auto& [name, folder] :
         {std::pair{"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)},
          {"loadline", QStringLiteral(":/i18n")}}) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(QLocale(), QLatin1String(name), QStringLiteral("_"), folder)) {
            QApplication::installTranslator(translator);
        }
    }
}

/// Without a display Qt would abort, so anything that needs none runs off screen.
bool chooseOffscreen(int argc, char** argv) {
    const bool hasDisplay = !qEnvironmentVariableIsEmpty("DISPLAY") ||
                            !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
                            !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
    const bool exports = std::any_of(argv, argv + argc, [](std::string_view argument) {
        return argument == "--export" || argument.starts_with("--export=");
    });
    if (exports || !hasDisplay) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    return !hasDisplay;
}

int run(int argc, char** argv) {
    const bool lacksDisplay = chooseOffscreen(argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("Loadline"));
    QApplication::setApplicationName(QStringLiteral("loadline"));
    QApplication::setApplicationVersion(shown(programVersion()));
    installTranslations();

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate(
        "main", "Will a GPU job fit, how fast will it run, and what will it cost?"));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", QApplication::translate("main", "A project, or any file that Loadline can import."),
        "[FILE...]");
    const QCommandLineOption exportTo(
        "export",
        QApplication::translate(
            "main", "Write the report to a .pdf or .png file and exit. Needs no display."),
        "OUT");
    const QCommandLineOption page(
        "page",
        QApplication::translate("main", "With --export: only the page of the item with this name."),
        "NAME");
    parser.addOptions({exportTo, page});
    if (!parser.parse(QApplication::arguments())) {
        print({errorAt({}, parser.errorText().toStdString(), phrase("See loadline --help."))});
        return badInput;
    }
    parser.process(application);

    const QStringList files = parser.positionalArguments();
    if (parser.isSet(exportTo) ? files.isEmpty() : parser.isSet(page)) {
        print({errorAt({}, phrase("An export needs a file to report on and a file to write."),
                       phrase("Write: loadline FILE --export OUT.pdf"))});
        return badInput;
    }
    if (parser.isSet(exportTo)) {
        return exportReport(files, parser.value(exportTo), parser.value(page));
    }
    if (lacksDisplay) {
        print({errorAt({}, phrase("There is no display to open a window on."),
                       phrase("Use loadline FILE --export OUT.pdf, or loadline-cli."))});
        return 1;
    }
    return showWindow(files);
}

} // namespace

int main(int argc, char** argv) {
    // A file-size limit should fail the write, not end the program.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
