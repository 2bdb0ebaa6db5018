#include "engine/formats/openg2g_site.h"

#include "engine/core/names.h"
#include "engine/formats/json_fields.h"

#include <filesystem>

namespace loadline {
namespace {

namespace fs = std::filesystem;

void readTrace(const JsonView& trace, SiteSettings& site, Problems& problems) {
    std::vector<std::string> known{"duration_s",
                                   "dt_s",
                                   "seed",
                                   "P_hi",
                                   "P_lo",
                                   "sigma_hi",
                                   "sigma_lo",
                                   "smooth_window_s",
                                   "dip_prob_per_sec",
                                   "ramp_s",
                                   "ramp_from"};
    for (const std::string& key : known) {
        readField(trace[key], siteSettingsSchema(), "trace_" + lowered(key), site, problems);
    }
    for (const std::string name : {"seg_hi", "seg_lo", "dip_depth", "dip_dur"}) {
        const JsonView range = trace[known.emplace_back(name + "_range")];
        if (const std::vector<JsonView> ends = range.items(); ends.size() == 2) {
            readField(ends[0], siteSettingsSchema(), "trace_" + name + "_min", site, problems);
            readField(ends[1], siteSettingsSchema(), "trace_" + name + "_max", site, problems);
            if (ends[0].number() > ends[1].number()) {
                problems.push_back(errorAt(range.place(), phrase("The range runs backwards."),
                                           phrase("Put the smaller value first.")));
            }
        } else if (range.given()) {
            problems.push_back(errorAt(range.place(), phrase("A range belongs here."),
                                       phrase("Write it as [least, most].")));
        }
    }
    warnOfUnknownKeys(trace, known, problems);
}

/// OpenG2G takes the folder from where it is started, which is usually above the config.
bool folderExists(const std::string& folder, const std::string& configFile) {
    std::error_code ignored;
    for (fs::path base = fs::absolute(configFile, ignored); base.has_relative_path();) {
        base = base.parent_path();
        if (fs::is_directory(base / folder, ignored)) {
            return true;
        }
    }
    return fs::is_directory(folder, ignored);
}

} // namespace

SiteSettings readOpenG2gSite(const JsonView& config, Problems& problems) {
    SiteSettings site;
    const auto read = [&](const JsonView& json, std::string_view key) {
        readField(json, siteSettingsSchema(), key, site, problems);
    };
    for (const char* key :
         {"ieee_case_dir", "data_dir", "mlenergy_data_dir", "dc_bus", "v_min", "v_max"}) {
        read(config[key], key);
    }
    for (const std::string phase : {"a", "b", "c"}) {
        read(config["initial_taps"][phase], "tap_" + phase);
    }
    for (const char* key : {"base_kw_per_phase", "noise_frac"}) {
        read(config["augmentation"][key], key);
    }
    readTrace(config["training_trace_params"], site, problems);
    if (!hasErrors(problems)) {
        append(problems, within(config.place(), checkSite(site)));
    }
    if (!site.feederFolder.empty() && !folderExists(site.feederFolder, config.place().file)) {
        problems.push_back(warningAt(config["ieee_case_dir"].place(),
                                     phrase("The folder “%1” was not found.", site.feederFolder),
                                     phrase("Serving predictions do not need it.")));
    }
    return site;
}

} // namespace loadline
