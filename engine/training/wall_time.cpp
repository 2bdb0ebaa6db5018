#include "engine/training/wall_time.h"

#include "engine/catalog/model_size.h"
#include "engine/training/checkpoint_size.h"

namespace loadline::training {
namespace {

// No run checks these, so the time that follows from them has a wide interval.
/// Python's imports, NCCL's set-up and the first step's warm-up.
constexpr double launchSeconds = 30;
constexpr double diskBytesPerSecond = 1e9;
constexpr double tokenisedPerSecond = 2e6;
constexpr Ratios overheadRange{0.5, 2.5};

/// Returns the sequences that these examples make.
double sequencesOf(const Batch& batch, double examples) {
    return std::ceil(examples * (batch.exampleLength() / batch.usefulLength()));
}

double stepsPerEpoch(const Setup& setup, double examples) {
    return std::ceil(sequencesOf(setup.batch, examples) / setup.batch.size);
}

double startUpOf(const Setup& setup) {
    const double weights =
        setup.method.task == Task::Pretrain ? 0 : 2 * countParameters(setup.model.shape).total();
    const double tokens = setup.course.examples.value_or(0) * setup.batch.exampleLength() *
                          setup.method.sequencesPerExample();
    // Pre-training reads data that is already tokenised.
    return launchSeconds + weights / diskBytesPerSecond +
           (weights > 0 ? tokens / tokenisedPerSecond : 0);
}

} // namespace

double stepsFor(const Setup& setup, double tokens) {
    const Course& course = setup.course;
    if (course.maxSteps) {
        return *course.maxSteps;
    }
    return course.examples ? std::ceil(course.epochs * stepsPerEpoch(setup, *course.examples))
                           : tokens / setup.tokensPerStep();
}

double tokensOf(const Setup& setup, double tokens) {
    return setup.course.isGiven() ? stepsFor(setup, tokens) * setup.tokensPerStep() : tokens;
}

WallTime wallTimeOf(const Setup& setup, const Prediction& prediction, double tokens) {
    const Course& course = setup.course;
    const double step = prediction.stepSeconds.value;
    WallTime time{stepsFor(setup, tokens)};
    time.training = time.steps * step;
    time.total = prediction.stepSeconds * time.steps;
    if (!course.isGiven()) {
        return time;
    }
    const double epoch = course.examples ? stepsPerEpoch(setup, *course.examples) : time.steps;
    const auto timesAt = [&](const std::optional<int>& interval) {
        return std::ceil(time.steps / (interval ? *interval : epoch));
    };
    time.startUp = course.startUpSeconds.value_or(startUpOf(setup));
    time.evaluation = timesAt(course.evalSteps) * sequencesOf(setup.batch, course.evalExamples) /
                      setup.batch.size * prediction.evaluationShare * step;
    time.saving = timesAt(course.saveSteps) * checkpointBytes(setup) / diskBytesPerSecond;
    time.total += prediction.stepSeconds * (time.evaluation / step);
    time.total += (course.startUpSeconds ? Ratios() : overheadRange).around(time.startUp);
    time.total += overheadRange.around(time.saving);
    return time;
}

} // namespace loadline::training
