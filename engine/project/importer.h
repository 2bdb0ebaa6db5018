#pragma once

#include "engine/core/monitor.h"
#include "engine/io/headed_table.h"
#include "engine/io/json_input.h"
#include "engine/project/edits.h"

namespace loadline {

/// How sure an importer is that a source is in its format.
enum class Match { No, Possibly, Surely };

/// A file or a folder that is to be imported. The file is read, unwrapped from any page text and
/// parsed on first use, and only once, however many importers look at it. It is not thread-safe.
class Source {
public:
    explicit Source(std::string path);
    /// This takes text that has been read already, such as standard input.
    explicit Source(TextFile file);

    /// Problems cite this name. It is the path, if the source `isOnDisk`.
    const std::string& name() const { return m_name; }
    bool isOnDisk() const { return m_isOnDisk; }
    bool isFolder() const { return m_isFolder; }
    /// Whether the file is so large that it should not be parsed just to be recognised.
    bool isLarge() const { return m_isLarge; }

    /// Fails for a folder, and for a file that is missing or is not text.
    const Result<TextFile>& text() const;
    /// The first bytes of the text. They are empty if there is no text.
    std::string_view head(std::size_t bytes) const;
    /// Whether the source is text that does not start as JSON does.
    bool isPlainText() const;
    /// Whether the text names the project format near its start, as even a broken project does.
    bool startsAsProject() const;

    /// The view is not `given()` if the source is not JSON, or if the JSON is broken.
    JsonView json() const;
    /// These are the errors of a file that starts or is named as JSON, but is broken.
    Problems jsonErrors() const;

    const Result<TextTable>& table() const;
    /// Returns nothing unless the source is a table with all of these columns, and an error if it
    /// names them all but is broken.
    std::optional<Result<HeadedTable>> tableWith(const std::vector<std::string>& columns) const;
    /// A sound table with these columns matches surely, and a broken one possibly.
    Match matchColumns(const std::vector<std::string>& columns) const;

    /// The notes that decoding and unwrapping left. This does not read a file that is unread.
    Problems notes() const;

private:
    const Result<JsonView>& parsedJson() const;

    std::string m_name;
    bool m_isOnDisk = false;
    bool m_isFolder = false;
    bool m_isLarge = false;
    mutable std::optional<Result<TextFile>> m_text;
    mutable std::optional<Result<JsonView>> m_json;
    mutable std::optional<Result<TextTable>> m_table;
};

struct ReadContext {
    /// The file may name the models, GPUs and measurements of this project.
    const Project& known;
    const Monitor& monitor;
    Problems& warnings;
    /// No other importer is left to try, so this one should take whatever it can.
    bool isLastCandidate = true;
    /// The user has renamed the table's columns, so the file on disk does not read the same way.
    bool isRemapped = false;
};

struct MergeContext {
    const std::string& path;
    /// This is the name of the item that the user has open, if any.
    const std::string& inView;
    Problems& warnings;
};

/// The content of a source as a project of its own, or nothing if it is in another format after
/// all.
using Reading = std::optional<Result<Project>>;

/// Of the importers that possibly match a source, the one with the narrowest reach is tried first.
enum class Reach {
    /// The format is the output of one tool.
    Narrow,
    /// Files of other formats may fit it too.
    Wide,
    /// Almost any text may fit it. Such an importer is the first to be asked about a large file,
    /// and if it is sure, the others are spared parsing that file.
    AnyText
};

/// Files that are imported together are added stage by stage, whatever order they were given in.
enum class Stage {
    /// Other files may name what these define, such as a model.
    Definitions,
    Items,
    /// These belong to an item, as a ledger belongs to a study.
    Results,
    /// These are matched with results, as a scheduler's jobs are with a ledger.
    Accounting
};

/// The user may rename the columns of any table to these keys.
struct TableKind {
    Text title;
    std::vector<Choice> keys;
};

/// The table of measured runs whose columns are a model, a GPU and these fields, without the name.
TableKind runTableKind(Text title, std::initializer_list<const std::vector<FieldSpec>*> fields);

/// One format that can be imported.
struct Importer {
    /// The user names the format by this key, as in `import --format KEY`.
    std::string key;
    /// The label completes the sentence "The file was read as …".
    Text label;
    /// Two importers that are both sure of a source are an error.
    std::function<Match(const Source&)> recognise;
    /// This is called only for a source that `recognise` did not turn down.
    std::function<Reading(const Source&, const ReadContext&)> read;

    Reach reach = Reach::Narrow;
    Stage stage = Stage::Items;
    /// `read` looks at `ReadContext::known`, so it has to wait for the files of earlier stages.
    bool needsProject = false;
    /// If set, this gives the file that a path stands for, such as the config in a model's folder.
    /// That file need not exist.
    std::function<std::string(const std::string& path)> fileFor;
    /// Adds a project that `read` gave to the user's. If it is not set, `mergeInto` does that.
    std::function<Result<Changed>(Project project, Project incoming, const MergeContext&)> merge;
    std::optional<TableKind> table;
};

inline Match surelyIf(bool condition) {
    return condition ? Match::Surely : Match::No;
}

inline Match possiblyIf(bool condition) {
    return condition ? Match::Possibly : Match::No;
}

} // namespace loadline
