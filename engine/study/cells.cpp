#include "engine/study/cells.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/sha256.h"
#include "engine/project/items.h"
#include "engine/project/references.h"
#include "engine/study/level_text.h"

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

class CellReader {
public:
    CellReader(const Project& project, const Study& study)
        : m_specs(specsOf(jobOf(project, study)->kind)), m_keys(variableKeys(project, study)) {}

    Result<void> add(const Level& level) {
        StudyCell cell{slugOf(level.name, 32), {level.name}};
        const Result<std::vector<Entry>> settings = settingsIn(level.settings);
        if (!settings) {
            return failure(settings.error());
        }
        for (const Entry& entry : *settings) {
            if (Result<void> done = set(cell, level.factor, entry.key, entry.value); !done) {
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
        if (Result<void> claimed = claim(factor.name, factor.setting); !claimed) {
            claimed.error().front().place.field = "setting";
            return claimed;
        }
        const FieldSpec& spec = m_specs[indexOfField(m_specs, factor.setting)];
        const Result<std::vector<std::pair<std::string, Value>>> levels =
            levelsIn(factor.levels, spec);
        if (!levels) {
            Problem problem = levels.error().front();
            problem.place.field = "levels";
            return failure(problem);
        }
        Dimension& dimension = m_dimensions.emplace_back(Dimension{factor.name});
        for (const auto& [label, value] : *levels) {
            dimension.levels.push_back(
                {slugOf(label.substr(label.rfind('/') + 1), 32), {label}, {{spec.key, value}}});
        }
        if (dimension.levels.empty()) {
            return failure(
                fieldError("levels", phrase("This cannot be empty."), phrase("Enter a value.")));
        }
        return {};
    }

    const std::vector<Dimension>& dimensions() const { return m_dimensions; }
    const std::map<std::string, std::string>& owners() const { return m_owners; }

private:
    Result<void> claim(const std::string& factor, const std::string& key) {
        if (!holds(m_keys, key)) {
            return failure(
                errorAt({}, phrase("The job has no setting “%1” that a study can vary.", key),
                        sentences({didYouMean(key, m_keys),
                                   phrase("A sweep parameter's list shows them all.")})));
        }
        if (const std::string& owner = m_owners.emplace(key, factor).first->second;
            owner != factor) {
            return failure(errorAt({}, phrase("“%1” already varies %2.", owner, key),
                                   phrase("Vary each setting in only one parameter.")));
        }
        return {};
    }

    Result<void> set(StudyCell& cell, const std::string& factor, const std::string& key,
                     const std::string& text) {
        return claim(factor, key)
            .and_then([&] {
                return parseValue(m_specs[indexOfField(m_specs, key)], text, Units::Stored);
            })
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
    return targetOf(project, {}, studySchema().spec("job").reference, study.job);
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

void pinPrefix(Study& study) {
    if (study.idPrefix.empty()) {
        study.idPrefix = prefixOf(study);
    }
}

tl::expected<Cells, Flaw> cellsOf(const Project& project, int index) {
    const Study& study = project.list<Study>()[index];
    const ItemId id{kindOf<Study>(), index};
    CellReader reader(project, study);
    for (const ItemId& part : childrenOf(project, id)) {
        if (const Result<void> read = part.is<Level>() ? reader.add(study.levels[part.child])
                                                       : reader.add(study.factors[part.child]);
            !read) {
            Problem problem = read.error().front();
            problem.message =
                part.is<Level>()
                    ? phrase("Variant “%1”: %2", nameOf(project, part), problem.message)
                    : phrase("Parameter “%1”: %2", nameOf(project, part), problem.message);
            return tl::unexpected(Flaw{part, problem});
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
                       phrase("Drop values or seeds, or split the study."))});
    }
    Cells cells = crossed(prefixOf(study), reader.dimensions());
    cells.factorOfKey = reader.owners();
    return cells;
}

} // namespace loadline::study
