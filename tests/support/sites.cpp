#include "tests/support/sites.h"

#include "engine/core/resources.h"
#include "engine/feeder/formats/dss.h"
#include "engine/site/cpu/cpu_device.h"

namespace loadline::test {

Feeder feederFrom(const std::string& script) {
    Problems warnings;
    const Result<Feeder> feeder = readDss({"test.dss", script}, OtherFiles::Refused, warnings);
    if (!feeder) {
        throw std::runtime_error(errorsOf(feeder).toStdString());
    }
    return *feeder;
}

std::string builtInScript() {
    return std::string(resource("feeders/ieee13.dss"));
}

Project quietSite(int seconds) {
    Project project = exampleProject("reference-hour");
    Site& site = project.list<Site>().front();
    site.seconds = seconds;
    site.training.gpus = 0;
    site.ramps.clear();
    site.neighbours.clear();
    site.noise = site.amplitudeSpread = site.latencySigma = 0;
    site.trials = 4;
    return project;
}

std::vector<TrialResult> trialsOf(const Scenario& scenario, const TrialRequest& request) {
    if (!scenario.canRun()) {
        throw std::runtime_error(described(scenario.problems()).toStdString());
    }
    CpuDevice cpu;
    return runTrials(cpu, scenario, request).value();
}

SiteAnswer studyOf(const Project& project) {
    CpuDevice cpu;
    return Simulator(cpu).study(scenarioOf(project, 0)).value();
}

TrialResult trialOf(const Project& project, Controller controller, int trial) {
    return trialsOf(scenarioOf(project, 0), {controller, {trial}, trial + 1}).front();
}

} // namespace loadline::test
