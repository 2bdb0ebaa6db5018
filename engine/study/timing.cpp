#include "engine/study/timing.h"

#include "engine/training/checkpoint_size.h"
#include "engine/training/wall_time.h"

namespace loadline::study {

Timing timingOf(const training::Setup& setup, const training::Prediction& prediction,
                double tokens) {
    return {training::wallTimeOf(setup, prediction, tokens).total, prediction.stepSeconds.value,
            training::checkpointBytes(setup)};
}

Timing timingOf(const rl::Setup& setup, const rl::StepTime& step) {
    // verl saves the whole actor in 32 bits, and Adam's moments for what it trains.
    const rl::Sizes sizes = rl::sizesOf(setup.model, setup.settings.loraRank);
    return {step.total() * setup.settings.steps, step.total().value,
            4 * sizes.parameters +
                (setup.settings.isLora() ? 12 * sizes.adapters : 8 * sizes.parameters)};
}

} // namespace loadline::study
