#include "tests/toy_area/area.h"

#include "engine/catalog/model_size.h"
#include "engine/core/numbers.h"
#include "engine/project/described_kind.h"
#include "engine/project/items.h"
#include "engine/project/resources.h"

namespace loadline {
namespace {

const Schema<Archive>& archiveSchema() {
    static const Schema<Archive> schema = [] {
        Schema<Archive> s = namedSchema<Archive>(phrase("What reports call this archive."));
        s.add("model", &Archive::model, phrase("Model")).naming<Model>().needed();
        s.add("checkpoints", &Archive::checkpoints, phrase("Checkpoints")).range(1, 1000);
        s.add("disk_gb", &Archive::diskGb, phrase("Disk")).shownIn(phrase("GB"));
        return s;
    }();
    return schema;
}

const Schema<SavedCheckpoint>& savedSchema() {
    static const Schema<SavedCheckpoint> schema = [] {
        Schema<SavedCheckpoint> s;
        s.add("step", &SavedCheckpoint::step, {});
        return s;
    }();
    return schema;
}

Result<ItemId> addArchive(Project& project, const ItemId& /*near*/, const std::string& /*name*/) {
    return addNamed(project, Archive{"Archive", holdModel(project, findModel(usualModel).value())});
}

/// It holds what the answer depends on and no name, so a rename recomputes nothing.
struct SizeRequest {
    using Answer = double;

    Shape shape;
    int checkpoints = 0;

    bool operator==(const SizeRequest&) const = default;
    Answer run(const Monitor& /*monitor*/) const {
        return 2 * countParameters(shape).total() * checkpoints / 1e9;
    }
};

const Archive& archiveAt(const Context& context, const ItemId& item) {
    return context.project.list<Archive>()[item.index];
}

double gigabytesOf(Context& context, const ItemId& item) {
    const Archive& archive = archiveAt(context, item);
    return *context.cache.answer(
        SizeRequest{findNamed(context.project.models, archive.model)->shape, archive.checkpoints});
}

Summary summaryOf(Context& context, const ItemId& item) {
    if (gigabytesOf(context, item) <= archiveAt(context, item).diskGb) {
        return {};
    }
    return {{{Tone::Bad, phrase("The disk is too small."), {}, item, "disk_gb"}}};
}

Sheet sheetOf(Context& context, const PageRequest& page) {
    const Text size =
        phrase("The checkpoints take %1 GB.", significant(gigabytesOf(context, page.item)));
    return {.title = archiveAt(context, page.item).name, .findings = {{Tone::Plain, size}}};
}

Json jsonOf(Context& context, const ItemId& item) {
    return Json::object()
        .add("name", archiveAt(context, item).name)
        .add("gb", gigabytesOf(context, item));
}

Result<CommandAnswer> answerSize(Context& context, const JsonView& request,
                                 const CommandOptions& /*options*/, Problems& /*warnings*/) {
    return findModel(request["model"].text(), context.project.models).map([&](const Model& model) {
        return CommandAnswer{
            Json::object().add("gb", *context.cache.answer(SizeRequest{model.shape, 1}))};
    });
}

Importer stepListImporter() {
    return {
        .key = "checkpoint-steps",
        .label = phrase("a list of checkpoints"),
        .recognise =
            [](const Source& source) { return surelyIf(source.json().has("checkpoint_steps")); },
        .read = [](const Source& source, const ReadContext& context) -> Reading {
            Project project;
            addArchive(project, {}, {}).value();
            project.list<Archive>()[0].saved =
                readRows(source.json()["checkpoint_steps"], savedSchema(), context.warnings);
            return project;
        }};
}

} // namespace

template <>
const Kind* kindOf<Archive>() {
    static const DescribedKind<Archive> described(
        {.key = "archives", .singular = phrase("Archive"), .plural = phrase("Archives")},
        archiveSchema(), {.add = addArchive},
        {attachRows("saved", &Archive::saved, savedSchema())});
    return described.kind();
}

void addArchiveArea(Registry& registry) {
    registry.add(Analysis{kindOf<Archive>(), sheetOf, summaryOf, jsonOf});
    registry.addMenuGroup({{"addArchive", phrase("Checkpoint Archive"), kindOf<Archive>()}});
    registry.add(std::vector{stepListImporter()});
    registry.add(Command{.name = "checkpoint", .help = "Size one checkpoint", .run = answerSize});
}

} // namespace loadline
