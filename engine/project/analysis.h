#pragma once

#include "engine/core/cache.h"
#include "engine/io/json_output.h"
#include "engine/project/overview.h"
#include "engine/sheet/view.h"

namespace loadline {

namespace ensemble {
class Device;
}

class Registry;

/// How near an item comes to a cap's memory margin, with the findings if it exceeds the margin.
struct MarginUse {
    /// The share of the fullest GPU that is in use.
    double share = 0;
    std::vector<Finding> findings;
};

/// The facts about an item that the tree, the overview and other analyses use.
struct Summary {
    /// Warnings and errors, each at its item and field.
    std::vector<Finding> problems;
    /// The commitment is present if the item takes GPUs.
    std::optional<Commitment> commitment;
    std::optional<MarginUse> margin;
};

/// Gives an analysis all that it may use, for the length of one question.
class Context {
public:
    Context(const Project& answered, const Registry& areas, Cache& answers,
            ensemble::Device& trialDevice, const Monitor& watcher)
        : project(answered),
          registry(areas),
          cache(answers),
          device(trialDevice),
          monitor(watcher) {}
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    virtual ~Context() = default;

    /// The project passes `checkProject`.
    const Project& project;
    const Registry& registry;
    /// Anything slow goes through the cache, which outlives this state of the project.
    Cache& cache;
    ensemble::Device& device;
    /// Once the monitor is stopped, answers may be incomplete. They are then dropped.
    const Monitor& monitor;

    /// If this is false, a summary must leave out what on-demand runs have found, since that
    /// depends on which pages were visited.
    bool heedsOnDemandRuns = true;

    bool isStopped() const { return monitor.stop.stop_requested(); }

    /// Returns the value of `make()`, which is called once for each type and `index` while the
    /// project stays as it is. Unlike an answer in the cache, the value may refer to the project.
    template <class Make>
    const auto& once(int index, const Make& make) {
        using Made = decltype(make());
        return *static_cast<const Made*>(remembered(typeid(Made), index, [&make] {
            return std::shared_ptr<const void>(std::make_shared<const Made>(make()));
        }));
    }

    /// The item must be a top-level one.
    virtual const Summary& summaryOf(const ItemId& item) = 0;
    virtual const Overview& overview() = 0;
    /// Returns an item's sheet as a report on the whole project prints it.
    virtual Sheet reportSheet(const ItemId& item) = 0;

protected:
    virtual const void* remembered(std::type_index type, int index,
                                   const std::function<std::shared_ptr<const void>()>& make) = 0;
};

/// Asks for the page of an item or of one of its parts.
struct PageRequest {
    ItemId item;
    View view;
    /// If given, this takes the sheet now and then, as far as a slow answer has come.
    std::function<void(Sheet)> onPartial;
};

/// Answers the items of one top-level kind. Only `kind` and `sheet` are needed.
struct Analysis {
    const Kind* kind = nullptr;
    Sheet (*sheet)(Context& context, const PageRequest& page) = nullptr;
    /// This is asked for after every edit, so it must be quick once the cache has the answer.
    Summary (*summary)(Context& context, const ItemId& item) = nullptr;
    /// Gives the item's entry in the answer of `run`.
    Json (*json)(Context& context, const ItemId& item) = nullptr;
    /// Gives the item's sheets in a report on the whole project, if that is not just its own.
    std::vector<Sheet> (*report)(Context& context, const ItemId& item) = nullptr;
    /// Gives the page to show before the analysis has run, unless the answer is at hand. Set it if
    /// only a page, a report or a command runs the analysis; the summary then tells what is known
    /// so far.
    std::optional<Sheet> (*pendingSheet)(Context& context, const ItemId& item) = nullptr;
    /// A report with such an item sums up the models and GPUs in one sheet, not in one each.
    bool listsInputs = false;
};

} // namespace loadline
