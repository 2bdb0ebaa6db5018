#pragma once

#include "app/cli/commands.h"
#include "engine/core/monitor.h"
#include "engine/io/json_input.h"
#include "engine/io/json_output.h"
#include "engine/io/text_file.h"
#include "engine/project/project.h"
#include "engine/sheet/sheet.h"

namespace loadline::cli {

/// Only a captured command is ever stopped. In a terminal, Ctrl+C ends the program.
std::stop_token stopToken();

/// Reads a file, or standard input for "-".
Result<TextFile> readInput(const std::string& path);

void printOut(std::string_view text);
/// To standard error.
void printProblems(const Problems& problems);

/// JSON goes to a script, so what a person must notice goes to standard error too.
void warnOf(const std::vector<Finding>& findings, const Place& place);

/// Reports bad input, also as JSON if that was asked for, and returns its exit status.
int refuse(const Options& options, const Problems& problems);

/// The same for a failure that is not the input's.
int giveUp(const Options& options, Problems problems);

/// Any file that can be imported, after printing its warnings.
Result<Project> loadProject(const Options& options, const std::string& path);

/// The index of `wanted` among `names`, or with a note the first if none is wanted.
Result<int> chooseByName(const std::vector<std::string>& names, const std::string& wanted,
                         const Place& option);

/// Shows how far a long job is while it lives, if standard error is a terminal.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    const Monitor& monitor() const { return m_monitor; }

private:
    static void show(int done, int total);

    Monitor m_monitor;
};

} // namespace loadline::cli
