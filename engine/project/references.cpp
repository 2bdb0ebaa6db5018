#include "engine/project/references.h"

#include "engine/catalog/catalog.h"
#include "engine/catalog/model_size.h"
#include "engine/core/names.h"
#include "engine/project/foreign_keys.h"
#include "engine/project/item_lists.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/study/cells.h"
#include "engine/study/level_text.h"

#include <set>

namespace loadline {
namespace {

/// A field that names items. Only those of a study's levels can name several.
struct Mention {
    ItemId item;
    std::string key;
    std::vector<std::string> names;
    /// The field's text with other names in the places of those.
    std::function<std::string(const std::vector<std::string>&)> textWith;
};

/// The field of a study's job that one of its levels sets, if that is such a reference.
const FieldSpec* variedField(const Project& project, const ItemId& part, const std::string& key,
                             Reference reference) {
    const std::optional<ItemId> job = study::jobOf(project, project.studies[part.index]);
    const int index = job ? indexOfField(specsOf(job->kind), key) : -1;
    return index >= 0 && specsOf(job->kind)[index].reference == reference
               ? &specsOf(job->kind)[index]
               : nullptr;
}

void addFactor(const Project& project, const ItemId& id, Reference reference,
               std::vector<Mention>& mentions) {
    const Factor& factor = project.studies[id.index].factors[id.child];
    const FieldSpec* spec = variedField(project, id, factor.setting, reference);
    if (spec == nullptr) {
        return;
    }
    // The last semicolon keeps a lone name with spaces in one piece.
    Mention mention{id, "levels", {}, [](const auto& names) { return joined(names, "; ") + ";"; }};
    if (const auto levels = study::levelsIn(factor.levels, *spec)) {
        for (const auto& [label, value] : *levels) {
            mention.names.push_back(label);
        }
    }
    mentions.push_back(std::move(mention));
}

void addLevel(const Project& project, const ItemId& id, Reference reference,
              std::vector<Mention>& mentions) {
    const std::vector<study::Entry> settings =
        study::settingsIn(project.studies[id.index].levels[id.child].settings)
            .value_or(std::vector<study::Entry>());
    for (const study::Entry& named : settings) {
        const auto textWith = [settings, key = named.key](const std::vector<std::string>& names) {
            std::vector<std::string> parts;
            parts.reserve(settings.size());
            for (const study::Entry& entry : settings) {
                parts.push_back(entry.key + "=" + (entry.key == key ? names.front() : entry.value));
            }
            return joined(parts, "; ");
        };
        if (variedField(project, id, named.key, reference) != nullptr) {
            mentions.push_back({id, "settings", {named.value}, textWith});
        }
    }
}

std::vector<Mention> mentionsOf(const Project& project, Reference reference) {
    std::vector<Mention> mentions;
    for (const ItemId& id :
         reference == Reference::None ? std::vector<ItemId>() : allItems(project)) {
        if (id.kind == ItemKind::Factor) {
            addFactor(project, id, reference, mentions);
        } else if (id.kind == ItemKind::Level) {
            addLevel(project, id, reference, mentions);
        }
        const std::vector<FieldSpec>& specs = specsOf(id.kind);
        if (std::ranges::find(specs, reference, &FieldSpec::reference) == specs.end()) {
            continue;
        }
        const std::vector<Value> values = valuesOf(project, id);
        for (std::size_t i = 0; i < specs.size(); ++i) {
            if (specs[i].reference == reference) {
                mentions.push_back(
                    {id, specs[i].key, {editText(specs[i], values[i])}, [](const auto& names) {
                         return names.front();
                     }});
            }
        }
    }
    return mentions;
}

/// Labels are unique only within a fleet. A trace serves every fleet, so it stays with a label that
/// another one still has.
bool meansThisDeployment(const Project& project, const ItemId& other, const ItemId& deployment) {
    const Fleet& own = project.fleets[deployment.index];
    if (other.owner().kind == ItemKind::Site) {
        return project.sites[other.index].fleet == own.name;
    }
    return std::ranges::none_of(project.fleets, [&](const Fleet& fleet) {
        return &fleet != &own && findNamed(fleet.deployments, nameOf(project, deployment));
    });
}

/// Whether `name`, in a field of `user`, stands for `item`.
bool means(const Project& project, const ItemId& user, const std::string& name,
           const ItemId& item) {
    const std::string own = nameOf(project, item);
    if (item.kind == ItemKind::Model && findNamed(project.models, name) == nullptr) {
        // A model answers to other spellings too.
        const Result<Model> found = findModel(name, project.models);
        return found && found->name == own;
    }
    if (name != own) {
        return false;
    }
    switch (item.kind) {
    case ItemKind::LossRun:
        return user == item.owner();
    case ItemKind::Deployment:
        return meansThisDeployment(project, user, item);
    // A file may hold rivals of one name, of which the RL job and the loss curves are meant.
    case ItemKind::TrainingJob:
    case ItemKind::ScalingLaw:
        return !holds(rivalNames(project, item.kind), name);
    default:
        return true;
    }
}

/// A saved copy of a catalogue model may lack details that the catalogue has since gained.
bool isSameSize(const Model& one, const Model& other) {
    const double ratio = countParameters(one.shape).total() / countParameters(other.shape).total();
    return std::abs(ratio - 1) < 0.005 && one.checkpoint.precision == other.checkpoint.precision;
}

/// Whether `written` names something built in, and would name this different item as `name`.
bool wouldShadow(const Project& project, const std::string& written, const Project& holder,
                 const ItemId& item, const std::string& name) {
    if (item.kind == ItemKind::Model) {
        if (findNamed(project.models, written) != nullptr) {
            return false;
        }
        std::vector<Model> models = project.models;
        models.push_back(holder.models[item.index]);
        models.back().name = name;
        const Result<Model> now = findModel(written, project.models);
        return now && !isSameSize(*now, findModel(written, models).value());
    }
    if (written != name) {
        return false;
    }
    if (item.kind == ItemKind::Gpu) {
        const Result<Gpu> now = findGpu(written);
        Gpu newcomer = holder.gpus[item.index];
        newcomer.name = now ? now->name : "";
        return findNamed(project.gpus, written) == nullptr && now && *now != newcomer;
    }
    return findFeeder(written, project.feeders) == &builtInFeeder() &&
           holder.feeders[item.index] != builtInFeeder();
}

} // namespace

std::vector<Edit> referencesTo(const Project& project, const ItemId& item) {
    std::vector<Edit> references;
    for (const Mention& mention : mentionsOf(project, infoOf(item.kind).reference)) {
        if (std::ranges::any_of(mention.names, [&](const std::string& name) {
                return means(project, mention.item, name, item);
            })) {
            references.push_back({mention.item, mention.key, mention.textWith(mention.names)});
        }
    }
    return references;
}

void redirect(Project& project, const ItemId& item, const std::string& name) {
    for (const Mention& mention : mentionsOf(project, infoOf(item.kind).reference)) {
        std::vector<std::string> names = mention.names;
        std::ranges::replace_if(
            names, [&](const std::string& old) { return means(project, mention.item, old, item); },
            name);
        if (names != mention.names) {
            assign(project, {mention.item, mention.key, mention.textWith(names)});
        }
    }
}

void assign(Project& project, const Edit& edit) {
    visitList(project, edit.item, [&](auto& list, const auto& schema) {
        schema.set(list.at(positionOf(edit.item)), indexOfField(schema.specs(), edit.key),
                   edit.value);
    });
}

void rename(Project& project, const ItemId& item, const std::string& name) {
    redirect(project, item, name);
    renameInWhatIfs(project, item, name);
    copyForeignKeys(project, item, name);
    assign(project, {item, specsOf(item.kind).front().key, name});
    pruneForeignKeys(project);
}

std::vector<std::string> rivalNames(const Project& project, ItemKind kind) {
    switch (kind) {
    case ItemKind::TrainingJob:
        return namesOf(project.rlJobs);
    case ItemKind::RlJob:
        return namesOf(project.trainingJobs);
    case ItemKind::LossSet:
        return namesOf(project.scalingLaws);
    case ItemKind::ScalingLaw:
        return namesOf(project.lossSets);
    default:
        return {};
    }
}

std::optional<ItemId> userOfBuiltIn(const Project& project, const Project& holder,
                                    const ItemId& item, const std::string& name) {
    if (!holds(std::array{ItemKind::Gpu, ItemKind::Model, ItemKind::Feeder}, item.kind)) {
        return std::nullopt;
    }
    std::set<std::string> seen{""};
    for (const Mention& mention : mentionsOf(project, infoOf(item.kind).reference)) {
        for (const std::string& written : mention.names) {
            const bool isOwn = &project == &holder && means(project, mention.item, written, item);
            if (!isOwn && seen.insert(written).second &&
                wouldShadow(project, written, holder, item, name)) {
                return mention.item;
            }
        }
    }
    return std::nullopt;
}

} // namespace loadline
