#include "engine/feeder/formats/importers.h"

#include "engine/core/names.h"
#include "engine/feeder/formats/dss.h"

namespace loadline {
namespace {

Match recogniseFeeder(const Source& source) {
    if (source.isFolder()) {
        return possiblyIf(hasDssFiles(source.name()));
    }
    if (!source.text() || source.json().given()) {
        return Match::No;
    }
    if (lowered(source.name()).ends_with(".dss") || beginsCircuit(*source.text())) {
        return Match::Surely;
    }
    return possiblyIf(source.isPlainText() && isDssScript(*source.text()));
}

Reading readFeeder(const Source& source, const ReadContext& context) {
    const auto read = [&context](const TextFile& file) {
        return readDss(file, OtherFiles::Followed, context.warnings).map([](const Feeder& feeder) {
            return projectWith(feeder);
        });
    };
    if (!source.isFolder()) {
        return read(*source.text());
    }
    return mainDssFile(source.name()).and_then([&](const TextFile& file) {
        append(context.warnings, file.notes);
        return read(file);
    });
}

} // namespace

std::vector<Importer> feederImporters() {
    return {{.key = "opendss",
             .label = phrase("an OpenDSS feeder"),
             .recognise = recogniseFeeder,
             .read = readFeeder}};
}

} // namespace loadline
