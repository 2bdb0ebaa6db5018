#pragma once

#include "engine/loss/items.h"

/// These functions say what the names in a log mean.
namespace loadline::logs {

/// Returns the words in lower case, split at marks and where a capital starts a word: "train/ZLoss"
/// has three.
std::vector<std::string> wordsInName(std::string_view name);

/// Whether the folded name is one of `names`, which has a space on either side of each.
bool isAmong(std::string_view name, std::string_view names);

/// The part of the data that a loss was taken on.
enum class Split { None, Train, Validation, Test };

/// The word must be in lower case.
Split splitOfWord(std::string_view word);
/// A word for held-out data outweighs one for training.
Split splitInName(std::string_view name);

/// Ranks how clearly a name says that it counts steps. Returns 0 if it does not.
int rankAsStep(std::string_view name);
bool namesEpoch(std::string_view name);
bool namesBatchCounter(std::string_view name);

/// A claim ranks how clearly a name says that it is the loss that a run could be judged by.
enum class LossClaim {
    /// The name is not a loss, or is an auxiliary term, or a figure about the loss.
    None,
    /// The name has a word of its own, as "box_loss" does.
    Qualified,
    Plain,
    /// The name is the very word, or one that a well-known trainer prints.
    Usual
};

LossClaim claimAsLoss(std::string_view name);
inline bool namesLoss(std::string_view name) {
    return claimAsLoss(name) != LossClaim::None;
}

loss::SeriesKind kindOf(std::string_view name);

/// If a run has two losses of one kind, the one with the greater precedence is taken.
std::tuple<bool, bool, std::size_t, LossClaim> precedenceOf(std::string_view name,
                                                            std::size_t points);

/// Columns whose values tell runs apart, such as "model" and "seed".
bool namesRun(std::string_view name);
bool namesVariant(std::string_view name);
/// Columns whose values tell apart the shares of one step, such as "rank".
bool namesShare(std::string_view name);
/// Columns that may hold a date or a time of day.
bool namesStamp(std::string_view name);

/// Whether the tag is a scalar's second copy, against samples or tokens in place of steps.
bool isTwinTag(std::string_view tag);

} // namespace loadline::logs
