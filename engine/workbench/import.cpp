#include "engine/workbench/import.h"

#include "engine/core/names.h"
#include "engine/io/pasted_text.h"
#include "engine/launch/items.h"
#include "engine/project/items.h"
#include "engine/workbench/project_file.h"

#include <filesystem>
#include <span>

namespace loadline {
namespace {

constexpr const char* projectKey = "project";

using Importers = std::span<const Importer>;

Problem notRecognised(Importers importers, const std::string& name) {
    if (importers.size() == 1) {
        return errorAt({name}, phrase("This cannot be read as %1.", importers.front().label),
                       phrase("Name another format, or leave out --format."));
    }
    std::vector<Text> labels;
    for (const Importer& importer : importers) {
        labels.push_back(importer.label);
    }
    return errorAt({name}, phrase("Loadline does not recognise this file."),
                   phrase("It reads: %1. A table with other headings needs its columns named.",
                          Text::join(labels, ", ")));
}

Problem ambiguity(const Importer& one, const Importer& other, const std::string& name) {
    return errorAt(
        {name}, phrase("This could be %1 or %2.", one.label, other.label),
        phrase("Choose with loadline-cli import --format %1 or --format %2.", one.key, other.key));
}

/// Returns the file that a path stands for, which is usually the path itself.
std::string fileFor(Importers importers, const std::string& path) {
    std::error_code ignored;
    const auto isSure = [source = Source(path)](const Importer& importer) {
        return source.isFolder() && importer.recognise(source) == Match::Surely;
    };
    for (const Importer& importer : importers) {
        std::string file = importer.fileFor ? importer.fileFor(path) : path;
        if (file != path && std::filesystem::exists(file, ignored)) {
            return std::ranges::any_of(importers, isSure) ? path : file;
        }
    }
    return path;
}

/// Finds the importer of one source, by trying those that match it until one of them reads it.
class Import {
public:
    Import(Importers importers, Source source, const Monitor& monitor, bool isRemapped = false)
        : m_importers(importers),
          m_source(std::move(source)),
          m_monitor(&monitor),
          m_isRemapped(isRemapped) {}

    /// Reads the source now, unless its importer needs the project. This frees the source's text,
    /// so that many large logs are not held at once.
    void readEarly() { tryImporters(nullptr); }

    Result<Imported> finish(const Project& known) {
        tryImporters(&known);
        return std::move(m_outcome).value();
    }

    /// This is null until the source has been read.
    const Importer* importer() const { return m_reader; }

    Stage stage() const {
        const Importer* next = m_outcome || m_candidates.empty() ? m_reader : m_candidates.front();
        return next != nullptr ? next->stage : Stage::Items;
    }

private:
    void tryImporters(const Project* known) {
        const Project none;
        if (!std::exchange(m_hasCandidates, true)) {
            tryAsLargeFile(none);
            if (!m_outcome) {
                findCandidates();
            }
        }
        for (; !m_outcome && !m_candidates.empty(); m_candidates.erase(m_candidates.begin())) {
            if (m_candidates.front()->needsProject && known == nullptr) {
                return;
            }
            tryImporter(*m_candidates.front(), known != nullptr ? *known : none,
                        m_candidates.size() == 1);
        }
        if (!m_outcome) {
            m_outcome = failure(refusal());
        }
        m_source = Source(std::string());
    }

    /// The other importers would take long to turn down a large log.
    void tryAsLargeFile(const Project& known) {
        for (const Importer& importer : m_importers) {
            if (!m_outcome && m_source.isLarge() && importer.reach == Reach::AnyText &&
                !importer.needsProject && importer.recognise(m_source) == Match::Surely) {
                m_declined.push_back(&importer);
                tryImporter(importer, known, m_importers.size() == 1);
            }
        }
    }

    void findCandidates() {
        std::vector<const Importer*> possible;
        for (const Importer& importer : m_importers) {
            const Match match =
                holds(m_declined, &importer) ? Match::Possibly : importer.recognise(m_source);
            // A project may hold any key, so no other importer has a say in it.
            if (match == Match::Surely && importer.key == projectKey) {
                m_candidates = {&importer};
                return;
            }
            if (match != Match::No) {
                (match == Match::Surely ? m_candidates : possible).push_back(&importer);
            }
        }
        if (m_candidates.size() > 1) {
            m_outcome = failure(ambiguity(*m_candidates[0], *m_candidates[1], m_source.name()));
        }
        // Within one reach, an importer that can be tried at once goes first, as it settles the
        // stage.
        std::ranges::stable_sort(possible, {}, [](const Importer* importer) {
            return std::pair(importer->reach, importer->needsProject);
        });
        m_candidates.insert(m_candidates.end(), possible.begin(), possible.end());
    }

    void tryImporter(const Importer& importer, const Project& known, bool isLast) {
        Problems warnings = m_source.notes();
        Reading reading =
            importer.read(m_source, {known, *m_monitor, warnings, isLast, m_isRemapped});
        if (reading && *reading) {
            m_reader = &importer;
            m_outcome = Imported{importer.key, importer.label, std::move(**reading), warnings};
        } else if (reading) {
            m_outcome = failure(reading->error());
        }
    }

    Problems refusal() const {
        if (!m_source.text() && !m_source.isFolder()) {
            return m_source.text().error();
        }
        const Problems broken = m_source.jsonErrors();
        return broken.empty() ? Problems{notRecognised(m_importers, m_source.name())} : broken;
    }

    Importers m_importers;
    Source m_source;
    const Monitor* m_monitor;
    bool m_isRemapped;
    /// These importers were sure of a large file, but did not read it.
    std::vector<const Importer*> m_declined;
    bool m_hasCandidates = false;
    /// These importers are still to be tried, the likeliest first.
    std::vector<const Importer*> m_candidates;
    const Importer* m_reader = nullptr;
    std::optional<Result<Imported>> m_outcome;
};

Result<Importers> importersFor(const std::vector<Importer>& importers, const std::string& format) {
    std::vector<std::string> keys;
    for (const Importer& importer : importers) {
        if (importer.key == format) {
            return Importers(&importer, 1);
        }
        keys.push_back(importer.key);
    }
    if (format.empty()) {
        return importers;
    }
    return failure(fieldError(
        "--format", phrase("There is no format “%1”.", format),
        sentences({didYouMean(format, keys), phrase("Use one of: %1.", joined(keys, ", "))})));
}

Result<Source> sourceAt(Importers importers, const std::string& path, const ColumnMap& columns) {
    if (columns.empty()) {
        return Source(fileFor(importers, path));
    }
    return readPastedFile(path)
        .and_then([&columns](const TextFile& file) { return remapped(file, columns); })
        .map([](TextFile file) { return Source(std::move(file)); });
}

/// Launch files that come together belong together: a trainer's config to the model before it, and
/// DeepSpeed's or a script to the job before it.
std::string subjectOf(const Merged& merged, const Project& incoming, const std::string& inView) {
    const bool follows = !incoming.list<LaunchConfig>().empty() && !merged.files.empty() &&
                         exists(merged.project, merged.focus);
    return follows ? nameOf(merged.project, merged.focus) : inView;
}

Result<void> add(Merged& merged, Import& file, const std::string& path, const std::string& inView) {
    Result<Imported> imported = file.finish(merged.project);
    if (!imported) {
        return failure(imported.error());
    }
    const Importer& importer = *file.importer();
    const std::string subject = subjectOf(merged, imported->project, inView);
    Result<Changed> changed = importer.merge
                                  ? importer.merge(std::move(merged.project), imported->project,
                                                   {path, subject, imported->warnings})
                                  : mergeInto(std::move(merged.project), imported->project);
    if (!changed) {
        return failure(changed.error());
    }
    if (const Problems clashes = checkProject(changed->project); hasErrors(clashes)) {
        return failure(within({path}, clashes));
    }
    merged.project = std::move(changed->project);
    merged.focus = changed->focus;
    append(merged.warnings, imported->warnings);
    merged.files.push_back(std::move(*imported));
    return {};
}

Importer projectImporter(const std::vector<const Kind*>& kinds) {
    return {
        .key = projectKey,
        .label = phrase("a project"),
        .recognise = [](const Source& source) { return surelyIf(isProjectFile(source.json())); },
        .read = [kinds](const Source& source, const ReadContext& context) -> Reading {
            return readProject(kinds, source.json(), context.warnings);
        },
        .merge = [](Project project, Project incoming, const MergeContext&) -> Result<Changed> {
            // Files of other formats are read with the project's GPUs and models in mind.
            spareBuiltIns(project, incoming);
            return mergeInto(std::move(project), std::move(incoming));
        }};
}

} // namespace

std::vector<Importer> importersOf(const Registry& registry) {
    std::vector<Importer> all{projectImporter(registry.kinds())};
    all.insert(all.end(), registry.importers().begin(), registry.importers().end());
    return all;
}

Result<Imported> importText(const std::vector<Importer>& importers, TextFile file,
                            const Project& known) {
    const Monitor monitor;
    return Import(importers, Source(std::move(file)), monitor).finish(known);
}

Result<Imported> importFile(const std::vector<Importer>& importers, const std::string& path,
                            const Project& known, const Monitor& monitor) {
    return Import(importers, Source(fileFor(importers, path)), monitor).finish(known);
}

Result<Merged> importFiles(const std::vector<Importer>& importers,
                           const std::vector<std::string>& paths, Project project,
                           const Monitor& monitor, const std::string& inView,
                           const ColumnMap& columns, const std::string& format) {
    const Result<Importers> allowed = importersFor(importers, format);
    if (!allowed) {
        return failure(allowed.error());
    }
    std::vector<std::pair<std::string, Import>> imports;
    for (const std::string& path : paths) {
        Result<Source> source = sourceAt(*allowed, path, columns);
        if (!source) {
            return failure(source.error());
        }
        imports.emplace_back(path, Import(*allowed, std::move(*source), monitor, !columns.empty()))
            .second.readEarly();
    }
    std::ranges::stable_sort(imports, {}, [](const auto& entry) { return entry.second.stage(); });
    Merged merged{std::move(project)};
    for (auto& [path, file] : imports) {
        if (const Result<void> added = add(merged, file, path, inView); !added) {
            return failure(added.error());
        }
    }
    merged.isOneProject = merged.files.size() == 1 && merged.files.front().format == projectKey;
    return merged;
}

Result<Merged> importPasted(const std::vector<Importer>& importers, const TextFile& text,
                            Project project, const Monitor& monitor, const std::string& inView) {
    Import file(importers, Source(text), monitor);
    Merged merged{std::move(project)};
    return add(merged, file, text.name, inView).map([&merged] { return std::move(merged); });
}

std::vector<TableKind> tableKinds(const std::vector<Importer>& importers) {
    std::vector<TableKind> kinds;
    for (const Importer& importer : importers) {
        if (importer.table) {
            kinds.push_back(*importer.table);
        }
    }
    return kinds;
}

} // namespace loadline
