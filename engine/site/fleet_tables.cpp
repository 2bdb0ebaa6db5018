#include "engine/site/fleet_tables.h"

#include "engine/core/names.h"
#include "engine/fitting/logistic.h"
#include "engine/site/server_layout.h"

#include <cmath>
#include <numbers>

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

/// More replicas bring more servers, which leave the GPUs less of a cap that counts them.
float gpuCapKwOf(const ResolvedSite& scenario, int centre, double scale) {
    const auto cap = scenario.gpuCaps.find(centre);
    if (cap == scenario.gpuCaps.end()) {
        return kernel::noLimit;
    }
    // A request scales only the site's own fleet.
    const double growth =
        centre == 0 ? 1.0 * scenario.gpusAt(scale) / std::max(1, scenario.gpusAt(1)) - 1 : 0;
    return single((cap->second - growth * scenario.cappedServerWatts.at(centre)) / 1e3);
}

std::vector<kernel::Centre> compiledCentres(const ResolvedSite& scenario,
                                            const TrialRequest& request, const SiteGauges& gauges) {
    std::vector<kernel::Centre> centres;
    for (const DataCentre& centre : centresOf(scenario.site())) {
        const int which = countOf(centres);
        const auto own = std::ranges::equal_range(scenario.models, which, {}, &SiteModel::centre);
        centres.push_back(
            {.firstModel = static_cast<int>(own.begin() - scenario.models.begin()),
             .endModel = static_cast<int>(own.end() - scenario.models.begin()),
             .controller = centre.controller.value_or(request.controller),
             .baseKw = single(centre.baseKw),
             .pue = single(*centre.pue),
             .gpuCapKw = gpuCapKwOf(scenario, which, request.scale),
             .gauge = scenario.shiftsLoad() ? gauges.buses.at(lowered(centre.bus)) : 0});
    }
    return centres;
}

/// The value that a standard normal exceeds in this share of its draws.
double exceededBy(double share) {
    double value = 0;
    for (int halvings = 0; halvings < 40; ++halvings) {
        const double step = std::ldexp(4, -halvings);
        value += std::erfc(value / std::numbers::sqrt2) / 2 > share ? step : -step;
    }
    return value;
}

/// Gives a setting its latency's spread: that of its mixture, or else of one lognormal.
void addLatency(kernel::Setting& setting, const SitePoint& point, double sigma) {
    const LatencyMixture mixture =
        point.mixture.value_or(LatencyMixture{.steady = 1, .steadySigma = sigma});
    const auto moment = [&mixture](double order) {
        const auto of = [order](double median, double spread) {
            return std::pow(median, order) * std::exp(order * order * spread * spread / 2);
        };
        return std::lerp(of(mixture.steady, mixture.steadySigma),
                         of(mixture.stall, mixture.stallSigma), mixture.stallShare);
    };
    const double mean = mixture.floor + moment(1);
    setting.latencyVariance = single((moment(2) - moment(1) * moment(1)) / (mean * mean));
    setting.mixture = {single(mixture.floor / mean),  single(exceededBy(mixture.stallShare)),
                       single(mixture.steady / mean), single(mixture.steadySigma),
                       single(mixture.stall / mean),  single(mixture.stallSigma)};
}

void compileTraining(kernel::Fleet& fleet, const ResolvedSite& scenario) {
    const Site& site = scenario.site();
    const SiteTraining& job = site.training;
    fleet.trainingTicks = static_cast<int>(std::round((job.end - job.start) * ticksPerSecond)) + 1;
    fleet.trainingSamples = scenario.trainingTrace
                                ? countOf(*scenario.trainingTrace->samples.values)
                                : ticksOf(site.trace);
    // The job names no GPU, so its servers are those of the first served model.
    const double rated = scenario.models.empty() ? job.peakWatts : scenario.models[0].ratedWatts;
    fleet.trainingServerKw = single(job.gpus * site.facility.serverWattsFor(rated) / 1e3);
}

} // namespace

void compileFleet(HostProgram& host, const ResolvedSite& scenario, const TrialRequest& request,
                  const SiteGauges& gauges) {
    const Site& site = scenario.site();
    kernel::Fleet& fleet = host.root.fleet;
    host.keep(fleet.centres, compiledCentres(scenario, request, gauges));
    ServerLayout layout = layOutServers(scenario, request.scale);
    host.keep(fleet.gpus, std::move(layout.gpus));
    if (scenario.shiftsLoad()) {
        host.keep(fleet.room, std::move(layout.room));
        fleet.gpusPerShift = site.levers.gpusPerShift;
    }
    Ripples ripples(scenario.models);
    std::vector<kernel::Model> models;
    std::vector<kernel::Setting> settings;
    for (const SiteModel& model : scenario.models) {
        const kernel::Centre& centre = fleet.centres[model.centre];
        kernel::Model compiled{.firstSetting = countOf(settings),
                               .endSetting = countOf(settings) + countOf(model.points),
                               .gpusPerReplica = model.gpusPerReplica,
                               .gpusPerServer = model.gpusPerServer,
                               .firstPhase = layout.firstPhases[models.size()],
                               .centre = model.centre,
                               .family = model.family,
                               .hasTrace = model.points.front().trace.values != nullptr,
                               .hasMixture = model.points.front().mixture.has_value(),
                               .deadline = single(model.deadline),
                               .powerSpread = single(model.powerSpread),
                               .ratedKwPerGpu = single(model.ratedWatts / 1e3),
                               .serverKwPerGpu =
                                   single(site.facility.serverWattsFor(model.ratedWatts) / 1e3),
                               .initial = single(std::log2(model.batch)),
                               .smallest = single(std::log2(model.points.front().batch)),
                               .largest = single(std::log2(model.points.back().batch))};
        if (model.mostWattsPerGpu) {
            compiled.mostKwPerGpu = single(*model.mostWattsPerGpu / 1e3);
        }
        if (centre.controller == Controller::Ofo) {
            fitCurves(compiled, model);
        }
        double below = 0;
        for (const SitePoint& point : model.points) {
            settings.push_back(
                {single(point.batch), single(below > 0 ? std::log2((below + point.batch) / 2) : -1),
                 single(point.watts / model.gpusPerReplica / 1e3), single(point.latency),
                 single(point.tokensPerSecond), ripples.startOf(point.trace)});
            addLatency(settings.back(), point, site.latencySigma);
            below = point.batch;
        }
        models.push_back(compiled);
    }
    host.keep(fleet.models, std::move(models));
    host.keep(fleet.settings, std::move(settings));
    ripples.moveInto(host);
    fleet.amplitudeSpread = single(site.amplitudeSpread);
    fleet.noise = single(site.noise);
    if (site.training.gpus > 0) {
        compileTraining(fleet, scenario);
    }
}

} // namespace loadline
