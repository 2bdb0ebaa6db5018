#pragma once

#include "engine/sheet/sheet.h"
#include "engine/training/plan.h"

namespace loadline::training {

template <class Whole>
struct Part {
    /// The part's key in JSON.
    const char* key;
    Text label;
    double Whole::* member;
};

const std::vector<Part<StepTime>>& timeParts();
const std::vector<Part<StageMemory>>& memoryParts();

double tokensPerGpuSecond(const Setup& setup, double stepSeconds);
/// Returns the MFU: model FLOP/s over the 16-bit peak.
double utilisationOf(const Setup& setup, double stepSeconds);
/// Returns text such as "8 × H100".
Text hardwareOf(const Setup& setup);

/// Says whether the job fits and by how much, and if not, what takes the most memory.
Finding memoryVerdict(const Setup& setup, const Prediction& prediction, const Predictor& predictor);
std::vector<Text> assumptionsOf(const Setup& setup, const Tuned& tuned);

Text lengthAssumption(const Batch& batch);
Text overheadAssumption(const Course& course);

/// Returns text such as "3 epochs of 52,000 examples (1,221 steps)" or "1.00B tokens".
Text workOf(const Setup& setup, double tokens);
/// Itemises the whole job's time, if it has a course.
void addWallTime(Section& section, const Setup& setup, const Prediction& prediction);
/// Itemises a node's memory, if the job offloads anything or states how much there is.
void addHostMemory(Section& section, const Setup& setup, const HostMemory& host);

/// Shows memory by stage and time by part.
Section breakdownSection(const Setup& setup, const Layout& layout, const Tuned& tuned);
/// Rows get a button if there is a `job` to change.
Section remedySection(const std::vector<Remedy>& remedies, const std::optional<ItemId>& job);
/// Adds Megatron's command or, if there is none, the reason and the flags that exist. Adds nothing
/// for another framework or a layout that does not fit.
void addLaunch(Section& section, const Setup& setup, const Prediction& prediction, double tokens);
Section layoutSection(const Setup& setup, const Search& found, const Predictor& predictor,
                      const std::optional<Prediction>& own, const std::optional<ItemId>& job);

/// Compares full training, LoRA and QLoRA, each with the largest micro batch that fits.
Table methodTable(const Plan& plan, const Tuner& tuner, const Monitor& monitor);

Text pairVerdict(const Comparison& comparison, double tokens);
Section countSection(const Plan& plan, const Comparison& comparison);
Section hardwareSection(const Plan& plan, const Comparison& comparison);

} // namespace loadline::training
