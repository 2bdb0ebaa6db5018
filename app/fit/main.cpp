// Refits the serving and training constants and prints their accuracy, as the tables of
// docs/accuracy.md.

#include "app/fit/serving_report.h"
#include "app/fit/training_report.h"

#include <iostream>

namespace {

using namespace loadline;

int run(const std::vector<std::string>& arguments) {
    const std::string part = arguments.size() == 3 ? arguments[2] : "";
    if (arguments.size() != 2 && part != "serving" && part != "training") {
        std::cerr << "usage: loadline-fit DATA_FOLDER CALIBRATION_FOLDER [serving|training]\n";
        return 2;
    }
    Result<void> done;
    if (part != "training") {
        done = refitServing(arguments[0], arguments[1] + "/serving.json");
    }
    if (done && part != "serving") {
        done = refitTraining(arguments[0] + "/training/runs.json", arguments[1] + "/training.json");
    }
    if (!done) {
        for (const Problem& problem : done.error()) {
            std::cerr << "error: " << problem.describe().render() << '\n';
        }
    }
    return done ? 0 : 2;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
