#include "engine/site/formats/openg2g_site.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/feeder/formats/dss.h"
#include "engine/io/json_fields.h"
#include "engine/site/site_edits.h"

#include <filesystem>

namespace loadline {
namespace {

namespace fs = std::filesystem;

void readTrace(const JsonView& trace, Site& site, Problems& problems) {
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
        readField(trace[key], siteSchema(), "trace_" + lowered(key), site, problems);
    }
    for (const std::string name : {"seg_hi", "seg_lo", "dip_depth", "dip_dur"}) {
        const JsonView range = trace[known.emplace_back(name + "_range")];
        if (const std::vector<JsonView> ends = range.items(); ends.size() == 2) {
            readField(ends[0], siteSchema(), "trace_" + name + "_min", site, problems);
            readField(ends[1], siteSchema(), "trace_" + name + "_max", site, problems);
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
std::optional<fs::path> findFolder(const std::string& folder, const std::string& configFile) {
    std::error_code ignored;
    for (fs::path base = fs::absolute(configFile, ignored); base.has_relative_path();) {
        base = base.parent_path();
        if (fs::is_directory(base / folder, ignored)) {
            return (base / folder).lexically_normal();
        }
    }
    return fs::is_directory(folder, ignored) ? std::optional(folder) : std::nullopt;
}

/// A feeder that cannot be read must not keep the fleet from opening, so its errors are warnings.
Feeder feederOf(const JsonView& folder, Project& project, Problems& problems) {
    if (trimmed(folder.text()).empty()) {
        return builtInFeeder();
    }
    const std::optional<fs::path> path = findFolder(folder.text(), folder.place().file);
    const Result<Feeder> feeder =
        path ? mainDssFile(path->string()).and_then([&](const TextFile& file) {
            return readDss(file, OtherFiles::Followed, problems);
        })
             : failure(errorAt(folder.place(),
                               phrase("The folder “%1” was not found.", folder.text())));
    if (feeder) {
        return project.list<Feeder>().emplace_back(*feeder);
    }
    const Problem& why = feeder.error().front();
    problems.push_back(
        warningAt(why.place, why.message,
                  sentences({why.fix, phrase("The site uses the built-in IEEE 13-node feeder.")})));
    return builtInFeeder();
}

/// The config names the phases of the first regulator bank.
std::string tapsOf(const JsonView& taps, Problems& problems) {
    std::vector<Text> settings;
    for (const std::string phase : {"a", "b", "c"}) {
        if (const std::optional<Value> step = readValue(
                taps[phase],
                {.type = FieldType::Integer, .minimum = -mostTapSteps, .maximum = mostTapSteps},
                problems)) {
            settings.emplace_back("reg1" + phase + "=" + plain(std::get<double>(*step)));
        }
    }
    return Text::join(settings, ", ").render();
}

} // namespace

void readOpenG2gSite(const JsonView& config, const std::string& fleet, Project& project,
                     Problems& problems) {
    if (!config
             .firstOf({"ieee_case_dir", "data_dir", "mlenergy_data_dir", "dc_bus", "v_min", "v_max",
                       "initial_taps", "augmentation", "training_trace_params"})
             .given()) {
        return;
    }
    Site site{.name = fleet + " site", .fleet = fleet};
    connectSite(site, feederOf(config["ieee_case_dir"], project, problems));
    const auto read = [&](const JsonView& json, std::string_view key) {
        readField(json, siteSchema(), key, site, problems);
    };
    for (const char* key : {"ieee_case_dir", "data_dir", "mlenergy_data_dir", "v_min", "v_max"}) {
        read(config[key], key);
    }
    read(config["dc_bus"], "bus");
    for (const char* key : {"base_kw_per_phase", "noise_frac"}) {
        read(config["augmentation"][key], key);
    }
    site.taps = tapsOf(config["initial_taps"], problems);
    readTrace(config["training_trace_params"], site, problems);
    if (!hasErrors(problems)) {
        append(problems, within(config.place(), checkSite(site)));
    }
    project.list<Site>().push_back(site);
}

} // namespace loadline
