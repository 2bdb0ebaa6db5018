#include "engine/site/agreement.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/ensemble/agreement.h"
#include "engine/ensemble/cpu_device.h"
#include "engine/site/compile.h"
#include "engine/site/kernel/site_kernel.h"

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

/// A made-up served model on about 960 GPUs, whose power and latency rise with the batch.
SiteModel sampleModel(int gpusPerReplica) {
    SiteModel model{.label = std::to_string(gpusPerReplica),
                    .replicas = 960 / gpusPerReplica,
                    .gpusPerReplica = gpusPerReplica,
                    .batch = 128,
                    .deadline = 0.06,
                    .powerSpread = 0.05,
                    .mostWattsPerGpu = 700};
    for (int batch = 8; batch <= 512; batch *= 2) {
        const double latency = (8 + 2 * gpusPerReplica + 0.1 * batch) / 1e3;
        const double watts = gpusPerReplica * (400 + 180.0 * batch / (batch + 48));
        model.points.push_back({batch, watts, latency, batch / latency});
    }
    return model;
}

/// Makes the built-in feeder large enough for the sparse step.
std::shared_ptr<const Network> withSpurs(Network network) {
    Line spur = *std::ranges::find(network.lines, 3, &Line::phases);
    for (int i = 0; i < 40; ++i) {
        spur.from = {i < 36 ? "671" : spur.to.bus};
        spur.to = {"spur" + std::to_string(i)};
        network.lines.push_back(spur);
        network.loads.push_back(
            {.terminal = spur.to, .delta = i % 2 == 0, .kv = 4.16, .kva = {3, 1}});
    }
    return std::make_shared<const Network>(std::move(network));
}

} // namespace

ResolvedSite agreementScenario(int seconds) {
    const double length = seconds;
    ResolvedSite scenario{.feeder = builtInFeeder()};
    Site& site = scenario.settings;
    site.bus = "671";
    site.seconds = seconds;
    site.powerCap = 4.5e6;
    site.baseKw = 500;
    site.excludedBuses = "sourcebus, 650, rg60";
    site.sourcePerUnit = 1;
    site.taps = "reg1a=14, reg1b=6, reg1c=15";
    site.training = {.gpus = 2400, .start = 0.3 * length, .end = 0.55 * length};
    site.trace.seconds = length;
    site.trace.rampSeconds = 0.005 * length;
    site.variations.startSpread = 0.1 * length;
    site.tuning.probeSeconds = (seconds + 1) / 2;
    site.ramps = {{.start = 0.7 * length, .end = 0.85 * length}};
    site.tapChanges = {{.time = 0.8 * length, .taps = "reg1a=12, reg1c=13"}};
    site.neighbours = {{.bus = "675", .kwPerPhase = 10},
                       {.kind = NeighbourKind::Load, .bus = "680", .kwPerPhase = 10}};
    for (const int gpusPerReplica : {1, 2, 3, 4, 8}) {
        scenario.models.push_back(sampleModel(gpusPerReplica));
        scenario.models.back().family = countOf(scenario.models) - 1;
    }
    site.facility = {true, 20, 1.05};
    site.dataCentres = {{.bus = "632", .wiring = Wiring::Delta, .gpuCapacity = 200}};
    site.levers = {.lowestPowerLimit = 0.7, .shiftsLoad = true};
    site.batteries = {{.bus = "675", .mode = BatteryMode::ReactiveDroop, .kw = 50},
                      {.mode = BatteryMode::Smoothing, .kw = 50, .kwh = 0.2}};
    site.periods = {{.start = 0.1 * length, .end = 0.2 * length, .powerCap = 4e6}};
    SiteModel& few = scenario.models.emplace_back(sampleModel(8));
    few.replicas = 4;
    few.centre = 1;
    few.family = 4;
    for (SitePoint& point : few.points) {
        point.mixture = {1, 0.2, 2, 0.1, 3, 1};
    }
    const PowerSamples trace{std::make_shared<const std::vector<float>>(
        generateTrace({.seconds = 7, .highWatts = 660, .rampSeconds = 0}))};
    for (SitePoint& point : scenario.models.front().points) {
        point.trace = trace;
    }
    return scenario;
}

Text Agreement::describe() const {
    return phrase("Voltages differ from the CPU's by up to %1 pu, and totals by %2%.",
                  withDecimals(voltageGap, 7), withDecimals(100 * totalGap, 4));
}

Result<Agreement> measureAgreement(ensemble::Device& device, int seconds, int trials) {
    const ResolvedSite small = agreementScenario(seconds);
    ResolvedSite regulated = small;
    regulated.settings.taps.clear();
    regulated.settings.tapChanges.clear();
    ResolvedSite large = small;
    large.feeder->network = withSpurs(*small.feeder->network);
    ensemble::CpuDevice reference(0, ensemble::InstructionSet::Portable);
    Agreement agreement;
    for (const auto& [scenario, controller] : {std::pair{small, Controller::None},
                                               {small, Controller::Rule},
                                               {regulated, Controller::Ofo},
                                               {large, Controller::None}}) {
        const TrialRequest request{controller, ensemble::firstTrials(trials), trials};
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

Result<void> SiteKernel::verify(ensemble::Device& device) {
    return measureAgreement(device).and_then([&device](const Agreement& agreement) -> Result<void> {
        if (!agreement.holds()) {
            return failure(ensemble::disagreement(device, agreement.describe()));
        }
        return {};
    });
}

} // namespace loadline
