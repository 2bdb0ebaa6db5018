#pragma once

#include "engine/formats/logs/run_builder.h"
#include "engine/formats/text_file.h"

/// Each reader gives no runs for a file that is not of its kind. `name` is for a file's only run.
namespace loadline::logs {

using Runs = std::vector<LossRun>;

/// Hugging Face's trainer state, JSON Lines, Megatron's golden values, Tutel's baseline, and runs
/// given as arrays.
Runs readJsonLog(const TextFile& file, const std::string& name, Problems& warnings);

/// Plain tables, and the exports of Weights & Biases and TensorBoard.
Runs readTableLog(const TextFile& file, const std::string& name, Problems& warnings);

/// Lines of keys and values, as Megatron, nanoGPT, llm.c and torchtitan print them.
Runs readTextLog(const TextFile& file, const std::string& name, Problems& warnings);

bool isEventFile(const std::string& path);

/// Adds the scalars of a TensorBoard event file. `prefix` goes before each tag.
Result<void> readEventFile(const std::string& path, const std::string& prefix, RunBuilder& run,
                           Problems& warnings);

/// Says that a log ends in the middle of a record.
Problem cutShort(const Place& place);

/// Says where a record is damaged, unless that has been said often enough.
void reportDamage(const Place& place, std::size_t offset, Problems& warnings);

} // namespace loadline::logs
