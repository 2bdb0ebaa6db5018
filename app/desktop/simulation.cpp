#include "app/desktop/simulation.h"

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

Simulation::Simulation(const std::vector<std::string>& workerCommand)
    : m_device([workerCommand](const Monitor& monitor) {
          return worker::WorkerDevice::start(workerCommand, monitor);
      }) {}

} // namespace loadline
