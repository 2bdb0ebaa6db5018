#include "app/cli/command_line.h"
#include "engine/workbench/areas.h"
#include "tests/toy_area/area.h"

int main(int argc, char** argv) {
    loadline::Registry registry = loadline::builtInRegistry();
    loadline::addArchiveArea(registry);
    return loadline::cli::runCommandLine(registry, argc, argv);
}
