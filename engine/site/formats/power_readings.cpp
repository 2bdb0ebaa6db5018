#include "engine/site/formats/power_readings.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/site/power_trace.h"

#include <span>

namespace loadline {
namespace {

using Series = std::vector<PowerReading>;
using Burst = std::span<const PowerReading>;

constexpr int mostSources = 512;
/// This many usual intervals without a reading are a pause.
constexpr double intervalsInPause = 10;
constexpr double longestPauseSeconds = 600;
/// The seconds from one GPU's row to the next one's.
constexpr double slowestQuery = 0.3;

Place placeOf(const PowerReadings& readings, int line) {
    return {readings.place.file, readings.place.field, line};
}

/// Returns the gaps between readings, in rising order.
std::vector<double> gapsOf(const Series& series) {
    std::vector<double> gaps;
    for (std::size_t i = 1; i < series.size(); ++i) {
        gaps.push_back(series[i].seconds - series[i - 1].seconds);
    }
    std::ranges::sort(gaps);
    return gaps;
}

std::vector<Burst> burstsOf(const Series& series, double longestInside) {
    std::vector<Burst> bursts;
    std::size_t start = 0;
    for (std::size_t i = 1; i <= series.size(); ++i) {
        if (i == series.size() ||
            std::abs(series[i].seconds - series[i - 1].seconds) > longestInside) {
            bursts.push_back(Burst(series).subspan(start, i - start));
            start = i;
        }
    }
    return bursts;
}

struct Rounds {
    std::vector<Burst> bursts;
    std::size_t size = 1;
};

/// Bursts of readings must pass this test to count as rounds.
struct RoundTest {
    /// This is the longest gap within a burst, as a share of the wait between two.
    double inside = 0;
    /// The least share and number of bursts that have the same size.
    double alike = 0;
    int fewest = 0;
};

constexpr RoundTest clearBursts{1.0 / 3, 0.6, 2};
/// Slow queries leave only a short wait, which must then come very regularly.
constexpr RoundTest faintBursts{0.75, 0.9, 5};

/// A recorder asks its GPUs in quick turn and then waits, so most bursts have a row for each.
Rounds roundsOf(const Series& series, const RoundTest& test) {
    const std::vector<double> gaps = gapsOf(series);
    if (gaps.empty()) {
        return {};
    }
    // The waits are the longest half of the gaps with two GPUs, and fewer with more.
    for (const double share : {0.75, 0.9, 0.95, 0.985}) {
        const double wait = gaps[floorToCount(share * countOf(gaps))];
        const std::vector<Burst> bursts =
            burstsOf(series, std::min(slowestQuery, test.inside * wait));
        std::map<std::size_t, int> counts;
        for (const Burst& burst : bursts) {
            ++counts[burst.size()];
        }
        const auto [size, count] = *std::ranges::max_element(
            counts, {}, [](const auto& entry) { return entry.first * entry.second; });
        if (size > 1 && count >= test.fewest && count >= test.alike * (countOf(bursts) - 1)) {
            return {bursts, size};
        }
    }
    return {};
}

/// A recorder that is never done asking has no waits, so its rows may be of any number of GPUs.
bool isWithoutWaits(const Series& series) {
    const std::vector<double> gaps = gapsOf(series);
    return !gaps.empty() && gaps[gaps.size() / 2] <= slowestQuery;
}

/// After how many rows the watts come round again, as those of unlike GPUs do; or 1.
int roundLengthOf(const Series& series) {
    constexpr int mostGpus = 16;
    constexpr int fewestRounds = 5;
    const auto changeOver = [&series](int lag) {
        double sum = 0;
        for (int i = lag; i < countOf(series); ++i) {
            sum += std::abs(series[i].watts - series[i - lag].watts);
        }
        return sum / (countOf(series) - lag);
    };
    for (int gpus = 2; gpus <= std::min(mostGpus, countOf(series) / fewestRounds); ++gpus) {
        if (3 * changeOver(gpus) < changeOver(1)) {
            return gpus;
        }
    }
    return 1;
}

Problem severalOrOne(const PowerReadings& readings, int line, int rows) {
    return errorAt(placeOf(readings, line),
                   phrase("The rows come %1 at a time, and could be several GPUs or one.", rows),
                   phrase("Tell them apart in a column called gpu or host, or keep one row "
                          "for each time."));
}

/// Returns a reading for each whole round.
Series sumsOf(const Rounds& rounds, const PowerReadings& readings, Problems& warnings) {
    Series sums;
    std::vector<int> spare;
    for (const Burst& burst : rounds.bursts) {
        for (std::size_t i = 0; i < burst.size(); ++i) {
            if (burst.size() % rounds.size != 0) {
                spare.push_back(burst[i].line);
            } else if (i % rounds.size == 0) {
                sums.push_back(burst[i]);
            } else {
                sums.back().watts += burst[i].watts;
            }
        }
    }
    const int gpus = static_cast<int>(rounds.size);
    warnings.push_back(warningAt(
        {readings.place.file},
        phrase("No column names the GPUs, but the rows come %1 at a time, and are added up as %2.",
               gpus, gpuCount(gpus)),
        phrase("To be sure, record them with --query-gpu=timestamp,index,power.draw.")));
    if (!spare.empty()) {
        warnings.push_back(warningAt(
            placeOf(readings, spare.front()),
            phrase("Rows that are left out because their round lacks a GPU, of which this is the "
                   "first: %1.",
                   countOf(spare))));
    }
    return sums;
}

Problem notRising(const PowerReadings& readings, int line) {
    return errorAt(placeOf(readings, line), phrase("The time does not rise from the row before."),
                   phrase("Sort the rows by time. If they are of several GPUs or machines, tell "
                          "them apart in a column called gpu or host."));
}

/// A clock of whole seconds gives the same time twice now and then; a second GPU does so always.
Result<void> checkRises(const Series& series, const PowerReadings& readings, Problems& warnings) {
    std::vector<int> repeats;
    for (std::size_t i = 1; i < series.size(); ++i) {
        if (series[i].seconds < series[i - 1].seconds) {
            return failure(notRising(readings, series[i].line));
        }
        if (series[i].seconds == series[i - 1].seconds) {
            repeats.push_back(series[i].line);
        }
    }
    if (repeats.size() * 10 > series.size()) {
        return failure(notRising(readings, repeats.front()));
    }
    if (!repeats.empty()) {
        warnings.push_back(warningAt(
            placeOf(readings, repeats.front()),
            phrase("Rows that repeat a time and are averaged, of which this is the first: %1.",
                   countOf(repeats))));
    }
    return {};
}

/// `start` and `end` are those of all sources together.
Result<void> checkUnbroken(const Series& series, double start, double end,
                           const PowerReadings& readings, Problems& warnings) {
    const std::vector<double> gaps = gapsOf(series);
    const double pause = gaps.empty() ? 0 : intervalsInPause * gaps[(gaps.size() - 1) / 2];
    if (gaps.empty() ||
        std::max(series.front().seconds - start, end - series.back().seconds) > pause) {
        return failure(errorAt(placeOf(readings, series.front().line),
                               phrase("The readings of “%1” cover only a part of the trace.",
                                      series.front().source.substr(0, 60)),
                               phrase("Keep a stretch in which every GPU has readings.")));
    }
    const double longest = gaps.back();
    if (longest <= std::max(pause, 1.0)) {
        return {};
    }
    const auto before = std::ranges::adjacent_find(series, [&](const auto& one, const auto& next) {
        return next.seconds - one.seconds >= longest;
    });
    const Place place = placeOf(readings, std::next(before)->line);
    const Text message = phrase("The time jumps by %1 here.", wallTime(longest));
    if (readings.isByClock && longest > longestPauseSeconds) {
        return failure(errorAt(place, message, phrase("Keep one unbroken run.")));
    }
    if (warnings.empty() || warnings.back().message.render() != message.render()) {
        warnings.push_back(
            warningAt(place, message, phrase("The readings on either side are joined by a line.")));
    }
    return {};
}

/// The first and last readings hold out to the ends, so that all sources share their ticks.
std::vector<float> samplesOf(const Series& series, double start, double end) {
    std::vector<double> seconds;
    std::vector<double> watts;
    const auto add = [&](double time, const PowerReading& reading) {
        seconds.push_back(time);
        watts.push_back(reading.watts);
    };
    if (start < series.front().seconds) {
        add(start, series.front());
    }
    for (const PowerReading& reading : series) {
        add(reading.seconds, reading);
    }
    if (end > series.back().seconds) {
        add(end, series.back());
    }
    return resampledToTicks(seconds, watts);
}

/// Checks each source's readings, and adds them up.
Result<std::vector<float>> sumOf(const std::map<std::string, Series>& sources,
                                 const PowerReadings& readings, Problems& warnings) {
    double start = sources.begin()->second.front().seconds;
    double end = start;
    for (const auto& [name, series] : sources) {
        if (const Result<void> rises = checkRises(series, readings, warnings); !rises) {
            return failure(rises.error());
        }
        start = std::min(start, series.front().seconds);
        end = std::max(end, series.back().seconds);
    }
    const auto late = std::ranges::find_if(readings.all, [&](const PowerReading& one) {
        return one.seconds - start > mostTraceSeconds;
    });
    if (late != readings.all.end()) {
        return failure(
            errorAt(placeOf(readings, late->line),
                    phrase("The trace is over the limit of %1 seconds.", grouped(mostTraceSeconds)),
                    readings.isByClock ? phrase("Keep one unbroken run, of a day at most.")
                                       : phrase("Shorten it or, if its times are not seconds, give "
                                                "their unit, as in time_ms.")));
    }
    std::vector<float> sum;
    for (const auto& [name, series] : sources) {
        if (const Result<void> whole = checkUnbroken(series, start, end, readings, warnings);
            !whole) {
            return failure(whole.error());
        }
        const std::vector<float> samples = samplesOf(series, start, end);
        sum.resize(samples.size());
        std::ranges::transform(sum, samples, sum.begin(), std::plus());
    }
    if (const double most = std::ranges::max(sum); most > mostTraceWatts) {
        return failure(errorAt({readings.place.file},
                               phrase("%1 is not a plausible power for GPUs.", watts(most)),
                               phrase("Correct it, or remove the row.")));
    }
    return sum;
}

} // namespace

Result<SummedPower> summed(const PowerReadings& readings, Problems& warnings) {
    std::map<std::string, Series> sources;
    for (const PowerReading& reading : readings.all) {
        sources[reading.source].push_back(reading);
        if (countOf(sources) > mostSources) {
            return failure(
                errorAt({readings.place.file, {}, reading.line},
                        phrase("The trace is over the limit of %1.", gpuCount(mostSources)),
                        phrase("Keep fewer; a site scales the trace to its own.")));
        }
    }
    int count = countOf(sources);
    for (auto& [name, series] : sources) {
        const bool areUnnamedGpus = readings.isRowForEachGpu && name.empty();
        Rounds rounds = areUnnamedGpus ? roundsOf(series, faintBursts) : Rounds();
        if (Rounds clear = roundsOf(series, clearBursts); clear.size > 1) {
            rounds = std::move(clear);
        }
        if (rounds.size > 1 && areUnnamedGpus) {
            series = sumsOf(rounds, readings, warnings);
            count += static_cast<int>(rounds.size) - 1;
        } else if (rounds.bursts.size() > 2) {
            return failure(severalOrOne(readings, series[1].line, static_cast<int>(rounds.size)));
        } else if (areUnnamedGpus && isWithoutWaits(series)) {
            if (const int turn = roundLengthOf(series); turn > 1) {
                return failure(severalOrOne(readings, series[1].line, turn));
            }
            warnings.push_back(warningAt(
                {readings.place.file},
                phrase("No column names the GPUs, and rows this close may be several in turn. The "
                       "trace is the power of a single GPU, and not their sum."),
                phrase("To be sure, record them with --query-gpu=timestamp,index,power.draw.")));
        }
    }
    return sumOf(sources, readings, warnings).map([&](std::vector<float> samples) {
        return SummedPower{std::move(samples), count};
    });
}

} // namespace loadline
