#include "tests/support/studies.h"

#include "engine/project/edits.h"
#include "engine/rl/evidence.h"

#include <QTemporaryDir>

namespace loadline::test {
namespace {

Project projectOf(const Result<Merged>& merged) {
    if (!merged) {
        throw std::runtime_error(described(merged.error()).toStdString());
    }
    return merged->project;
}

} // namespace

Project studyProject() {
    Project project = addItem({}, kindOf<Study>()).value().project;
    project.list<RlJob>()[0].settings.steps = 1;
    project.list<Study>()[0] = {"Trial", project.list<RlJob>()[0].name};
    project.allocations[0].count = 12;
    return project;
}

study::Plan planOf(const Project& project) {
    return study::planStudy(project, 0, {rl::predictorsFor(project)});
}

Project withFiles(const Project& project, const std::vector<std::string>& paths) {
    return projectOf(importFiles(paths, project));
}

Result<Merged> importedInto(const Project& project, const std::string& text) {
    const QTemporaryDir scratch;
    const std::string path = scratch.filePath("table.txt").toStdString();
    writeFile(path, text);
    return importFiles({path}, project);
}

Project withText(const Project& project, const std::string& text) {
    return projectOf(importedInto(project, text));
}

QProcessEnvironment withPretendGpus() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", QString::fromStdString(sourceFile("tests/study/pretend")) + ":" +
                                   environment.value("PATH"));
    return environment;
}

} // namespace loadline::test
