#include "tests/support/studies.h"

#include "engine/project/edits.h"
#include "engine/rl/evidence.h"

namespace loadline::test {

Project studyProject() {
    Project project = addItem({}, ItemKind::Study).value().project;
    project.rlJobs[0].settings.steps = 1;
    project.studies[0] = {"Trial", project.rlJobs[0].name};
    project.allocations[0].count = 12;
    return project;
}

study::Plan planOf(const Project& project) {
    return study::planStudy(project, 0,
                            {*rl::predictorsFor(project),
                             [](const training::Setup& setup) { return tunedFor(setup); }});
}

Project withFiles(const Project& project, const std::vector<std::string>& paths) {
    const Result<Merged> merged = importFiles(paths, project);
    if (!merged) {
        throw std::runtime_error(described(merged.error()).toStdString());
    }
    return merged->project;
}

QProcessEnvironment withPretendGpus() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", QString::fromStdString(sourceFile("tests/study/pretend")) + ":" +
                                   environment.value("PATH"));
    return environment;
}

} // namespace loadline::test
