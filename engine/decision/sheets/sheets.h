#pragma once

#include "engine/decision/recommendation.h"
#include "engine/sheet/view.h"

namespace loadline::decision {

/// The project's decision that a sheet is of. Its prices can be edited, and its options used.
struct Owner {
    const Project& project;
    ItemId item;

    const Decision& decision() const { return project.list<Decision>()[item.index]; }
    ItemId offer(int index) const { return {offerKind<Decision>(), item.index, index}; }
    Fix fixToUse(const Option& option) const;
};

/// Returns text such as "4 × H100 with LoRA".
Text describe(const Option& option);
Text shortLabelOf(training::Task task);

/// Says what to rent and why, or why nothing is recommended.
std::vector<Finding> findingsOf(const Options& options, const Recommendation& found,
                                const Owner* owner);

Section optionsSection(const Options& options, const Recommendation& found, const Owner* owner);
Section scalingSection(const Options& options, const Recommendation& found);

/// The owner is null for a request.
Sheet optionsSheet(const Options& options, const Owner* owner, const training::Tuner& tuner,
                   const View& view = {});

/// `requests` has an entry for each option.
Json optionsJson(const Options& options, const std::vector<Json>& requests);

} // namespace loadline::decision
