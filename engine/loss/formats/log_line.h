#pragma once

#include <optional>
#include <string_view>
#include <vector>

/// The parts of one printed line.
namespace loadline::logs {

/// A number and the words before it: "| val loss: 2.5", "step 100/2000", "time=400ms".
struct Pair {
    /// What stands between the pair before and this one's key.
    std::string_view gap;
    /// Empty for a number that stands alone.
    std::string_view key;
    std::string_view number;
    /// After a slash.
    std::string_view total;
    std::string_view unit;
};

/// Replaces what `pairs` holds.
void findPairs(std::string_view line, std::vector<Pair>& pairs);

/// One state of a tqdm bar: "Epoch 1:  17%|██  | 50/300 [01:40<08:20, 2.00s/it, loss=2.1]".
struct Bar {
    std::string_view title;
    double count = 0;
    /// NaN if it has none.
    double total = 0;
    double seconds = 0;
    std::string_view postfix;
    /// What was printed after it on the same line.
    std::string_view rest;
    bool isWhole = true;
};

std::optional<Bar> barIn(std::string_view line);

/// Where the time of logging ends: 0 if it stands among the line's values, and nothing if the
/// line has none.
std::optional<std::size_t> endOfStamp(std::string_view line);

/// The rank in a launcher's prefix, such as "[rank3]:" or Slurm's "3: ". Empty if there is none.
std::string_view rankIn(std::string_view line);

} // namespace loadline::logs
