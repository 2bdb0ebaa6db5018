#include "engine/feeder/formats/dss.h"
#include "engine/project/described_kind.h"
#include "engine/project/items.h"

namespace loadline {
namespace {

void readScript(const JsonView& json, Feeder& feeder, BlockReader& /*blocks*/, Problems& problems) {
    TextFile script;
    for (const JsonView& line : json["script"].items()) {
        script.text += replaced(line.text(), "\n", " ") + "\n";
    }
    const Result<Feeder> read = readSavedDss(script);
    if (read) {
        feeder.script = read->script;
        feeder.network = read->network;
        feeder.doubts = read->doubts;
        feeder.skipped = read->skipped;
        return;
    }
    for (Problem problem : read.error()) {
        problem.place = json["script"].place().item(std::max(0, problem.place.line - 1));
        problems.push_back(problem);
    }
}

void writeScript(const Feeder& feeder, Json& json, Blocks& /*blocks*/) {
    json.add("script", Json::arrayOf(*feeder.script));
}

Result<ItemId> addFeeder(Project& project, const ItemId& /*near*/, const std::string& /*name*/) {
    return addNamed(project, builtInFeeder());
}

bool shadowsFeeder(const Project& project, const std::string& written, const Project& holder,
                   const ItemId& item, const std::string& name) {
    return written == name && findFeeder(written, project.list<Feeder>()) == &builtInFeeder() &&
           holder.list<Feeder>()[item.index] != builtInFeeder();
}

} // namespace

template <>
const Kind* kindOf<Feeder>() {
    static const DescribedKind<Feeder> described(
        {.key = "feeders",
         .singular = phrase("Feeder"),
         .plural = phrase("Feeders"),
         .icon = "diagram-3",
         .order = 2200},
        feederSchema(),
        {.add = addFeeder,
         .builtInNames = [] { return std::vector{builtInFeeder().name}; },
         .wouldShadow = shadowsFeeder},
        {{{{"script", textsSchema()}}, readScript, writeScript}});
    return described.kind();
}

} // namespace loadline
