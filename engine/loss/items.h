#pragma once

#include "engine/core/schema.h"
#include "engine/core/shared_numbers.h"

namespace loadline::loss {

enum class SeriesKind { Train, Validation, Other };

std::string keyOf(SeriesKind kind);

/// One named series of a log. Its steps rise, and its values may be NaN.
struct LoggedSeries {
    std::string name;
    SeriesKind kind = SeriesKind::Other;
    SharedNumbers steps;
    SharedNumbers values;

    bool operator==(const LoggedSeries&) const = default;
};

// Readers give these series fixed names, whatever the log calls them.
inline constexpr std::string_view rateSeries = "learning_rate";
inline constexpr std::string_view clockSeries = "elapsed_s";
inline constexpr std::string_view tokenSeries = "tokens";

struct GpuTime {
    std::string gpu;
    double seconds = 0;

    bool operator==(const GpuTime&) const = default;
};

enum class Decay { Constant, Cosine, Linear };

/// The learning-rate schedule beyond the logged steps. Fields that are not given are inferred from
/// the log.
struct RatePlan {
    std::optional<double> totalSteps;
    std::optional<Decay> decay;
    std::optional<double> warmUpSteps;
    std::optional<double> decayStart;
    std::optional<double> decayEnd;
    std::optional<double> finalShare;

    bool operator==(const RatePlan&) const = default;
};

enum class Rule { Tolerance, Tutel, MegatronExact, MegatronApproximate };

struct Check {
    Rule rule = Rule::Tolerance;
    double absolute = 1e-3;
    double relative = 0;

    bool operator==(const Check&) const = default;
};

enum class Measure { Step, Tokens, Time, GpuHours, Money };
enum class Shown { Automatic, Train, Validation };

/// A model's size, its tokens, and the loss that it ended at.
struct ScalingPoint {
    double parameters = 0;
    double tokens = 0;
    double loss = 0;

    bool operator==(const ScalingPoint&) const = default;
};

const Schema<LoggedSeries>& loggedSeriesSchema();
const Schema<GpuTime>& gpuTimeSchema();
const Schema<Check>& checkSchema();
const Schema<ScalingPoint>& scalingPointSchema();

} // namespace loadline::loss

namespace loadline {

struct LossRun {
    std::string name;
    /// The series to use as the run's loss, if not the usual one.
    std::string lossSeries;
    std::optional<int> gpus;
    /// The log has no step numbers, so epochs stand in for them.
    bool countsEpochs = false;
    std::optional<double> tokensPerStep;
    std::optional<double> stepSeconds;
    std::optional<double> parameters;
    /// The run's settings as text, such as "dtype=float32; top=1".
    std::string settings;
    loss::RatePlan plan;
    bool isReference = false;
    std::string source;
    bool isFollowed = false;
    std::vector<loss::LoggedSeries> series;
    std::vector<loss::GpuTime> gpuTimes;

    bool operator==(const LossRun&) const = default;
};

/// Runs that are drawn and judged together.
struct LossSet {
    std::string name;
    loss::Shown shown = loss::Shown::Automatic;
    loss::Measure measure = loss::Measure::Step;
    double smoothing = 0.6;
    bool isLogX = false;
    bool isLogY = false;
    std::optional<double> target;
    std::string allocation;
    std::string filter;
    std::string colourBy;
    bool groupsRepeats = false;
    std::string baseline;
    loss::Check check;
    std::vector<LossRun> runs;

    bool operator==(const LossSet&) const = default;
};

struct ScalingLaw {
    std::string name;
    double budget = 1e21;
    /// If there are no points, the published law is used.
    std::vector<loss::ScalingPoint> points;

    bool operator==(const ScalingLaw&) const = default;
};

const Schema<LossRun>& lossRunSchema();
const Schema<LossSet>& lossSetSchema();
const Schema<ScalingLaw>& scalingLawSchema();

template <>
const Kind* kindOf<LossSet>();
template <>
const Kind* kindOf<LossRun>();
template <>
const Kind* kindOf<ScalingLaw>();

} // namespace loadline
