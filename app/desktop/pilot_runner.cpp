#include "app/desktop/pilot_runner.h"

#include "app/worker/pilot_task.h"
#include "engine/core/names.h"

namespace loadline {

PilotRunner::PilotRunner(Document& document, QString program)
    : m_document(document), m_program(std::move(program)) {
    connect(&m_engine, &EngineThread::busyChanged, this, [this](bool isBusy) {
        if (!isBusy) {
            keepOutcome();
        }
    });
}

void PilotRunner::start() {
    m_engine.cancel();
    m_running = m_document.project().list<Pilot>().at(m_document.current().index);
    m_running->outcome.reset();
    m_engine.submit(
        [this, pilot = *m_running](const Monitor& monitor) { return run(pilot, monitor); });
}

EngineThread::Delivery PilotRunner::run(const Pilot& pilot, const Monitor& monitor) {
    const auto show = [&](const pilot::Outcome& outcome) {
        m_engine.post(monitor.stop, [this, outcome] {
            m_running->outcome = outcome;
            emit advanced();
        });
    };
    const Result<Problems> warnings =
        worker::runPilotInWorker({m_program.toStdString(), "worker"}, pilot, monitor, show);
    return [this, warnings] {
        if (!warnings) {
            emit reported(tr("The pilot failed."), warnings.error());
        } else if (!warnings->empty()) {
            emit reported({}, *warnings);
        }
    };
}

std::shared_ptr<const Project>
PilotRunner::withProgress(std::shared_ptr<const Project> project) const {
    if (!m_running || !m_running->outcome) {
        return project;
    }
    auto live = std::make_shared<Project>(*project);
    // It may have been renamed or moved meanwhile.
    Pilot* pilot = findNamed(live->list<Pilot>(), m_running->name);
    for (Pilot& other : live->list<Pilot>()) {
        pilot = pilot == nullptr && other.settings == m_running->settings ? &other : pilot;
    }
    if (pilot) {
        pilot->outcome = m_running->outcome;
    }
    return live;
}

void PilotRunner::keepOutcome() {
    const std::shared_ptr<const Project> project = withProgress(m_document.snapshot());
    if (std::exchange(m_running, std::nullopt)) {
        m_document.change(tr("Run the Pilot"), {*project, m_document.current()});
    }
}

} // namespace loadline
