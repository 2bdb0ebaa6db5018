#pragma once

#include <optional>
#include <string_view>
#include <vector>

/// These functions find the parts of one printed line.
namespace loadline::logs {

/// This holds a number and the words before it: "| val loss: 2.5", "step 100/2000", "time=400ms".
struct Pair {
    /// The gap is the text between the pair before and this pair's key.
    std::string_view gap;
    /// The key is empty for a number that stands alone.
    std::string_view key;
    std::string_view number;
    /// The total follows a slash.
    std::string_view total;
    std::string_view unit;
};

/// Replaces what `pairs` holds.
void findPairs(std::string_view line, std::vector<Pair>& pairs);

/// This is one state of a tqdm bar, such as "Epoch 1: 17%|██ | 50/300 [01:40<08:20, 2.00s/it,
/// loss=2.1]".
struct Bar {
    std::string_view title;
    double count = 0;
    /// The total is NaN if the bar has none.
    double total = 0;
    double seconds = 0;
    std::string_view postfix;
    /// This text was printed after the bar on the same line.
    std::string_view rest;
    bool isWhole = true;
};

std::optional<Bar> barIn(std::string_view line);

/// Returns where the line's timestamp ends: 0 if it stands among the line's values, and nothing if
/// the line has none.
std::optional<std::size_t> endOfStamp(std::string_view line);

/// Returns the rank in a launcher's prefix, such as "[rank3]:" or Slurm's "3: ", or an empty
/// string.
std::string_view rankIn(std::string_view line);

} // namespace loadline::logs
