#pragma once

#include "engine/project/registry.h"

#include <deque>

namespace loadline {

/// Gives every answer in one state of a project, and works out only what it is asked for. One
/// thread at a time may use it. If a question's monitor is stopped, drop that answer; later ones
/// are sound.
class Workbench {
public:
    /// The project must pass `checkProject`. All four arguments must outlive the workbench.
    Workbench(const Project& project, const Registry& registry, Cache& cache,
              ensemble::Device& device);
    /// Uses a cache of its own, and runs trials on all CPU cores.
    Workbench(const Project& project, const Registry& registry);
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;
    ~Workbench();

    Overview overview(const Monitor& monitor = {});
    /// Returns all warnings and errors, each with its item and field.
    std::vector<Finding> problems(const Monitor& monitor = {});
    /// A slow sheet is first given to `onPartial`, now and then, as far as it has come.
    Sheet sheet(const ItemId& item, const View& view = {}, const Monitor& monitor = {},
                const std::function<void(Sheet)>& onPartial = {});
    /// Returns what a page shows before its slow analysis has begun, unless the answer is at hand.
    std::optional<Sheet> pendingSheet(const ItemId& item, const Monitor& monitor = {});
    /// Returns the sheets of a report on the whole project.
    std::vector<Sheet> report(const Monitor& monitor = {});
    /// Returns the answer of `run`.
    Json json(const Monitor& monitor = {});
    Result<CommandAnswer> run(const Command& command, const JsonView& request,
                              const CommandOptions& options, Problems& warnings,
                              const Monitor& monitor = {});

    /// Lends the context to work that no analysis or command does, such as an export.
    void ask(const Monitor& monitor, const std::function<void(Context&)>& use);

private:
    class Question;
    struct OwnServices;
    struct ShownPage {
        ItemId item;
        View view;
        Sheet sheet;
    };

    std::unique_ptr<OwnServices> m_own;
    const Project& m_project;
    const Registry& m_registry;
    Cache& m_cache;
    ensemble::Device& m_device;
    /// These hold what `Context::once` has made, and the summaries that cannot change.
    std::map<std::pair<std::type_index, int>, std::shared_ptr<const void>> m_made;
    std::map<ItemId, Summary> m_summaries;
    /// The last few pages, so that going back to one costs only a copy.
    std::deque<ShownPage> m_pages;
};

} // namespace loadline
