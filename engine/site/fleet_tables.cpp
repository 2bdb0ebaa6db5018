#include "engine/site/fleet_tables.h"

#include "engine/core/names.h"
#include "engine/fitting/logistic.h"

#include <cmath>

namespace loadline {
namespace {

using kernel::ticksPerSecond;

/// The kernel holds a trace's start as a float, which counts exactly up to here.
constexpr int mostRippleSamples = 1 << 24;

float single(double value) {
    return static_cast<float>(value);
}

/// The table's own curve, whose values are `scale` times ours, or else one fitted to the points.
Logistic curveOf(const SiteModel& model, std::vector<double> OperatingTable::* given, double scale,
                 double SitePoint::* quantity) {
    if (model.table && !(*model.table.*given).empty()) {
        const std::vector<double>& curve = *model.table.*given;
        return {curve[0] / scale, curve[1], curve[2], curve[3] / scale};
    }
    std::vector<double> x;
    std::vector<double> y;
    for (const SitePoint& point : model.points) {
        x.push_back(std::log2(point.batch));
        y.push_back(point.*quantity);
    }
    return fitLogistic(x, y);
}

void fitCurves(kernel::Model& compiled, const SiteModel& model) {
    const auto over = [](const Logistic& curve, double unit) {
        return kernel::Sigmoid{single(unit > 0 ? curve.height / unit : 0), single(curve.middle),
                               single(curve.steepness)};
    };
    const Logistic throughput =
        curveOf(model, &OperatingTable::throughputCurve, 1, &SitePoint::tokensPerSecond);
    compiled.power = over(curveOf(model, &OperatingTable::powerCurve, 1, &SitePoint::watts), 1e3);
    compiled.latency =
        over(curveOf(model, &OperatingTable::latencyCurve, 1e3, &SitePoint::latency), 1);
    compiled.throughput = over(throughput, throughput.at(compiled.largest));
}

/// Lays traces end to end as deviations from their means, each repeated to one length.
class Ripples {
public:
    explicit Ripples(const std::vector<SiteModel>& models) {
        for (const SiteModel& model : models) {
            for (const SitePoint& point : model.points) {
                if (point.trace.values && m_starts.emplace(point.trace.values.get(), 0).second) {
                    m_ticks = std::max(m_ticks, countOf(*point.trace.values));
                }
            }
        }
        m_ticks = std::min(m_ticks, mostRippleSamples / (countOf(m_starts) + 1) - ticksPerSecond);
        for (auto& [values, start] : m_starts) {
            start = countOf(m_samples);
            double sum = 0;
            for (int tick = 0; tick < m_ticks; ++tick) {
                sum += (*values)[tick % countOf(*values)];
            }
            for (int tick = 0; tick < m_ticks + ticksPerSecond; ++tick) {
                const double watts = (*values)[tick % m_ticks % countOf(*values)];
                m_samples.push_back(single(sum > 0 ? watts * m_ticks / sum - 1 : 0));
            }
        }
    }

    float startOf(const PowerSamples& trace) const {
        return single(trace.values ? m_starts.at(trace.values.get()) : 0);
    }

    void moveInto(HostProgram& host) {
        host.root.fleet.rippleTicks = m_ticks;
        host.keep(host.root.fleet.ripples, std::move(m_samples));
    }

private:
    std::map<const std::vector<float>*, int> m_starts;
    std::vector<float> m_samples;
    int m_ticks = 1;
};

std::vector<kernel::Activity> activityOf(const ResolvedSite& scenario, double scale) {
    const Site& site = scenario.site();
    const std::size_t models = scenario.models.size();
    std::vector<kernel::Activity> activity(models * site.seconds);
    const double variance = std::expm1(site.latencySigma * site.latencySigma);
    for (std::size_t i = 0; i < models; ++i) {
        const SiteModel& model = scenario.models[i];
        const std::vector<double> shares = replicaShares(site.ramps, model.label, site.seconds);
        for (std::size_t second = 0; second < shares.size(); ++second) {
            const double replicas =
                std::nearbyint(std::nearbyint(model.replicas * scale) * shares[second]);
            // The mean of n lognormals, as the lognormal of the same mean and variance (Fenton).
            activity[second * models + i] = {
                static_cast<int>(replicas) * model.gpusPerReplica,
                single(std::sqrt(std::log1p(variance / std::max(1.0, replicas))))};
        }
    }
    return activity;
}

} // namespace

void compileFleet(HostProgram& host, const ResolvedSite& scenario, const TrialRequest& request) {
    const Site& site = scenario.site();
    kernel::Fleet& fleet = host.root.fleet;
    host.keep(fleet.activity, activityOf(scenario, request.scale));
    Ripples ripples(scenario.models);
    std::vector<kernel::Model> models;
    std::vector<kernel::Setting> settings;
    int servers = 0;
    for (const SiteModel& model : scenario.models) {
        kernel::Model compiled{.firstSetting = countOf(settings),
                               .endSetting = countOf(settings) + countOf(model.points),
                               .gpusPerReplica = model.gpusPerReplica,
                               .gpusPerServer = model.gpusPerServer,
                               .firstPhase = servers % kernel::phases,
                               .hasTrace = model.points.front().trace.values != nullptr,
                               .deadline = single(model.deadline),
                               .powerSpread = single(model.powerSpread),
                               .initial = single(std::log2(model.batch)),
                               .smallest = single(std::log2(model.points.front().batch)),
                               .largest = single(std::log2(model.points.back().batch))};
        if (model.mostWattsPerGpu) {
            compiled.mostKwPerGpu = single(*model.mostWattsPerGpu / 1e3);
        }
        if (request.controller == Controller::Ofo) {
            fitCurves(compiled, model);
        }
        double below = 0;
        for (const SitePoint& point : model.points) {
            settings.push_back(
                {single(point.batch), single(below > 0 ? std::log2((below + point.batch) / 2) : -1),
                 single(point.watts / model.gpusPerReplica / 1e3), single(point.latency),
                 single(point.tokensPerSecond), ripples.startOf(point.trace)});
            below = point.batch;
        }
        servers +=
            (fleet.activity[countOf(models)].gpus + model.gpusPerServer - 1) / model.gpusPerServer;
        models.push_back(compiled);
    }
    host.keep(fleet.models, std::move(models));
    host.keep(fleet.settings, std::move(settings));
    ripples.moveInto(host);
    fleet.amplitudeSpread = single(site.amplitudeSpread);
    fleet.noise = single(site.noise);
    if (const SiteTraining& job = site.training; job.gpus > 0) {
        fleet.trainingTicks =
            static_cast<int>(std::round((job.end - job.start) * ticksPerSecond)) + 1;
        fleet.trainingSamples = scenario.trainingTrace
                                    ? countOf(*scenario.trainingTrace->samples.values)
                                    : ticksOf(site.trace);
    }
}

} // namespace loadline
