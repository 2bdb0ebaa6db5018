#include "app/desktop/answers.h"

#include "app/worker/worker_device.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace loadline {

std::vector<std::string> cudaWorkerCommand() {
    const QString name = QStringLiteral("loadline-cli");
    const QString beside = QDir(QCoreApplication::applicationDirPath()).filePath(name);
    const QString onPath = QFile::exists(beside) ? QString() : QStandardPaths::findExecutable(name);
    return {(onPath.isEmpty() ? beside : onPath).toStdString(), "worker", "--device", "cuda"};
}

Answers::Answers(const Registry& registry, const std::vector<std::string>& workerCommand)
    : m_registry(registry), m_device([workerCommand](const Monitor& monitor) {
          return worker::WorkerDevice::start(workerCommand, monitor);
      }) {}

Workbench& Answers::current(const std::shared_ptr<const Project>& project) {
    if (project != m_project) {
        m_workbench.emplace(*project, m_registry, m_cache, m_device);
        m_project = project;
        m_cache.advance();
    }
    return *m_workbench;
}

} // namespace loadline
