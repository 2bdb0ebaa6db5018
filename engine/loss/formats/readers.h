#pragma once

#include "engine/io/text_file.h"
#include "engine/loss/formats/log_rows.h"

/// Each reader gives no runs for a file that is not of its kind. `name` is for a file's only run.
namespace loadline::logs {

/// Reads Hugging Face's trainer state, JSON Lines, Megatron's golden values, Tutel's baseline, and
/// runs given as arrays.
Result<Runs> readJsonLog(const TextFile& file, const std::string& name, Problems& warnings);

/// Reads plain tables, and the exports of Weights & Biases and TensorBoard.
Result<Runs> readTableLog(const TextFile& file, const std::string& name, Problems& warnings);

/// Reads a trainer's printed output: lines of keys and values, progress bars and dictionaries.
Result<Runs> readTextLog(const TextFile& file, const std::string& name, Problems& warnings);

/// A table whose columns are lined up with spaces.
Result<Runs> readSpacedLog(const TextFile& file, const std::string& name, Problems& warnings);

bool isEventFile(const std::string& path);

/// Adds the scalars of a TensorBoard event file. `prefix` goes before each tag.
Result<void> readEventFile(const std::string& path, const std::string& prefix, LogRows& rows,
                           Problems& warnings);

/// Whether the folder is one run of MLflow's file store.
bool isMlflowRun(const std::string& folder);
/// A deleted run gives no runs. All of a run's parameters become its settings.
Result<Runs> readMlflowRun(const std::string& folder, Problems& warnings);

/// Says that a log ends in the middle of a record.
Problem cutShort(const Place& place);

/// Says where a record is damaged, unless that has been said often enough.
void reportDamage(const Place& place, std::size_t offset, Problems& warnings);

} // namespace loadline::logs
