#pragma once

#include "engine/core/item_id.h"
#include "engine/core/monitor.h"
#include "engine/io/text_file.h"
#include "engine/project/project.h"
#include "engine/workbench/table_mapping.h"

namespace loadline {

enum class FileKind {
    Project,
    FleetConfig,
    ModelConfig,
    Benchmark,
    Feeder,
    PowerTrace,
    TrainingRuns,
    RlRuns,
    Protocol,
    StudyResults,
    LossLog,
    ScalingPoints,
    RecipeNames
};

Text labelOf(FileKind kind);

/// The content of one file, as a project of its own that passes `checkProject`.
struct Imported {
    FileKind kind = FileKind::Project;
    Project project;
    Problems warnings;
};

/// Recognises a file by its content. It may name the models and GPUs of `known`.
Result<Imported> importText(const TextFile& file, const Project& known = {});

/// The same from a path. A folder stands for its `config.json`, its logs, its profiles or its
/// feeder.
Result<Imported> importFile(const std::string& path, const Project& known = {},
                            const Monitor& monitor = {});

struct Merged {
    Project project;
    /// The first item of the last file.
    ItemId focus;
    Problems warnings;
    /// The files were one project file, which may be saved over.
    bool isOneProject = false;
    /// Of the last file.
    FileKind kind = FileKind::Project;
};

/// Adds all these files to `project`, or none. What others may name goes first. Results that name
/// no study, and a lone logged run, go to the item called `inView`. Given `columns`, the files are
/// tables to be read by those.
Result<Merged> importFiles(std::vector<std::string> paths, Project project,
                           const Monitor& monitor = {}, const std::string& inView = {},
                           const ColumnMap& columns = {});

} // namespace loadline
