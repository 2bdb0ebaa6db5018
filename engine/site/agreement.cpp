#include "engine/site/agreement.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/site/compile.h"
#include "engine/site/cpu/cpu_device.h"
#include "engine/workbench/examples.h"

#include <cmath>
#include <limits>

namespace loadline {
namespace {

constexpr double noMatch = std::numeric_limits<double>::infinity();

void widen(double& gap, double other) {
    if (!(other <= gap)) {
        gap = std::isnan(other) ? noMatch : other;
    }
}

double voltageGapOf(const Site& site, const TrialResult& one, const TrialResult& other) {
    if (one.detail.size() != other.detail.size() || one.detail.empty()) {
        return noMatch;
    }
    const int bins = binsOf(site);
    double gap = 0;
    for (int at = kernel::BinLowest * bins; at < (kernel::BinHighest + 1) * bins; ++at) {
        widen(gap, std::abs(one.detail[at] - other.detail[at]));
    }
    return gap;
}

double sumOf(const std::vector<TrialResult>& trials, kernel::Metric metric) {
    double sum = 0;
    for (const TrialResult& trial : trials) {
        sum += trial.metrics.at(metric);
    }
    return sum;
}

} // namespace

Scenario agreementScenario(int seconds) {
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
    return scenarioOf(project, 0);
}

Text Agreement::describe() const {
    return phrase("Voltages differ from the CPU's by up to %1 pu, and totals by %2%.",
                  withDecimals(voltageGap, 7), withDecimals(100 * totalGap, 4));
}

Result<Agreement> measureAgreement(Device& device, int seconds, int trials) {
    Scenario scenario = agreementScenario(seconds);
    CpuDevice reference(0, usableKernels().back());
    Agreement agreement;
    for (const Controller controller : allControllers) {
        // The last runs with automatic regulators in place of the timetable.
        if (controller == allControllers.back()) {
            scenario.project.list<Site>().front().taps.clear();
            scenario.project.list<Site>().front().tapChanges.clear();
        }
        const TrialRequest request{controller, firstTrials(trials), trials};
        const std::vector<TrialResult> expected = runTrials(reference, scenario, request).value();
        const Result<std::vector<TrialResult>> actual = runTrials(device, scenario, request);
        if (!actual) {
            return failure(actual.error());
        }
        if (actual->size() != expected.size()) {
            return Agreement{noMatch, noMatch};
        }
        for (const kernel::Metric metric : {kernel::Kilojoules, kernel::Tokens}) {
            widen(agreement.totalGap,
                  std::abs(sumOf(*actual, metric) / sumOf(expected, metric) - 1));
        }
        for (int i = 0; i < trials && controller == Controller::None; ++i) {
            widen(agreement.voltageGap, voltageGapOf(scenario.site(), (*actual)[i], expected[i]));
        }
    }
    return agreement;
}

} // namespace loadline
