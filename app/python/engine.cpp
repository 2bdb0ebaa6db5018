#include "app/cli/capture.h"
#include "app/cli/command_line.h"
#include "app/python/objects.h"
#include "engine/core/resources.h"
#include "engine/workbench/areas.h"

#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <future>

namespace loadline::python {
namespace {

namespace nb = nanobind;

/// Paths need not be UTF-8, so arguments and messages cross over as bytes.
std::vector<std::string> wordsOf(const std::vector<nb::bytes>& arguments) {
    std::vector<std::string> words;
    words.reserve(arguments.size());
    for (const nb::bytes& argument : arguments) {
        words.emplace_back(argument.c_str(), argument.size());
    }
    return words;
}

nb::bytes bytesOf(const std::string& text) {
    return nb::bytes(text.data(), text.size());
}

/// Only the calling thread can run Python's signal handlers, so the work is done on another. If a
/// handler raises, as that of Ctrl+C does, the work is stopped and waited for.
int runInterruptibly(const std::function<int()>& work, std::stop_source& stop) {
    const nb::gil_scoped_release others;
    std::future<int> status = std::async(std::launch::async, work);
    while (status.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        const nb::gil_scoped_acquire own;
        if (PyErr_CheckSignals() != 0) {
            stop.request_stop();
            throw nb::python_error();
        }
    }
    return status.get();
}

nb::tuple run(const std::vector<nb::bytes>& arguments, std::string input, bool isQuick) {
    std::stop_source stop;
    cli::Capture capture{std::move(input), stop.get_token()};
    const auto work = [&capture, words = wordsOf(arguments)] {
        const cli::Redirection redirection(capture);
        return cli::runForJson(builtInRegistry(), words);
    };
    int status = 0;
    if (isQuick) {
        const nb::gil_scoped_release others;
        status = work();
    } else {
        status = runInterruptibly(work, stop);
    }
    nb::list messages;
    for (const Problem& problem : capture.problems) {
        messages.append(bytesOf(problem.describe().render()));
    }
    return nb::make_tuple(status, objectOf(capture.output), messages);
}

int runInTerminal(const std::vector<nb::bytes>& arguments) {
    std::vector<std::string> words = wordsOf(arguments);
    std::vector<char*> pointers;
    pointers.reserve(words.size());
    for (std::string& word : words) {
        pointers.push_back(word.data());
    }
    const nb::gil_scoped_release others;
    return cli::runCommandLine(builtInRegistry(), static_cast<int>(words.size()), pointers.data());
}

} // namespace
} // namespace loadline::python

// NOLINTNEXTLINE(performance-unnecessary-value-param): The macro declares the parameter.
NB_MODULE(_engine, module) {
    module.def("run", loadline::python::run);
    module.def("run_in_terminal", loadline::python::runInTerminal);
    module.attr("version") = std::string(loadline::programVersion());
}
