#include "tests/support/sites.h"

#include "engine/core/resources.h"
#include "engine/ensemble/cpu_device.h"
#include "engine/feeder/formats/dss.h"

namespace loadline::test {
namespace {

Scenario runnable(const Project& project) {
    Scenario scenario = scenarioOf(project, 0);
    if (!scenario.canRun()) {
        throw std::runtime_error(described(scenario.problems()).toStdString());
    }
    return scenario;
}

} // namespace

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
    for (OperatingTable& table : site.tables) {
        table.floorMs = table.stallShare = table.steadyMs = table.steadySigma = table.stallMs =
            table.stallSigma = {};
    }
    site.trials = 4;
    return project;
}

Project variedSite(int seconds) {
    Project project = exampleProject("reference-hour");
    Site& site = project.list<Site>().front();
    const double squeeze = 1.0 * seconds / site.seconds;
    site.seconds = seconds;
    site.training.start *= squeeze;
    site.training.end *= squeeze;
    site.trace.rampSeconds *= squeeze;
    site.trace.seconds = seconds;
    for (Ramp& ramp : site.ramps) {
        ramp.start *= squeeze;
        ramp.end *= squeeze;
    }
    site.tapChanges = {{"Taps", 0.8 * seconds, "reg1a=12, reg1c=13"}};
    site.powerCap = 4.5e6;
    site.variations = {.startSpread = 0.1 * seconds};
    site.tuning.probeSeconds = (seconds + 1) / 2;
    PowerTrace trace{"Trace", project.list<Fleet>().front().deployments.front().name, {}, 1};
    trace.samples.values = std::make_shared<const std::vector<float>>(
        generateTrace({.seconds = 7, .highWatts = 660, .rampSeconds = 0}));
    project.list<PowerTrace>() = {trace};
    return project;
}

std::vector<TrialResult> trialsOf(const ResolvedSite& scenario, const TrialRequest& request) {
    ensemble::CpuDevice cpu;
    return runTrials(cpu, scenario, request).value();
}

SiteAnswer studyOf(const Project& project) {
    ensemble::CpuDevice cpu;
    Cache cache;
    return simulate(runnable(project), cpu, cache).value();
}

TrialResult trialOf(const Project& project, Controller controller, int trial) {
    return trialsOf(runnable(project), {controller, {trial}, trial + 1}).front();
}

} // namespace loadline::test
