#include "engine/rl/formats/rl_request.h"

#include "engine/catalog/formats/hf_config.h"
#include "engine/catalog/formats/request_parts.h"
#include "engine/core/names.h"
#include "engine/io/json_fields.h"
#include "engine/rl/evidence.h"
#include "engine/rl/formats/rl_tables.h"

#include <cmath>

namespace loadline {
namespace {

void readLimits(const JsonView& json, rl::Setup& setup, Problems& problems) {
    const FieldSpec spec{.type = FieldType::Real, .minimum = 1024, .maximum = 1e8};
    if (const auto capacity = readValue(json["device_capacity_mib"], spec, problems)) {
        const double change = std::get<double>(*capacity) - setup.capacityMib;
        if (std::abs(change / setup.capacityMib) > 0.02) {
            // The runs on the usual size do not vouch for this one.
            setup.gpu.name += " (" + json["device_capacity_mib"].text() + " MiB)";
            setup.gpu.memoryGib += change / 1024;
        }
        setup.capacityMib = std::get<double>(*capacity);
        setup.limitMib = std::round(setup.capacityMib * (1 - rl::usualMargin));
    }
    FieldSpec limit = spec;
    limit.maximum = setup.capacityMib;
    if (const auto margin = readValue(json["margin_limit_mib"], limit, problems)) {
        setup.limitMib = std::get<double>(*margin);
    }
}

} // namespace

Result<rl::Setup> readRlRequest(const JsonView& json, const Project& known,
                                const rl::Observations& runs, Problems& warnings) {
    std::vector<std::string> keys = rlConfigurationKeys();
    keys.emplace_back("steps");
    const auto named = readModelAndGpu(json, known.models, known.gpus, keys, warnings,
                                       {"model_id", "accelerator", RlRun().gpu});
    if (!named) {
        return failure(named.error());
    }
    rl::Setup setup = rl::setupOf(named->first, named->second, {});
    Problems problems;
    readField(json["steps"], rl::settingsSchema(), "total_training_steps", setup.settings,
              problems);
    readFields(json, rl::settingsSchema(), setup.settings, problems);
    readFields(json, rl::tagsSchema(), setup.tags, problems);
    readLimits(json, setup, problems);
    if (contains(lowered(json["adaptation"].text()), "full") && !json["lora_rank"].given()) {
        setup.settings.loraRank = 0;
    }
    if (const std::string algorithm = json["algorithm"].text();
        !algorithm.empty() && lowered(algorithm) != "grpo") {
        problems.push_back(warningAt(json["algorithm"].place(),
                                     phrase("The prediction is for GRPO, which has no critic.")));
    }
    if (!setup.settings.typicalTokens && !setup.settings.meanPrompt) {
        setup.settings.typicalTokens = rl::typicalTokensOf(setup.tags.workload, runs);
    }
    if (!hasErrors(problems)) {
        append(problems, within(json.place(), checkSettings(setup.settings)));
        append(problems, within(json.place(), settingsWarnings(setup.settings)));
    }
    if (hasErrors(problems)) {
        return failure(problems);
    }
    append(warnings, problems);
    return setup;
}

} // namespace loadline
