#include "engine/site/sweeps/spectrum.h"

#include "engine/core/names.h"

#include <numbers>
#include <numeric>

namespace loadline {
namespace {

using kernel::ticksPerSecond;

constexpr int windowTicks = 100 * ticksPerSecond;

/// Goertzel's recurrence, run for all bins side by side so that it vectorises.
std::vector<double> amplitudesOf(std::span<const float> kw) {
    const int size = countOf(kw);
    const double turn = 2 * std::numbers::pi / size;
    const double mean = std::accumulate(kw.begin(), kw.end(), 0.0) / size;
    const std::size_t bins = (size - 1) / 2;
    std::vector<double> twiceCosine(bins);
    for (std::size_t bin = 0; bin < bins; ++bin) {
        twiceCosine[bin] = 2 * std::cos(turn * static_cast<double>(bin + 1));
    }
    std::vector<double> last(bins);
    std::vector<double> earlier(bins);
    for (int tick = 0; tick < size; ++tick) {
        const double sample = (kw[tick] - mean) * (1 - std::cos(turn * tick));
        for (std::size_t bin = 0; bin < bins; ++bin) {
            earlier[bin] = sample + twiceCosine[bin] * last[bin] - earlier[bin];
        }
        std::swap(last, earlier);
    }
    for (std::size_t bin = 0; bin < bins; ++bin) {
        const double square =
            last[bin] * (last[bin] - twiceCosine[bin] * earlier[bin]) + earlier[bin] * earlier[bin];
        last[bin] = 2 * std::sqrt(std::max(0.0, square)) / size;
    }
    return last;
}

} // namespace

const LoadSpectrum::Bin* LoadSpectrum::strongest() const {
    const auto first = std::ranges::lower_bound(bins, lowestRegulatedHertz - 1e-9, {}, &Bin::hertz);
    return first == bins.end() ? nullptr
                               : &*std::ranges::max_element(first, bins.end(), {}, &Bin::worst);
}

LoadSpectrum LoadSpectrum::of(std::span<const float> kw) {
    const int size = std::min(windowTicks, countOf(kw));
    LoadSpectrum spectrum;
    int windows = 0;
    for (int start = 0; start + size <= countOf(kw); start += size / 2, ++windows) {
        const std::vector<double> amplitudes = amplitudesOf(kw.subspan(start, size));
        spectrum.bins.resize(amplitudes.size());
        for (int i = 0; i < countOf(amplitudes); ++i) {
            Bin& bin = spectrum.bins[i];
            bin = {(i + 1.0) * ticksPerSecond / size, bin.typical + amplitudes[i] * amplitudes[i],
                   std::max(bin.worst, amplitudes[i])};
        }
    }
    for (Bin& bin : spectrum.bins) {
        bin.typical = std::sqrt(bin.typical / windows);
    }
    return spectrum;
}

Result<LoadSpectrum> LoadSpectrum::find(const ResolvedSite& scenario, ensemble::Device& device,
                                        const Monitor& monitor) {
    const Site& site = scenario.site();
    const TrialRequest request{
        .controller = site.controller, .trials = {0}, .recorded = 1, .keepsTicks = true};
    return runAll(device, scenario, {request}, monitor).map([&site](const auto& results) {
        const std::vector<TrialResult>& trials = results.front();
        return trials.empty() || !trials.front().converged()
                   ? LoadSpectrum()
                   : of(std::span(trials.front().detail)
                            .last(std::size_t{ticksPerSecond} * site.seconds));
    });
}

} // namespace loadline
