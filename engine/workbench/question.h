#pragma once

#include "engine/workbench/workbench.h"

namespace loadline {

/// The context of one call of the workbench. What it works out stays with the workbench, unless the
/// call has been stopped.
class Workbench::Question final : public Context {
public:
    Question(Workbench& workbench, const Monitor& watcher);

    const Summary& summaryOf(const ItemId& item) override;
    const Overview& overview() override;
    Sheet reportSheet(const ItemId& item) override;

    std::vector<Finding> problems();
    Sheet sheet(const PageRequest& page);

protected:
    const void* remembered(std::type_index type, int index,
                           const std::function<std::shared_ptr<const void>()>& make) override;

private:
    Sheet itemSheet(const PageRequest& page);
    /// Gives a what-if's page, beside those of its original and its siblings.
    Sheet whatIfSheet(const PageRequest& page);
    /// Gives the same page of `owner`, which is the item's own owner or a variant of that.
    Sheet variantSheet(const PageRequest& page, const ItemId& owner);
    /// Gives the project's totals, were this variant the one to count.
    std::vector<Figure> totalsWith(const ItemId& owner);

    Workbench& m_workbench;
    std::map<std::pair<std::type_index, int>, std::shared_ptr<const void>> m_made;
    std::map<ItemId, Summary> m_summaries;
};

} // namespace loadline
