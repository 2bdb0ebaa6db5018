#pragma once

#include "engine/io/table_input.h"
#include "engine/training/items.h"

#include <map>

/// These functions read the single tables of LM-SimBench. Each takes a whole file or nothing of it.
namespace loadline::simbench {

/// The runs are keyed by their configuration's name, such as "dp2-tp2-pp2-cp1-RC".
using Runs = std::map<std::string, MeasuredRun>;

/// Returns a run with the layout and GPU count in the name, and the batch that the data set uses.
/// Returns nothing for any other name.
std::optional<MeasuredRun> runNamed(const std::string& configuration);

bool isIndex(const TextTable& table);

Result<ProfileIndex> readIndex(const TextTable& table);

/// Reads step times, peak memory, the step trace or operator categories, by its columns.
Result<Runs> withSummary(Runs runs, const TextTable& table);

/// These are sums over the rank tables of one configuration.
struct RankSums {
    double flops = 0;
    double matrixSeconds = 0;
    int communicationFiles = 0;
    double collectiveSeconds = 0;
    double linkGigabytes = 0;
    double linkSeconds = 0;
};

Result<RankSums> readMatrixTable(const TextTable& table);
Result<RankSums> readCommunicationTable(const TextTable& table);

} // namespace loadline::simbench
