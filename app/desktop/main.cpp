#include "app/desktop/batch_export.h"
#include "app/desktop/batch_figure.h"
#include "app/desktop/main_window.h"
#include "engine/core/resources.h"
#include "engine/sheet/plain_text.h"
#include "engine/workbench/areas.h"
#include "engine/workbench/exports.h"
#include "widgets/charts/svg.h"
#include "widgets/labels.h"
#include "widgets/language.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>
#include <QSettings>
#include <QTimer>

#include <csignal>
#include <iostream>
#include <map>

namespace {

using namespace loadline;

constexpr int badInput = 2;

Q_LOGGING_CATEGORY(timing, "loadline.timing", QtWarningMsg)

void print(const Problems& problems) {
    for (const Problem& problem : problems) {
        std::cerr << terminalLine(problem, translateEnginePhrase);
    }
}

/// Checks that the file is of a type that can be written, and would replace nothing of the user's.
Result<void> checkOutput(const QString& path, const QStringList& inputs) {
    const std::map<std::optional<FileType>, const char*> starts{
        {FileType::Pdf, "%PDF"}, {FileType::Png, "\x89PNG"}, {FileType::Svg, svgFirstLine}};
    if (const auto start = starts.find(fileTypeOf(path)); start != starts.end()) {
        return checkExport(path.toStdString(), start->second, toPaths(inputs));
    }
    return failure(errorAt({path.toStdString()}, phrase("Loadline cannot write this type of file."),
                           phrase("End its name in .pdf or .png, or for a figure also in .svg.")));
}

int exportFile(const QString& path, const ExportOptions& options,
               const QCommandLineParser& parser) {
    Problems warnings;
    const Result<Report> report =
        checkOutput(path, options.files).and_then([&] { return reportFor(options, warnings); });
    print(warnings);
    if (!report) {
        print(report.error());
        return badInput;
    }
    Result<void> written;
    if (const FileType type = *fileTypeOf(path);
        type == FileType::Svg || hasFigureOptions(parser)) {
        const Result<QByteArray> figure = figureFrom(report->sheets, parser, type);
        if (!figure) {
            print(figure.error());
            return badInput;
        }
        written = writeAgreedExport(path.toStdString(), figure->toStdString());
    } else {
        written = writeReport(path, *report);
    }
    if (!written) {
        print(written.error());
    }
    return written ? 0 : 1;
}

int showWindow(const QStringList& files) {
    const bool desktopIsDark = QApplication::palette().window().color().lightness() < 128;
    applyTheme(QSettings().value("darkTheme", desktopIsDark).toBool() ? darkTheme() : lightTheme());
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/loadline.svg")));
    MainWindow window(builtInRegistry());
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

void describeArguments(QCommandLineParser& parser) {
    parser.setApplicationDescription(
        shown(phrase("Will a GPU job fit, how fast will it run, and what will it cost?")));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", shown(phrase("A project, or any file that Loadline can import.")), "[FILE...]");
    parser.addOptions(
        {{"language", shown(phrase("The language of the window and the report: en, de or zh_CN.")),
          "CODE"},
         {"export",
          shown(phrase("Write a report or a figure to a .pdf, .png or .svg file and exit. Needs no "
                       "display.")),
          "OUT"},
         {"page", shown(phrase("With --export: only the page of the item with this name.")),
          "NAME"},
         {"section",
          shown(phrase("With --export: only sections with this key or title. May be repeated.")),
          "TITLE"},
         {"all-sections",
          shown(phrase("With --export: also the sections of items that only serve another."))},
         {"paper", shown(phrase("With --export: a4, the default, or letter.")), "SIZE"},
         {"one-page",
          shown(phrase("With --export: a summary and its first section, on one page."))}});
    parser.addOptions(figureOptions());
}

/// Fails if the option is given with a value that is none of `allowed`, in any letter case.
Result<void> checkChoice(const QCommandLineParser& parser, const QString& option,
                         const QStringList& allowed) {
    if (!parser.isSet(option) || allowed.contains(parser.value(option), Qt::CaseInsensitive)) {
        return {};
    }
    return failure(fieldError("--" + option.toStdString(),
                              phrase("There is no “%1”.", parser.value(option).toStdString()),
                              phrase("Use one of: %1.", allowed.join(", ").toStdString())));
}

Result<void> readArguments(QCommandLineParser& parser) {
    if (!parser.parse(QApplication::arguments())) {
        return failure(
            errorAt({}, parser.errorText().toStdString(), phrase("See loadline --help.")));
    }
    // Answers --help and --version.
    parser.process(QApplication::arguments());
    const bool shapesReport =
        hasFigureOptions(parser) ||
        std::ranges::any_of(std::array{"page", "section", "all-sections", "paper", "one-page"},
                            [&parser](const char* option) { return parser.isSet(option); });
    if (parser.isSet("export") ? parser.positionalArguments().isEmpty() : shapesReport) {
        return failure(errorAt({},
                               phrase("An export needs a file to report on and a file to write."),
                               phrase("Write: loadline FILE --export OUT.pdf")));
    }
    QStringList codes;
    for (const Language& language : languages()) {
        codes.push_back(language.code);
    }
    return checkChoice(parser, "language", codes).and_then([&parser] {
        return checkChoice(parser, "paper", {"a4", "letter"});
    });
}

int run(int argc, char** argv) {
    const bool lacksDisplay = chooseOffscreen(argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("Loadline"));
    QApplication::setApplicationName(QStringLiteral("loadline"));
    QApplication::setApplicationVersion(shown(programVersion()));
    QApplication::setDesktopFileName(QStringLiteral("org.loadline.Loadline"));
    useLanguage(QSettings().value(languageKey).toString());

    QCommandLineParser parser;
    describeArguments(parser);
    if (const Result<void> read = readArguments(parser); !read) {
        print(read.error());
        return badInput;
    }
    if (parser.isSet("language")) {
        useLanguage(parser.value("language"));
    }
    const QStringList files = parser.positionalArguments();
    if (parser.isSet("export")) {
        return exportFile(parser.value("export"),
                          {files, parser.value("page"), parser.values("section"),
                           parser.value("paper").toLower() == u"letter" ? Paper::Letter : Paper::A4,
                           parser.isSet("one-page"),
                           parser.isSet("all-sections") || hasFigureOptions(parser)},
                          parser);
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
