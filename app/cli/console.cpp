#include "app/cli/console.h"

#include "app/cli/capture.h"
#include "engine/core/names.h"
#include "engine/io/pasted_text.h"
#include "engine/sheet/plain_text.h"
#include "engine/workbench/import.h"
#include "engine/workbench/requests.h"

#include <iostream>
#include <iterator>
#include <unistd.h>

namespace loadline::cli {
namespace {

thread_local Capture* captured = nullptr;

} // namespace

Redirection::Redirection(Capture& capture) {
    captured = &capture;
}

Redirection::~Redirection() {
    captured = nullptr;
}

std::stop_token stopToken() {
    return captured != nullptr ? captured->stop : std::stop_token();
}

Result<TextFile> readInput(const std::string& path) {
    if (captured != nullptr && path == "-") {
        return TextFile{.name = "request", .text = captured->input, .isUnwrapped = true};
    }
    return (path == "-" ? readText(std::cin, "standard input") : readTextFile(path))
        .and_then(unwrapPastedText)
        .map([](TextFile file) {
            printProblems(std::exchange(file.notes, {}));
            return file;
        });
}

void printOut(std::string_view text) {
    if (captured != nullptr) {
        captured->output += text;
        return;
    }
    std::cout << text;
}

void printProblems(const Problems& problems) {
    if (captured != nullptr) {
        append(captured->problems, problems);
        return;
    }
    for (const Problem& problem : problems) {
        std::cerr << terminalLine(problem);
    }
}

void warnOf(const std::vector<Finding>& findings, const Place& place) {
    for (const Finding& finding : findings) {
        printProblems({warningAt(place, finding.text)});
    }
}

int refuse(const Options& options, const Problems& problems) {
    printProblems(problems);
    if (options.json) {
        printOut(errorJson(problems).dump());
    }
    return badInput;
}

int giveUp(const Options& options, Problems problems) {
    for (Problem& problem : problems) {
        problem.severity = Severity::Error;
    }
    refuse(options, problems);
    return failed;
}

Result<Project> loadProject(const Options& options, const std::string& path) {
    const ProgressLine progress;
    return (path == "-" ? readInput(path).and_then([&options](const TextFile& file) {
               return importText(importersOf(*options.registry), file);
           })
                        : importFile(importersOf(*options.registry), path, {}, progress.monitor()))
        .map([](const Imported& imported) {
            printProblems(imported.warnings);
            return imported.project;
        });
}

Result<int> chooseByName(const std::vector<std::string>& names, const std::string& wanted,
                         const Place& option) {
    const Text all = Text::join({names.begin(), names.end()}, ", ");
    if (wanted.empty() && names.size() > 1) {
        printProblems({noteAt({option.file}, phrase("This is the first of: %1.", all),
                              phrase("Choose another with %1.", option.field))});
    }
    const auto found = wanted.empty() ? names.begin() : std::ranges::find(names, wanted);
    if (found == names.end()) {
        return failure(errorAt(option, phrase("The project has nothing called “%1”.", wanted),
                               phrase("Use one of: %1.", all)));
    }
    return static_cast<int>(found - names.begin());
}

ProgressLine::ProgressLine() : m_monitor{stopToken(), captured != nullptr ? nullptr : show} {}

ProgressLine::~ProgressLine() {
    m_monitor.proceed(1, 1);
}

void ProgressLine::show(int done, int total) {
    if (isatty(STDERR_FILENO) != 0) {
        // The cursor stays at the start, so that whatever comes next overwrites the line.
        std::cerr << (done < total ? std::to_string(100LL * done / total) + "%  " : "    ") << '\r';
    }
}

} // namespace loadline::cli
