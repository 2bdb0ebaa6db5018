#pragma once

#include "engine/project/registry.h"
#include "engine/workbench/table_mapping.h"

namespace loadline {

/// Returns the importer of project files with the registry's kinds, and then those of its areas.
std::vector<Importer> importersOf(const Registry& registry);

/// The content of one file, as a project of its own that passes `checkProject`.
struct Imported {
    /// These are the key and the label of the importer that read the file.
    std::string format;
    Text label;
    Project project;
    Problems warnings;
};

/// Recognises a text by its content, and reads it. It may name the models and GPUs of `known`.
Result<Imported> importText(const std::vector<Importer>& importers, TextFile file,
                            const Project& known = {});

/// Does the same for a file or a folder. A folder that no importer is sure of may stand for a file
/// in it, such as its `config.json`.
Result<Imported> importFile(const std::vector<Importer>& importers, const std::string& path,
                            const Project& known = {}, const Monitor& monitor = {});

struct Merged {
    Project project;
    /// This is the first item of the last file.
    ItemId focus;
    Problems warnings;
    /// The files were one project file, which may be saved over.
    bool isOneProject = false;
    /// These are the files as they were read, in the order in which they were added.
    std::vector<Imported> files;
};

/// Adds all these files to `project`, or none of them. Results that name no study, and a lone
/// logged run, go to the item called `inView`. Given `columns`, the files are tables to be read by
/// those. Given a `format`, only the importer with that key reads them.
Result<Merged> importFiles(const std::vector<Importer>& importers,
                           const std::vector<std::string>& paths, Project project,
                           const Monitor& monitor = {}, const std::string& inView = {},
                           const ColumnMap& columns = {}, const std::string& format = {});

/// Does the same for text that is in no file.
Result<Merged> importPasted(const std::vector<Importer>& importers, const TextFile& text,
                            Project project, const Monitor& monitor = {},
                            const std::string& inView = {});

/// Returns the kinds of table whose columns the user can name.
std::vector<TableKind> tableKinds(const std::vector<Importer>& importers);

} // namespace loadline
