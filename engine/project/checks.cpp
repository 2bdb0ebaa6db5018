#include "engine/core/names.h"
#include "engine/project/items.h"
#include "engine/project/kind_rules.h"
#include "engine/project/references.h"

#include <unordered_set>

namespace loadline {
namespace {

void checkNames(const Project& project, const Kind* kind, Problems& problems) {
    std::unordered_set<std::string_view> seen;
    int owner = 0;
    for (const ItemId& item : itemsOf(project, kind)) {
        if (item.isPart() && std::exchange(owner, item.index) != item.index) {
            seen.clear();
        }
        if (const std::string& name = nameOf(project, item); !seen.insert(name).second) {
            problems.push_back(errorAt(placeOf(item).member(specsOf(kind).front().key),
                                       phrase("The name “%1” is already taken.", name),
                                       phrase("Choose another.")));
        }
    }
}

void checkReference(const Project& project, const Kind* kind, int field, Problems& problems) {
    const FieldSpec& spec = specsOf(kind)[field];
    if (spec.reference.kinds.empty() ||
        (spec.reference.link != Link::Needed && spec.reference.link != Link::Optional)) {
        return;
    }
    for (const ItemId& item : itemsOf(project, kind)) {
        const std::string name = editText(spec, storeOf(kind).get(project, item, field));
        if (!name.empty() && !targetOf(project, item, spec.reference, name)) {
            append(problems,
                   within(placeOf(item),
                          {missingItem(spec.key, name, namesFor(project, item, spec.reference))}));
        }
    }
}

void runCheck(const Project& project, const Kind* kind, KindRules::Check check,
              Problems& problems) {
    if (check == nullptr) {
        return;
    }
    for (const ItemId& item : itemsOf(project, kind)) {
        if (const Problems found = check(project, item); !found.empty()) {
            append(problems, within(placeOf(item), found));
        }
    }
}

} // namespace

Problem missingItem(const std::string& key, const std::string& name,
                    const std::vector<std::string>& names) {
    return fieldError(
        key, phrase("The project has nothing called “%1”.", name),
        sentences({didYouMean(name, names), phrase("Add it, or name one that is there.")}));
}

Problems checkProject(const Project& project) {
    Problems problems;
    const std::vector<const Kind*> kinds = withParts(kindsIn(project));
    for (const Kind* kind : kinds) {
        if (kind->parent == nullptr || kind->rules->isNamedByOthers) {
            checkNames(project, kind, problems);
        }
        for (int field = 0; field < countOf(specsOf(kind)); ++field) {
            checkReference(project, kind, field, problems);
        }
        runCheck(project, kind, kind->rules->check, problems);
    }
    if (problems.empty()) {
        for (const Kind* kind : kinds) {
            runCheck(project, kind, kind->rules->checkResolved, problems);
        }
    }
    return problems;
}

} // namespace loadline
