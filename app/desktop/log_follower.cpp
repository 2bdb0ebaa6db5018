#include "app/desktop/log_follower.h"

#include "engine/core/names.h"
#include "engine/loss/formats/loss_log.h"
#include "engine/loss/loss_edits.h"

namespace loadline {

LogFollower::LogFollower(Document& document) : m_document(document) {
    connect(&m_timer, &QTimer::timeout, this, &LogFollower::poll);
    m_timer.start(1000);
}

void LogFollower::poll() {
    Readings wanted;
    for (const LossSet& set : m_document.project().list<LossSet>()) {
        for (const LossRun& run : set.runs) {
            if (run.isFollowed && !run.source.empty()) {
                wanted[run.source] = m_readings[run.source];
            }
        }
    }
    m_readings = wanted;
    if (wanted.empty() || m_reader.isBusy()) {
        return;
    }
    m_reader.submit([this, wanted](const Monitor& monitor) mutable -> EngineThread::Delivery {
        Problems problems;
        bool isNewer = false;
        for (auto& [path, reading] : wanted) {
            if (const std::string print = fingerprintOf(path);
                std::exchange(reading.fingerprint, print) != print) {
                isNewer = true;
                Problems ignored;
                const Result<LossSet> logs = readLossLogs(path, ignored, monitor);
                reading.logs = logs.value_or(reading.logs);
                append(problems, logs ? Problems() : logs.error());
            }
        }
        return [this, wanted, problems, isNewer] {
            m_readings = wanted;
            if (isNewer || m_applied.lock() != m_document.snapshot()) {
                apply();
            }
            if (!problems.empty()) {
                emit reported(tr("A log cannot be followed. Its run keeps the data that it has."),
                              problems);
            }
        };
    });
}

void LogFollower::apply() {
    Project project = m_document.project();
    for (LossSet& set : project.list<LossSet>()) {
        for (LossRun& run : set.runs) {
            const std::vector<LossRun>& newer = m_readings[run.source].logs.runs;
            if (const LossRun* same = newer.size() == 1 ? newer.data() : findNamed(newer, run.name);
                same && run.isFollowed) {
                loss::refresh(run, *same);
            }
        }
    }
    if (project != m_document.project()) {
        m_document.amend(std::move(project));
    }
    m_applied = m_document.snapshot();
}

} // namespace loadline
