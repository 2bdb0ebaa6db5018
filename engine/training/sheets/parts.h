#pragma once

#include "engine/sheet/sheet.h"
#include "engine/training/plan.h"

namespace loadline::training {

template <class Whole>
struct Part {
    /// In JSON.
    const char* key;
    Text label;
    double Whole::* member;
};

const std::vector<Part<StepTime>>& timeParts();
const std::vector<Part<StageMemory>>& memoryParts();

double tokensPerGpuSecond(const Setup& setup, double stepSeconds);
/// Model FLOPs over the 16-bit peak.
double utilisationOf(const Setup& setup, double stepSeconds);
/// "8 × H100".
Text hardwareOf(const Setup& setup);

/// Whether it fits, by how much, and if not what takes the most.
Finding memoryVerdict(const Setup& setup, const Prediction& prediction, const Predictor& predictor);
std::vector<Text> assumptionsOf(const Setup& setup, const Tuned& tuned);

/// Memory by stage and time by part.
Section breakdownSection(const Setup& setup, const Layout& layout, const Tuned& tuned);
/// Rows get a button if there is a `job` to change.
Section remedySection(const std::vector<Remedy>& remedies, const std::optional<ItemId>& job);
/// Megatron's command or, where there is none, why not and the flags that there are. Nothing for
/// another framework or a layout that does not fit.
void addLaunch(Section& section, const Setup& setup, const Prediction& prediction, double tokens);
Section layoutSection(const Setup& setup, const Search& found, const Predictor& predictor,
                      const std::optional<Prediction>& own, const std::optional<ItemId>& job);

/// Full training, LoRA and QLoRA, each with the largest micro batch that fits.
Table methodTable(const Plan& plan, const Tuner& tuner, const Monitor& monitor);

Text pairVerdict(const Comparison& comparison, double tokens);
Section countSection(const Plan& plan, const Comparison& comparison);
Section hardwareSection(const Plan& plan, const Comparison& comparison);

} // namespace loadline::training
