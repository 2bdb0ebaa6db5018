#include "engine/study/cells.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/sha256.h"
#include "engine/project/items.h"

#include <map>
#include <set>
#include <utility>

namespace loadline::study {
namespace {

/// A level is a cell of its factor alone.
struct Dimension {
    std::string name;
    std::vector<StudyCell> levels;
};

std::string slugOf(const std::string& text, std::size_t longest) {
    std::string slug;
    for (const char letter : lowered(text)) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
            (!slug.empty() && (letter == '_' || letter == '.'))) {
            slug += letter;
        } else if (!slug.empty() && slug.back() != '-') {
            slug += '-';
        }
    }
    slug.erase(slug.find_last_not_of('-') + 1);
    return slug.empty() || slug.size() > longest
               ? slug.substr(0, longest - 6) + sha256(text).substr(0, 6)
               : slug;
}

/// At semicolons if there are any, so that a value may hold a space or a decimal comma.
std::vector<std::string> entriesOf(const std::string& text) {
    std::vector<std::string> entries = contains(text, ";") ? splitAt(text, ';') : wordsOf(text);
    std::erase(entries, "");
    return entries;
}

class CellReader {
public:
    CellReader(const Project& project, const Study& study)
        : m_specs(specsOf(jobOf(project, study)->kind)), m_keys(variableKeys(project, study)) {}

    Result<void> add(const Level& level) {
        StudyCell cell{slugOf(level.name, 32), {level.name}};
        // One setting may have spaces around its sign.
        for (const std::string& entry : std::ranges::count(level.settings, '=') == 1
                                            ? std::vector{replaced(level.settings, ";", "")}
                                            : entriesOf(level.settings)) {
            const std::vector<std::string> sides = splitAt(entry, '=');
            if (sides.size() != 2) {
                return failure(fieldError("settings", phrase("“%1” is not a setting.", entry),
                                          phrase("Write key=value; key=value.")));
            }
            if (Result<void> done = set(cell, level.factor, sides[0], sides[1]); !done) {
                done.error().front().place.field = "settings";
                return done;
            }
        }
        Dimension* dimension = findNamed(m_dimensions, level.factor);
        if (dimension == nullptr) {
            dimension = &m_dimensions.emplace_back(Dimension{level.factor});
        }
        dimension->levels.push_back(cell);
        return {};
    }

    Result<void> add(const Factor& factor) {
        if (findNamed(m_dimensions, factor.name)) {
            return failure(fieldError("name",
                                      phrase("The name “%1” is already taken.", factor.name),
                                      phrase("Choose another.")));
        }
        Dimension& dimension = m_dimensions.emplace_back(Dimension{factor.name});
        for (const std::string& entry : entriesOf(factor.levels)) {
            StudyCell cell{slugOf(entry.substr(entry.rfind('/') + 1), 32), {entry}};
            if (Result<void> done = set(cell, factor.name, factor.setting, entry); !done) {
                Place& place = done.error().front().place;
                place.field = place.field.empty() ? "setting" : "levels";
                return done;
            }
            dimension.levels.push_back(cell);
        }
        if (dimension.levels.empty()) {
            return failure(
                fieldError("levels", phrase("This cannot be empty."), phrase("Enter a value.")));
        }
        return {};
    }

    const std::vector<Dimension>& dimensions() const { return m_dimensions; }

private:
    Result<void> set(StudyCell& cell, const std::string& factor, const std::string& key,
                     const std::string& text) {
        if (!holds(m_keys, key)) {
            return failure(errorAt(
                {}, phrase("The job has no setting “%1” that a study can vary.", key),
                sentences({didYouMean(key, m_keys), phrase("A factor's list has them all.")})));
        }
        if (const std::string& owner = m_owners.emplace(key, factor).first->second;
            owner != factor) {
            return failure(errorAt({}, phrase("“%1” already varies %2.", owner, key),
                                   phrase("Leave each setting to one factor.")));
        }
        return parseValue(m_specs[indexOfField(m_specs, key)], text, Units::Stored)
            .map([&](const Value& value) { cell.settings.emplace_back(key, value); });
    }

    const std::vector<FieldSpec>& m_specs;
    std::vector<std::string> m_keys;
    std::map<std::string, std::string> m_owners;
    std::vector<Dimension> m_dimensions;
};

Cells crossed(const std::string& prefix, const std::vector<Dimension>& dimensions) {
    Cells all{.cells = {{prefix}}};
    for (const Dimension& dimension : dimensions) {
        all.factors.push_back(dimension.name);
        for (const StudyCell& earlier : std::exchange(all.cells, {})) {
            for (const StudyCell& level : dimension.levels) {
                StudyCell& cell = all.cells.emplace_back(earlier);
                cell.id += "-" + level.id;
                cell.levels.push_back(level.levels.front());
                std::ranges::copy(level.settings, std::back_inserter(cell.settings));
            }
        }
    }
    // An id is also part of a file name, and different levels may come to the same one.
    constexpr std::size_t longestId = 160;
    std::set<std::string> taken;
    for (StudyCell& cell : all.cells) {
        cell.id = slugOf(cell.id, longestId);
        const std::string wanted = cell.id;
        for (int copy = 2; !taken.insert(cell.id).second; ++copy) {
            cell.id = wanted + "." + std::to_string(copy);
        }
    }
    return all;
}

} // namespace

std::optional<ItemId> jobOf(const Project& project, const Study& study) {
    for (const ItemKind kind : {ItemKind::RlJob, ItemKind::TrainingJob}) {
        for (const ItemId& job : itemsOf(project, kind)) {
            if (nameOf(project, job) == study.job) {
                return job;
            }
        }
    }
    return std::nullopt;
}

std::vector<std::string> variableKeys(const Project& project, const Study& study) {
    constexpr std::array fixed{"name", "allocation", "caps", "gpu_count", "num_gpus"};
    std::vector<std::string> keys;
    if (const std::optional<ItemId> job = jobOf(project, study)) {
        for (const FieldSpec& spec : specsOf(job->kind)) {
            if (!holds(fixed, spec.key) && !spec.key.starts_with("compare_")) {
                keys.push_back(spec.key);
            }
        }
    }
    return keys;
}

std::string prefixOf(const Study& study) {
    return slugOf(study.idPrefix.empty() ? study.name : study.idPrefix, 48);
}

tl::expected<Cells, Flaw> cellsOf(const Project& project, int index) {
    const Study& study = project.studies[index];
    const ItemId id{ItemKind::Study, index};
    CellReader reader(project, study);
    for (const ItemId& part : childrenOf(project, id)) {
        if (const Result<void> read = part.kind == ItemKind::Level
                                          ? reader.add(study.levels[part.child])
                                          : reader.add(study.factors[part.child]);
            !read) {
            return tl::unexpected(Flaw{part, read.error().front()});
        }
    }
    double pairs = countOf(study.seeds);
    for (const Dimension& dimension : reader.dimensions()) {
        pairs *= countOf(dimension.levels);
    }
    if (const double runs = pairs * countOf(study.gpuCounts);
        pairs > mostPairs || runs > mostRuns) {
        return tl::unexpected(Flaw{
            id,
            fieldError("seeds",
                       phrase("That makes %1 runs in %2 allocations; the limits are %3 and %4.",
                              compact(runs), compact(pairs), grouped(mostRuns), grouped(mostPairs)),
                       phrase("Drop levels or seeds, or split the study."))});
    }
    return crossed(prefixOf(study), reader.dimensions());
}

} // namespace loadline::study
