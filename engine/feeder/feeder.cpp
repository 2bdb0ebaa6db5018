#include "engine/feeder/feeder.h"

#include "engine/core/names.h"
#include "engine/core/resources.h"
#include "engine/feeder/formats/dss.h"

namespace loadline {

bool Feeder::operator==(const Feeder& other) const {
    return name == other.name && source == other.source &&
           (script == other.script || (script && other.script && *script == *other.script));
}

const Schema<Feeder>& feederSchema() {
    static const Schema<Feeder> schema = [] {
        Schema<Feeder> s;
        s.add("name", &Feeder::name, phrase("Name"))
            .needed()
            .explained(phrase("The name of this feeder in sites and reports."));
        s.add("source", &Feeder::source, phrase("Source"))
            .orElse(phrase("not set"))
            .explained(phrase("Where its figures come from, for the report's credits."));
        return s;
    }();
    return schema;
}

Text doubtAbout(const Feeder& feeder) {
    return feeder.doubts.empty()
               ? Text()
               : phrase("The voltages of “%1” may not be OpenDSS's, because of command %2 of its "
                        "script. %3",
                        feeder.name, feeder.doubts.front().place.line,
                        feeder.doubts.front().message);
}

Text skippedIn(const Feeder& feeder) {
    return feeder.skipped.empty()
               ? Text()
               : phrase("These commands do not affect the power flow, and are skipped: %1.",
                        joined(feeder.skipped, ", "));
}

const Feeder& builtInFeeder() {
    static const Feeder feeder = [] {
        Problems warnings;
        Feeder built = readDss({"IEEE 13", std::string(resource("feeders/ieee13.dss"))},
                               OtherFiles::Refused, warnings)
                           .value();
        built.name = "IEEE 13 (OpenG2G)";
        built.source = "IEEE PES, EPRI and the OpenG2G authors";
        return built;
    }();
    return feeder;
}

const Feeder* findFeeder(const std::string& name, const std::vector<Feeder>& own) {
    if (const Feeder* found = findNamed(own, name)) {
        return found;
    }
    return name == builtInFeeder().name ? &builtInFeeder() : nullptr;
}

} // namespace loadline
