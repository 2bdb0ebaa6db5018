#include "engine/study/export_folder.h"

#include "engine/core/names.h"
#include "engine/core/sha256.h"
#include "engine/io/file_output.h"
#include "engine/project/items.h"
#include "engine/study/amendments.h"
#include "engine/study/formats/study_json.h"
#include "engine/study/slurm_export.h"

#include <filesystem>

namespace loadline::study {
namespace {

constexpr std::string_view ledgerName = "ledger.csv";
constexpr std::string_view freezeName = "freeze.json";
constexpr std::string_view amendmentsName = "amendments.json";
/// This file's digest reveals whether the script has been edited since its export.
constexpr std::string_view digestName = ".study.sbatch.sha256";

std::string pathIn(const std::string& folder, std::string_view name) {
    return std::filesystem::path(folder) / name;
}

bool isIn(const std::string& folder, std::string_view name) {
    std::error_code absent;
    return std::filesystem::exists(pathIn(folder, name), absent);
}

/// A matrix to which the user has added columns, such as outcomes, is no longer just ours.
bool isBareMatrix(const std::string& text) {
    const std::vector<std::string> columns = splitAt(text.substr(0, text.find('\n')), ',');
    const auto isSetting = [](const std::string& column) {
        return indexOfField(specsOf(kindOf<RlJob>()), column) >= 0 ||
               indexOfField(specsOf(kindOf<TrainingJob>()), column) >= 0;
    };
    const auto settings = std::ranges::find(columns, "model");
    return columns.front() == "array_index" && settings != columns.end() &&
           std::all_of(settings, columns.end(), isSetting);
}

bool isUneditedScript(const std::string& folder, const std::string& text) {
    const Result<TextFile> digest = readTextFile(pathIn(folder, digestName));
    return contains(text, scriptMark) && (!digest || digest->text == sha256(text));
}

bool isOfAnExport(const std::string& folder, std::string_view name) {
    if (name == scriptName || name == matrixName) {
        const Result<TextFile> file = readTextFile(pathIn(folder, name));
        return file && (name == scriptName ? isUneditedScript(folder, file->text)
                                           : isBareMatrix(file->text));
    }
    const Result<JsonView> json = readJsonFile(pathIn(folder, name));
    if (name == freezeName) {
        return json && json->has("time_utc") && json->has("sha256") && json->has("predictions");
    }
    return json && json->isArray() && std::ranges::all_of(json->items(), [](const JsonView& row) {
               return row.has("key") && row.has("frozen");
           });
}

/// Returns the name and text of each file that the runs' arguments name.
std::map<std::string, std::string> filesOf(const Plan& plan) {
    std::map<std::string, std::string> files;
    for (const Configuration& configuration : plan.configurations) {
        for (const Entry& file : configuration.launch->files) {
            files.emplace(file.key, file.value);
        }
    }
    return files;
}

Result<void> checkReplaced(const Plan& plan, const std::string& folder) {
    const auto refusal = [&folder](std::string_view name) {
        return failure(errorAt(
            {pathIn(folder, name)},
            phrase("The export would replace this file, which is not as an export left it."),
            phrase("Move it, or export into another folder.")));
    };
    for (const std::string_view name : {scriptName, matrixName, freezeName, amendmentsName}) {
        if (isIn(folder, name) && !isOfAnExport(folder, name)) {
            return refusal(name);
        }
    }
    for (const auto& [name, text] : filesOf(plan)) {
        if (isIn(folder, name) &&
            readTextFile(pathIn(folder, name)).value_or(TextFile()).text != text) {
            return refusal(name);
        }
    }
    return {};
}

} // namespace

bool hasLedger(const std::string& folder) {
    return isIn(folder, ledgerName);
}

Result<void> checkFolder(const Plan& plan, const std::string& folder) {
    if (hasLedger(folder) &&
        readTextFile(pathIn(folder, scriptName)).value_or(TextFile()).text != scriptOf(plan)) {
        return failure(
            errorAt({folder},
                    phrase("The folder holds the ledger of another script, so it was not changed."),
                    phrase("Export into a new folder; here, runs of the earlier plan would be "
                           "mistaken for this plan's.")));
    }
    return checkReplaced(plan, folder);
}

Result<void> exportSlurm(const Plan& plan, const std::string& folder) {
    Result<void> done = checkExportable(plan).and_then([&] { return checkFolder(plan, folder); });
    if (!done) {
        return done;
    }
    const auto write = [&](std::string_view name, const std::string& text) {
        done = done.and_then([&] { return writeFileAtomically(pathIn(folder, name), text); });
    };
    // If this fails, so does the first write, which says why.
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    write(matrixName, matrixCsv(plan));
    for (const auto& [name, text] : filesOf(plan)) {
        write(name, text);
    }
    if (const std::optional<Freeze>& freeze = plan.study().freeze) {
        if (!hasLedger(folder) || !isIn(folder, freezeName)) {
            write(freezeName, freezeJson(*freeze).dump());
        }
        write(amendmentsName, amendmentsJson(plan).dump());
    }
    const std::string script = scriptOf(plan);
    write(scriptName, script);
    write(digestName, sha256(script));
    return done;
}

} // namespace loadline::study
