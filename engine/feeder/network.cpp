#include "engine/feeder/network.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <cmath>

namespace loadline {
namespace {

Result<TapChanger> findChanger(const Network& network, const std::string& name) {
    std::vector<Text> names;
    for (const Regulator& regulator : network.regulators) {
        const std::string& transformer = network.transformers[regulator.transformer].name;
        if (regulator.name == name || transformer == name) {
            return TapChanger{regulator.transformer, regulator.winding};
        }
        names.emplace_back(transformer);
    }
    if (const Transformer* transformer = findNamed(network.transformers, name)) {
        return TapChanger{static_cast<int>(transformer - network.transformers.data())};
    }
    return failure(errorAt({}, phrase("The feeder has no transformer or regulator “%1”.", name),
                           names.empty() ? phrase("Leave the tap out.")
                                         : phrase("Use one of: %1.", Text::join(names, ", "))));
}

} // namespace

int Terminal::node(int conductor, int phases) const {
    if (conductor < countOf(nodes)) {
        return nodes[conductor];
    }
    return conductor < phases ? conductor + 1 : 0;
}

Result<std::vector<TapSetting>> parseTaps(const Network& network, std::string_view text) {
    const std::vector<std::string> words = wordsOf(replaced(lowered(text), "=", " "));
    std::vector<TapSetting> taps;
    for (std::size_t i = 0; i < words.size(); i += 2) {
        const std::optional<double> step =
            i + 1 < words.size() ? parseNumber(words[i + 1]) : std::nullopt;
        if (!step || *step != std::floor(*step) || std::abs(*step) > 2 * mostTapSteps) {
            return failure(
                errorAt({}, phrase("“%1” is not given a whole step from −16 to 16.", words[i]),
                        phrase("Write each tap as NAME=STEP, such as reg1a=10.")));
        }
        const Result<TapChanger> changer = findChanger(network, words[i]);
        if (!changer) {
            return failure(changer.error());
        }
        taps.push_back(
            {*changer, static_cast<int>(*step), windingOf(network, *changer).tapCount / 2});
    }
    return taps;
}

const Winding& windingOf(const Network& network, const TapChanger& changer) {
    return network.transformers.at(changer.transformer).windings.at(changer.winding);
}

double& tapOf(Network& network, const TapChanger& changer) {
    return network.transformers.at(changer.transformer).windings.at(changer.winding).tap;
}

int bankOf(const Network& network, const CapacitorControl& control) {
    const auto found = std::ranges::find_if(network.loads, [&](const Load& load) {
        return load.isCapacitor && load.name == control.capacitor;
    });
    return found == network.loads.end() ? -1 : static_cast<int>(found - network.loads.begin());
}

void adoptSettings(Network& network, const Network& settled) {
    network.transformers = settled.transformers;
    network.capacitorControls = settled.capacitorControls;
    for (const CapacitorControl& control : network.capacitorControls) {
        network.loads[bankOf(network, control)].kva = {0, -control.stepKvar * control.stepsIn};
    }
}

void fixTaps(Network& network, const std::vector<TapSetting>& taps) {
    for (const TapSetting& tap : taps) {
        tapOf(network, tap.changer) = windingOf(network, tap.changer).ratioAt(tap.step);
        network.controlMode = ControlMode::Off;
    }
}

Text beyondRange(const std::vector<TapSetting>& taps) {
    const auto found = std::ranges::find_if(
        taps, [](const TapSetting& tap) { return std::abs(tap.step) > tap.mostSteps; });
    return found == taps.end()
               ? Text()
               : phrase("Step %1 is beyond the regulator's −%2 to %2, but is used as given.",
                        found->step, found->mostSteps);
}

} // namespace loadline
