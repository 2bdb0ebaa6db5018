#include "engine/fleet/site_settings.h"

#include "engine/core/numbers.h"

namespace loadline {
namespace {

using S = SiteSettings;

void addGrid(Schema<S>& s) {
    const Text unset = phrase("not set");
    const Text kept = phrase("Kept from OpenG2G; Loadline does not read this folder.");
    s.beginGroup(phrase("OpenG2G folders"));
    s.add("ieee_case_dir", &S::feederFolder, phrase("Feeder"))
        .orElse(unset)
        .explained(phrase("The folder of the feeder's OpenDSS files."));
    s.add("data_dir", &S::cacheFolder, phrase("Cache")).orElse(unset).explained(kept);
    s.add("mlenergy_data_dir", &S::mlEnergyFolder, phrase("ML.ENERGY"))
        .orElse(unset)
        .explained(kept);
    s.beginGroup(phrase("OpenG2G grid"));
    s.add("dc_bus", &S::bus, phrase("Bus"))
        .orElse(unset)
        .explained(phrase("The feeder bus that the site hangs on."));
    s.add("v_min", &S::lowestVoltage, phrase("Lowest voltage"))
        .range(0, 2)
        .shownIn(phrase("pu"))
        .orElse(unset)
        .explained(phrase("The lower voltage limit."));
    s.add("v_max", &S::highestVoltage, phrase("Highest voltage"))
        .range(0, 2)
        .shownIn(phrase("pu"))
        .orElse(unset)
        .explained(phrase("The upper voltage limit."));
    const Text tap = phrase("The regulator's first tap step on this phase.");
    s.add("tap_a", &S::tapA, phrase("Tap A")).range(-32, 32).orElse(unset).explained(tap);
    s.add("tap_b", &S::tapB, phrase("Tap B")).range(-32, 32).orElse(unset).explained(tap);
    s.add("tap_c", &S::tapC, phrase("Tap C")).range(-32, 32).orElse(unset).explained(tap);
    s.add("base_kw_per_phase", &S::baseLoadKw, phrase("Base load"))
        .shownIn(phrase("kW"))
        .orElse(unset)
        .explained(phrase("The site's other load, on each phase."));
    s.add("noise_frac", &S::powerNoise, phrase("Power noise"))
        .range(0, 1)
        .shownIn("%", 100)
        .orElse(unset)
        .explained(phrase("The standard deviation of a server's power."));
}

void addTrace(Schema<S>& s) {
    const Text second = phrase("s");
    const Text watt = phrase("W");
    const Text plateau = phrase("Each plateau's length is drawn evenly from its range.");
    const Text dip = phrase("Each dip's depth and length are drawn evenly from their ranges.");
    s.beginGroup(phrase("OpenG2G training trace"));
    s.add("trace_duration_s", &S::traceSeconds, phrase("Duration"))
        .range(1e-3, 1e9)
        .shownIn(second)
        .explained(phrase("The length of the trace, which then repeats."));
    s.add("trace_dt_s", &S::traceStep, phrase("Time step"))
        .range(1e-6, 1e6)
        .shownIn(second)
        .explained(phrase("The time between samples."));
    s.add("trace_seed", &S::traceSeed, phrase("Seed"))
        .range(0, 2147483647)
        .explained(phrase("The same seed gives the same trace."));
    s.add("trace_p_hi", &S::highWatts, phrase("High power"))
        .shownIn(watt)
        .explained(phrase("One GPU's power while it computes."));
    s.add("trace_p_lo", &S::lowWatts, phrase("Low power"))
        .shownIn(watt)
        .explained(phrase("One GPU's power between bursts."));
    s.add("trace_sigma_hi", &S::highNoise, phrase("High noise"))
        .shownIn(watt)
        .explained(phrase("The standard deviation on the high plateau."));
    s.add("trace_sigma_lo", &S::lowNoise, phrase("Low noise"))
        .shownIn(watt)
        .explained(phrase("The standard deviation on the low plateau."));
    s.add("trace_seg_hi_min", &S::shortestHigh, phrase("High, from"))
        .shownIn(second)
        .explained(plateau);
    s.add("trace_seg_hi_max", &S::longestHigh, phrase("High, to"))
        .shownIn(second)
        .explained(plateau);
    s.add("trace_seg_lo_min", &S::shortestLow, phrase("Low, from"))
        .shownIn(second)
        .explained(plateau);
    s.add("trace_seg_lo_max", &S::longestLow, phrase("Low, to")).shownIn(second).explained(plateau);
    s.add("trace_smooth_window_s", &S::smoothing, phrase("Smoothing"))
        .shownIn(second)
        .explained(phrase("The width of the moving average."));
    s.add("trace_dip_prob_per_sec", &S::dipsPerSecond, phrase("Dips"))
        .shownIn(phrase("/s"))
        .explained(phrase("How often the power dips."));
    s.add("trace_dip_depth_min", &S::shallowestDip, phrase("Depth, from"))
        .shownIn(watt)
        .explained(dip);
    s.add("trace_dip_depth_max", &S::deepestDip, phrase("Depth, to")).shownIn(watt).explained(dip);
    s.add("trace_dip_dur_min", &S::shortestDip, phrase("Dip, from")).shownIn(second).explained(dip);
    s.add("trace_dip_dur_max", &S::longestDip, phrase("Dip, to")).shownIn(second).explained(dip);
    s.add("trace_ramp_s", &S::rampSeconds, phrase("Ramp"))
        .shownIn(second)
        .explained(phrase("The time that the job takes to reach full power."));
    s.add("trace_ramp_from", &S::rampFromWatts, phrase("Ramp from"))
        .shownIn(watt)
        .explained(phrase("One GPU's power when the job starts."));
}

} // namespace

const Schema<SiteSettings>& siteSettingsSchema() {
    static const Schema<S> schema = [] {
        Schema<S> s;
        addGrid(s);
        addTrace(s);
        return s;
    }();
    return schema;
}

Problems checkSite(const SiteSettings& site) {
    Problems problems;
    const auto ordered = [&](const char* key, double low, double high) {
        if (low > high) {
            problems.push_back(fieldError(
                key, phrase("The range runs backwards, from %1 to %2.", plain(low), plain(high)),
                phrase("Put the smaller value first.")));
        }
    };
    ordered("v_min", site.lowestVoltage.value_or(0), site.highestVoltage.value_or(2));
    ordered("trace_seg_hi_min", site.shortestHigh, site.longestHigh);
    ordered("trace_seg_lo_min", site.shortestLow, site.longestLow);
    ordered("trace_dip_depth_min", site.shallowestDip, site.deepestDip);
    ordered("trace_dip_dur_min", site.shortestDip, site.longestDip);
    return problems;
}

} // namespace loadline
