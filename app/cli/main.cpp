#include "app/cli/command_line.h"
#include "engine/workbench/areas.h"

int main(int argc, char** argv) {
    return loadline::cli::runCommandLine(loadline::builtInRegistry(), argc, argv);
}
