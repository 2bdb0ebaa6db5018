#include "tests/support/random_edits.h"

#include "engine/campaign/items.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/site/site.h"
#include "engine/traffic/service.h"
#include "engine/training/items.h"
#include "tests/support/support.h"

namespace loadline::test {
namespace {

/// Often in range, sometimes at its very ends, sometimes empty.
Value randomValue(const FieldState& field, std::mt19937& random) {
    const FieldSpec& spec = field.spec;
    if (random() % 8 == 0) {
        return {};
    }
    if (!spec.choices.empty()) {
        return spec.choices[random() % spec.choices.size()].key;
    }
    switch (spec.type) {
    case FieldType::Flag:
        return random() % 2 == 0;
    case FieldType::IntegerList:
        return std::vector{64, 256, 1 + static_cast<int>(random() % 3000)};
    case FieldType::RealList:
        return std::vector{spec.minimum, 1.0, 1.0, spec.maximum};
    case FieldType::String:
        return std::array<std::string, 3>{"chat", "<b>=1+1 \"é\"\\", "EUR"}.at(random() % 3);
    default:
        return std::array{spec.minimum, spec.maximum, 1.0, 2.0, 8.0, 64.0, 0.5, 4096.0}.at(
            random() % 8);
    }
}

const Kind* anyKind(std::mt19937& random) {
    const std::vector<const Kind*> kinds = withParts(builtInRegistry().kinds());
    return kinds[random() % kinds.size()];
}

Result<Project> anyChange(const Project& project, const ItemId& item, std::mt19937& random) {
    switch (random() % 24) {
    case 0:
        return duplicateItem(project, item).project;
    case 1:
        return allItems(project).size() > 12 ? removeItem(project, item).map(&Changed::project)
                                             : project;
    case 2:
        return addItem(project, anyKind(random), item).map(&Changed::project);
    case 3:
        return (isWhatIf(project, item) ? adoptWhatIf(project, item) : addWhatIf(project, item))
            .map(&Changed::project);
    default:
        const std::vector<FieldState> fields = fieldsOf(project, item);
        const FieldState& field = fields[random() % fields.size()];
        return applyEdits(project, {{item, field.spec.key, randomValue(field, random)}});
    }
}

} // namespace

Project everything() {
    Project project = importFile(fixture("version-1.loadline")).value().project;
    Site& site = project.list<Site>().front();
    site.dataCentres = {{"Annex", site.fleet, site.bus}};
    site.batteries = {{.name = "Store", .kw = 10, .kwh = 20}};
    site.periods = {{"Peak", 2, 6, 5e6}};
    return mergeInto(project, importFile(fixture("later-kinds.loadline")).value().project).project;
}

Result<Changed> randomChange(const Project& project, std::mt19937& random) {
    const std::vector<ItemId> items = allItems(project);
    const ItemId item = items.at(random() % items.size());
    return anyChange(project, item, random).map([&item](Project changed) {
        for (TrainingJob& job : changed.list<TrainingJob>()) {
            job.gpus = std::min(job.gpus, 8);
            job.compareFrom = job.compareTo = std::nullopt;
        }
        for (Site& site : changed.list<Site>()) {
            site.trials = site.hosting.trials = site.sweeps.trials = 2;
            site.seconds = std::min(site.seconds, 8);
        }
        for (Service& service : changed.list<Service>()) {
            if (service.load.requestRate > 8) {
                service.load.requestRate = 8;
            }
            Workload& workload = service.settings.workload;
            workload.outputTokens = std::min(workload.outputTokens, 64.0);
        }
        for (Campaign& campaign : changed.list<Campaign>()) {
            campaign.conditions.trials = std::min(campaign.conditions.trials, 50);
        }
        return Changed{std::move(changed), item};
    });
}

} // namespace loadline::test
