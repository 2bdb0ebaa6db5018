#include "engine/feeder/formats/dss.h"

#include "engine/core/names.h"
#include "engine/feeder/circuit.h"
#include "engine/feeder/formats/dss_interpreter.h"
#include "engine/io/pasted_text.h"

#include <filesystem>
#include <re2/re2.h>

namespace loadline {
namespace {

std::vector<std::string> dssFilesIn(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (lowered(entry.path().extension().string()) == ".dss") {
            paths.push_back(entry.path().string());
        }
    }
    return paths;
}

std::vector<std::string> scriptOf(const std::vector<DssCommand>& commands) {
    std::vector<std::string> script;
    for (const DssCommand& command : commands) {
        script.emplace_back();
        for (const DssWord& word : command) {
            std::string& line = word.continues ? script.emplace_back("~") : script.back();
            line += (line.empty() ? "" : " ") + word.written;
        }
    }
    return script;
}

Problems ofSeverity(Problems problems, Severity severity) {
    std::erase_if(problems, [&](const Problem& one) { return one.severity != severity; });
    return problems;
}

/// On import, doubts are errors, so that all that stands in the way is named at once.
enum class Doubts { Refused, Kept };

Result<Feeder> readScript(const TextFile& file, OtherFiles otherFiles, Doubts doubts,
                          Problems& warnings) {
    const Result<std::vector<DssCommand>> commands = readDssCommands(file, otherFiles, warnings);
    if (!commands) {
        return failure(commands.error());
    }
    Problems problems;
    auto [network, skipped] = dss::interpret(*commands, file.name, problems);
    for (Problem& problem : problems) {
        if (problem.severity == Severity::Warning && doubts == Doubts::Refused) {
            problem.severity = Severity::Error;
        }
    }
    if (hasErrors(problems)) {
        return failure(ofSeverity(problems, Severity::Error));
    }
    // From here on, a tap that moves must not move a bus to another base.
    const auto bases = baseVoltsOf(network);
    if (!bases) {
        return failure(bases.error());
    }
    network.baseVolts = *bases;
    append(warnings, ofSeverity(problems, Severity::Note));
    const std::filesystem::path path(file.name);
    const std::string stem = trimmed(path.stem().string());
    Feeder feeder{stem.empty() ? "Feeder" : stem,
                  trimmed(path.filename().string()),
                  std::make_shared<const std::vector<std::string>>(scriptOf(*commands)),
                  std::make_shared<const Network>(std::move(network)),
                  ofSeverity(problems, Severity::Warning),
                  std::move(skipped)};
    if (!feeder.skipped.empty()) {
        warnings.push_back(noteAt({file.name}, skippedIn(feeder)));
    }
    return feeder;
}

} // namespace

bool beginsCircuit(const TextFile& file) {
    static const RE2 line(R"((?im)^[ \t]*new[^a-z\d\n]*(object[^a-z\d\n]*)?circuit)");
    return RE2::PartialMatch(file.text, line);
}

bool isDssScript(const TextFile& file) {
    static const RE2 line(R"((?im)^[ \t]*(redirect|compile))");
    return beginsCircuit(file) || RE2::PartialMatch(file.text, line);
}

bool hasDssFiles(const std::string& folder) {
    return !dssFilesIn(folder).empty();
}

Result<Feeder> readDss(const TextFile& file, OtherFiles otherFiles, Problems& warnings) {
    return readScript(file, otherFiles, Doubts::Refused, warnings);
}

Result<Feeder> readSavedDss(const TextFile& script) {
    Problems givenOnImport;
    return readScript(script, OtherFiles::Refused, Doubts::Kept, givenOnImport);
}

Result<TextFile> mainDssFile(const std::string& folder) {
    std::map<std::string, TextFile> found;
    for (const std::string& path : dssFilesIn(folder)) {
        if (const Result<TextFile> file = readPastedFile(path); file && beginsCircuit(*file)) {
            found.emplace(path, *file);
        }
    }
    if (found.size() == 1) {
        return found.begin()->second;
    }
    return failure(errorAt(
        {folder},
        phrase("The folder holds %1 .dss files that begin a circuit, not one.", countOf(found)),
        phrase("Name the feeder's main file.")));
}

Result<TextFile> readFileOrFeederFolder(const std::string& path) {
    return hasDssFiles(path) ? mainDssFile(path) : readPastedFile(path);
}

} // namespace loadline
