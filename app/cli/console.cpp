#include "app/cli/console.h"

#include "engine/sheet/plain_text.h"

#include <iostream>
#include <iterator>

namespace loadline::cli {

Result<TextFile> readInput(const std::string& path) {
    if (path != "-") {
        return readTextFile(path);
    }
    return decodeText("standard input", std::string(std::istreambuf_iterator<char>(std::cin), {}));
}

void printOut(std::string_view text) {
    std::cout << text;
}

void printProblems(const Problems& problems) {
    for (const Problem& problem : problems) {
        std::cerr << terminalLine(problem);
    }
}

void warnOf(const std::vector<Finding>& findings, const Place& place) {
    for (const Finding& finding : findings) {
        printProblems({warningAt(place, finding.text)});
    }
}

Json errorJson(const Problems& problems) {
    std::vector<Text> errors;
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::Error) {
            errors.push_back(problem.describe());
        }
    }
    return Json::object().add("error", Text::join(errors, "\n").render());
}

int refuse(const Options& options, const Problems& problems) {
    printProblems(problems);
    if (options.json) {
        printOut(errorJson(problems).dump());
    }
    return badInput;
}

} // namespace loadline::cli
