#include "engine/training/search.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/parallel.h"
#include "engine/training/layouts.h"

#include <bit>
#include <cmath>
#include <set>

namespace loadline::training {
namespace {

constexpr std::size_t sampleSize = 400;

/// Ties go to the layout with less memory and then to the simpler one, so that the order is total.
bool isFaster(const Prediction& one, const Prediction& other) {
    return std::tie(one.stepSeconds.value, one.allocated.value, one.layout) <
           std::tie(other.stepSeconds.value, other.allocated.value, other.layout);
}

/// Ranks by the top of the prediction interval: among thousands of layouts, the fastest on paper is
/// the most underestimated.
bool ranksHigher(const Prediction& one, const Prediction& other) {
    return one.stepSeconds.high != other.stepSeconds.high
               ? one.stepSeconds.high < other.stepSeconds.high
               : isFaster(one, other);
}

bool isBetter(const Prediction& one, const Prediction& other) {
    if (one.verdict != other.verdict || one.isLikely != other.isLikely) {
        return std::pair(one.verdict, !one.isLikely) < std::pair(other.verdict, !other.isLikely);
    }
    return !one.isLikely && one.allocated.value != other.allocated.value
               ? one.allocated.value < other.allocated.value
               : ranksHigher(one, other);
}

/// Orders layouts pseudo-randomly, for sampling.
bool isDrawnEarlier(const Prediction& one, const Prediction& other) {
    const auto lot = [](const Prediction& prediction) {
        return std::pair(std::bit_cast<std::uint64_t>(prediction.stepSeconds.value) *
                             0x9e3779b97f4a7c15U,
                         prediction.layout);
    };
    return lot(one) < lot(other);
}

/// Keeps the first `most` by `order`, as a heap with the last of them on top.
template <class Order>
void keepFirst(std::vector<Prediction>& heap, std::size_t most, const Prediction& prediction,
               const Order& order) {
    if (heap.size() >= most) {
        if (heap.empty() || !order(prediction, heap.front())) {
            return;
        }
        std::ranges::pop_heap(heap, order);
        heap.pop_back();
    }
    heap.push_back(prediction);
    std::ranges::push_heap(heap, order);
}

void keepOnFront(std::vector<Prediction>& front, const Prediction& prediction) {
    const auto slower = std::ranges::upper_bound(front, prediction, isFaster);
    if (slower != front.begin() &&
        std::prev(slower)->allocated.value <= prediction.allocated.value) {
        return;
    }
    const auto leaner = std::find_if(slower, front.end(), [&](const Prediction& one) {
        return one.allocated.value < prediction.allocated.value;
    });
    front.insert(front.erase(slower, leaner), prediction);
}

void keepBest(std::optional<Prediction>& best, const Prediction& prediction) {
    if (!best || isBetter(prediction, *best)) {
        best = prediction;
    }
}

void searchDivision(const Layouts& layouts, const Layout& division, const Predictor& predictor,
                    bool choosesMicroBatch, std::size_t keep, Search& found) {
    std::optional<Prediction> best;
    layouts.forEachOf(division, [&](const Layout& layout) {
        const Prediction prediction = predictor.predict(layout);
        ++found.evaluated;
        if (!choosesMicroBatch || layout.microBatch == 1 ||
            predictor.reservedIfPadded(layout) <= predictor.usableBytes()) {
            keepBest(best, prediction);
        }
        keepOnFront(found.front, prediction);
        keepFirst(found.sample, sampleSize, prediction, isDrawnEarlier);
        if (prediction.isLikely) {
            ++found.usable;
            keepFirst(found.fastest, keep, prediction, ranksHigher);
        }
    });
    if (best) {
        keepBest(found.best, *best);
    }
    if (best && best->isLikely && keep > 0) {
        found.distinct.push_back(*best);
    }
}

void merge(Search& all, const Search& part, std::size_t keep) {
    all.evaluated += part.evaluated;
    all.usable += part.usable;
    std::ranges::for_each(part.fastest, [&](const Prediction& one) {
        keepFirst(all.fastest, keep, one, ranksHigher);
    });
    all.distinct.insert(all.distinct.end(), part.distinct.begin(), part.distinct.end());
    std::ranges::for_each(part.sample, [&](const Prediction& one) {
        keepFirst(all.sample, sampleSize, one, isDrawnEarlier);
    });
    std::ranges::for_each(part.front, [&](const Prediction& one) { keepOnFront(all.front, one); });
    if (part.best) {
        keepBest(all.best, *part.best);
    }
}

/// Each changed part counts one, and a little for how far it moves.
double distanceOf(const Layout& one, const Layout& other) {
    double distance = 0;
    for (const auto size : {&Layout::tp, &Layout::pp, &Layout::vp, &Layout::cp, &Layout::ep,
                            &Layout::etp, &Layout::microBatch}) {
        distance += one.*size == other.*size
                        ? 0
                        : 1 + std::abs(std::log2(1.0 * one.*size / other.*size)) / 4;
    }
    distance +=
        (one.zeroStage == other.zeroStage ? 0 : 1.5) + (one.recompute == other.recompute ? 0 : 1.5);
    return distance + (one.tp > 1 && !one.sequenceParallel ? 0.01 : 0);
}

std::optional<Layout> nearestValid(const Setup& setup, const Layout& wanted,
                                   const PartialLayout& settled) {
    Traits traits = traitsOf(setup.method.framework);
    traits.splitsModel = traits.splitsModel || wanted.tp * std::int64_t{wanted.pp} > 1;
    traits.splitsFurther = traits.splitsFurther || std::max({wanted.vp, wanted.cp, wanted.ep}) > 1;
    const Layouts layouts(setup, settled, traits);
    std::optional<Layout> nearest;
    double least = 0;
    for (const Layout& division : layouts.divisions()) {
        layouts.forEachOf(division, [&](const Layout& layout) {
            if (const double distance = distanceOf(layout, wanted); !nearest || distance < least) {
                nearest = layout;
                least = distance;
            }
        });
    }
    return nearest;
}

std::optional<int> nearestBatch(Setup setup, const Layout& layout) {
    const double unit = 1.0 * layout.dp * layout.microBatch * (layout.vp > 1 ? layout.pp : 1);
    const double size = unit * (setup.method.options.optimizerInBackward
                                    ? 1
                                    : std::max(1.0, std::round(setup.batch.size / unit)));
    setup.batch.size = floorToCount(size);
    return size <= batchSchema().spec("global_batch").maximum &&
                   brokenRule(setup, layout) == Rule::None
               ? std::optional(setup.batch.size)
               : std::nullopt;
}

} // namespace

Search search(const Setup& setup, const PartialLayout& settled, const Predictor& predictor,
              const SearchOptions& options, const Monitor& monitor) {
    const Layouts layouts(setup, settled, traitsOf(setup.method.framework));
    const int threads = options.threads > 0 ? options.threads : usableThreads();
    const auto keep = static_cast<std::size_t>(options.keep);
    std::vector<Search> parts(threads);
    forEachInParallel(countOf(layouts.divisions()), threads, [&](int index, int thread) {
        const Layout& division = layouts.divisions()[index];
        if (thread == 0) {
            monitor.proceed(index, countOf(layouts.divisions()));
        }
        if (!monitor.stop.stop_requested() && options.dp.value_or(division.dp) == division.dp) {
            // Each thread works on its own copy, as neighbours in `parts` would share cache lines.
            Search own = std::move(parts[thread]);
            searchDivision(layouts, division, predictor, !settled.microBatch, keep, own);
            parts[thread] = std::move(own);
        }
    });
    Search all;
    for (const Search& part : parts) {
        merge(all, part, keep);
    }
    for (std::vector<Prediction>* list : {&all.fastest, &all.distinct, &all.sample}) {
        std::ranges::sort(*list, ranksHigher);
    }
    // Context parallelism with a larger micro batch is nearly the same layout again.
    std::set<std::array<int, 3>> seen;
    std::erase_if(all.distinct, [&](const Prediction& one) {
        return seen.size() >= keep ||
               !seen.insert({one.layout.tp, one.layout.pp, one.layout.ep}).second;
    });
    return all;
}

std::optional<Obstruction> obstructionOf(const Setup& setup, const Layout& layout) {
    const Rule rule = brokenRule(setup, layout);
    if (rule == Rule::None) {
        return std::nullopt;
    }
    Obstruction found{explain(rule, setup, layout), {}, nearestBatch(setup, layout)};
    // The stage and the recomputation stay as they are, unless they are what is refused.
    const std::string& field = found.problem.place.field;
    found.nearest = nearestValid(
        setup, layout,
        {.zeroStage = field == "zero_stage" ? std::nullopt : std::optional(layout.zeroStage),
         .recompute = field == "recompute" ? std::nullopt : std::optional(layout.recompute)});
    found.problem.fix = sentences(
        {found.nearest ? phrase("The nearest valid layout is: %1.", describe(*found.nearest))
                       : phrase("No layout is valid for this GPU count and batch."),
         found.globalBatch
             ? phrase("A global batch of %1 would work as it is.", grouped(*found.globalBatch))
             : Text()});
    return found;
}

} // namespace loadline::training
