#include "engine/site/site_parts.h"

#include "engine/fleet/fleet.h"
#include "engine/site/power_trace.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace loadline {
namespace {

FieldSpec& asTime(FieldSpec& spec) {
    return spec.range(0, mostTraceSeconds).shownIn(phrase("s"));
}

void addMixture(Schema<OperatingTable>& s) {
    using T = OperatingTable;
    s.beginGroup(phrase("Latency mixture"));
    const auto add = [&s](const char* key, std::vector<double> T::* member,
                          Text label) -> FieldSpec& {
        return s.add(key, member, std::move(label))
            .orElse(phrase("not measured"))
            .explained(phrase("At each size, one replica's latency is a floor and a steady or a "
                              "stalled lognormal. The mixture is scaled to the mean latency."));
    };
    const Text ms = phrase("ms");
    add("itl_floor_ms", &T::floorMs, phrase("Floor")).range(0, 1e6).shownIn(ms);
    add("itl_stall_share", &T::stallShare, phrase("Share of stalls")).range(0, 1);
    add("itl_steady_ms", &T::steadyMs, phrase("Steady median")).range(1e-3, 1e6).shownIn(ms);
    add("itl_steady_sigma", &T::steadySigma, phrase("Steady sigma")).range(0, 3);
    add("itl_stall_ms", &T::stallMs, phrase("Stall median")).range(1e-3, 1e6).shownIn(ms);
    add("itl_stall_sigma", &T::stallSigma, phrase("Stall sigma")).range(0, 3);
}

} // namespace

double Neighbour::kwAt(double second) const {
    const auto after =
        static_cast<std::size_t>(std::ranges::upper_bound(times, second) - times.begin());
    const double share =
        after == 0 || after == times.size()
            ? shares[after == 0 ? 0 : after - 1]
            : std::lerp(shares[after - 1], shares[after],
                        (second - times[after - 1]) / (times[after] - times[after - 1]));
    const double wave = ripple > 0 ? std::sin(2 * std::numbers::pi * second / ripplePeriod) : 0;
    return kwPerPhase * share * (1 + ripple * wave);
}

const Schema<Ramp>& rampSchema() {
    static const Schema<Ramp> schema = [] {
        Schema<Ramp> s = namedSchema<Ramp>(phrase("Its name in the project tree."));
        s.add("served_model", &Ramp::model, phrase("Served model"))
            .naming<Deployment>(Link::Label)
            .orElse(phrase("All"))
            .explained(phrase("The model whose replicas come or go."));
        asTime(s.add("start_s", &Ramp::start, phrase("From")))
            .explained(phrase("When the count starts to move."));
        asTime(s.add("end_s", &Ramp::end, phrase("To")))
            .explained(phrase("When it arrives. It then stays there."));
        s.add("share", &Ramp::share, phrase("Replicas"))
            .range(0, 10)
            .shownIn("%", 100)
            .explained(phrase("Where it ends, as a share of the fleet's configured replicas."));
        return s;
    }();
    return schema;
}

const Schema<TapChange>& tapChangeSchema() {
    static const Schema<TapChange> schema = [] {
        Schema<TapChange> s = namedSchema<TapChange>(phrase("Its name in the project tree."));
        asTime(s.add("time_s", &TapChange::time, phrase("At")))
            .explained(phrase("When the taps move."));
        s.add("taps", &TapChange::taps, phrase("Taps"))
            .orElse(phrase("none"))
            .explained(phrase("The new steps, as in reg1a=16, reg1c=17. Other taps stay."));
        return s;
    }();
    return schema;
}

const Schema<Neighbour>& neighbourSchema() {
    static const Schema<Neighbour> schema = [] {
        using N = Neighbour;
        Schema<N> s = namedSchema<N>(phrase("Its name in the project tree."));
        s.add("kind", &N::kind, phrase("Kind"))
            .oneOf({{"pv", phrase("PV plant")}, {"load", phrase("Load")}})
            .explained(phrase("A PV plant feeds power in, and a load draws it."));
        s.add("bus", &N::bus, phrase("Bus"))
            .picked()
            .orElse(phrase("None"))
            .explained(phrase("It joins every phase that this bus has."));
        s.add("kw_per_phase", &N::kwPerPhase, phrase("Size"))
            .range(0, 1e7)
            .shownIn(phrase("kW/phase"))
            .explained(phrase("Its power at a share of 1."));
        s.add("power_factor", &N::powerFactor, phrase("Power factor"))
            .range(0.1, 1)
            .explained(phrase("Reactive power flows the same way as its real power."));
        asTime(s.add("times_s", &N::times, phrase("Times")))
            .explained(phrase("The corners of its profile, in rising order."));
        s.add("shares", &N::shares, phrase("Shares"))
            .range(0, 100)
            .explained(phrase("Its share at each of those times. Straight lines join them."));
        s.add("ripple", &N::ripple, phrase("Ripple"))
            .range(0, 1)
            .shownIn("± %", 100)
            .explained(phrase("A sine wave laid over the profile."));
        s.add("ripple_period_s", &N::ripplePeriod, phrase("Ripple period"))
            .range(0.2, 1e6)
            .shownIn(phrase("s"))
            .explained(phrase("The period of that wave."));
        return s;
    }();
    return schema;
}

const Schema<OperatingTable>& operatingTableSchema() {
    static const Schema<OperatingTable> schema = [] {
        using T = OperatingTable;
        Schema<T> s = namedSchema<T>(phrase("Its name in the project tree."));
        s.add("served_model", &T::model, phrase("Served model"))
            .naming<Deployment>(Link::Label)
            .needed()
            .explained(phrase("The model whose serving curves this table replaces at this site."));
        s.add("batch_sizes", &T::batches, phrase("Batch sizes"))
            .range(1, 1e6)
            .needed()
            .explained(phrase("The sizes that the controller may choose, whatever the KV cache "
                              "holds. The configured batch must be among them."));
        s.add("power_w", &T::watts, phrase("Power"))
            .range(0, 1e7)
            .shownIn(phrase("W"))
            .needed()
            .explained(phrase("The power of one replica at each batch size, from the smallest."));
        s.add("mean_itl_ms", &T::latencyMs, phrase("Mean TPOT"))
            .range(1e-3, 1e6)
            .shownIn(phrase("ms"))
            .needed()
            .explained(phrase("The time per output token at each batch size. Throughput is the "
                              "batch size divided by this."));
        s.beginGroup(phrase("Curves for OFO"));
        const auto curve = [&s](const char* key, std::vector<double> T::* member, Text label) {
            s.add(key, member, std::move(label))
                .range(-1e9, 1e9)
                .orElse(phrase("fitted"))
                .explained(phrase("L, x0, k and b0 of b0 + L/(1 + e^(−k(log2 batch − x0))), in W, "
                                  "ms or tokens/s."));
        };
        curve("power_curve", &T::powerCurve, phrase("Power"));
        curve("itl_curve", &T::latencyCurve, phrase("TPOT"));
        curve("throughput_curve", &T::throughputCurve, phrase("Throughput"));
        addMixture(s);
        return s;
    }();
    return schema;
}

std::vector<double> replicaShares(std::vector<Ramp> ramps, const std::string& model, int seconds) {
    std::erase_if(ramps,
                  [&](const Ramp& ramp) { return !ramp.model.empty() && ramp.model != model; });
    std::ranges::stable_sort(ramps, {}, &Ramp::start);
    std::vector<double> shares(seconds, 1.0);
    for (const Ramp& ramp : ramps) {
        const int first = static_cast<int>(std::ceil(ramp.start));
        const double from = first < seconds ? shares[first] : 0;
        for (int second = first; second < seconds; ++second) {
            shares[second] =
                second >= ramp.end
                    ? ramp.share
                    : std::lerp(from, ramp.share, (second - ramp.start) / (ramp.end - ramp.start));
        }
    }
    return shares;
}

} // namespace loadline
