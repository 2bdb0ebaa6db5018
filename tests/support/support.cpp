#include "tests/support/support.h"

#include "engine/catalog/catalog.h"
#include "engine/workbench/import.h"

#include <QProcess>

#include <filesystem>
#include <fstream>
#include <sstream>

namespace loadline::test {

std::string sourceFile(const std::string& name) {
    return LOADLINE_SOURCE_DIR "/" + name;
}

std::string fixture(const std::string& name) {
    return sourceFile("tests/fixtures/" + name);
}

QString program(const QString& name) {
    return LOADLINE_BIN_DIR "/" + name;
}

std::string dataFile(const std::string& name) {
    const std::string folder =
        qEnvironmentVariable("LOADLINE_DATA_DIR", "../shared/data").toStdString();
    return std::filesystem::path(LOADLINE_SOURCE_DIR) / folder / name;
}

bool hasData() {
    return std::filesystem::exists(dataFile("mlenergy"));
}

std::string contentOf(const std::string& path) {
    std::ostringstream content;
    content << std::ifstream(path, std::ios::binary).rdbuf();
    return content.str();
}

void writeFile(const std::string& path, const std::string& content) {
    std::ofstream(path, std::ios::binary) << content;
}

QString described(const Problems& problems) {
    QStringList lines;
    for (const Problem& problem : problems) {
        lines.push_back(QString::fromStdString(problem.describe().render()));
    }
    return lines.join('\n');
}

Result<Imported> importText(const TextFile& file, const Project& known) {
    return loadline::importText(importersOf(builtInRegistry()), file, known);
}

Result<Imported> importFile(const std::string& path, const Project& known, const Monitor& monitor) {
    return loadline::importFile(importersOf(builtInRegistry()), path, known, monitor);
}

Result<Merged> importFiles(const std::vector<std::string>& paths, const Project& project,
                           const Monitor& monitor, const std::string& inView) {
    return loadline::importFiles(importersOf(builtInRegistry()), paths, project, monitor, inView);
}

Result<Imported> importString(const std::string& text, const std::string& name) {
    return decodeText(name, text).and_then([](const TextFile& file) { return importText(file); });
}

Workbench workbenchOf(const Project& project) {
    return {project, builtInRegistry()};
}

Replica replica(const std::string& model, const std::string& gpu, const ServingSettings& settings,
                const Fabric& fabric) {
    return makeReplica(findModel(model).value(), findGpu(gpu).value(), fabric, settings).value();
}

Finished run(const QString& path, const QStringList& arguments, const QByteArray& input) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(path, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended =
        process.waitForFinished(120000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace loadline::test
