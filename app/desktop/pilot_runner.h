#pragma once

#include "app/desktop/document.h"
#include "app/desktop/engine_thread.h"
#include "engine/pilot/items.h"

namespace loadline {

/// Runs a pilot in a worker process, so that a fault of the GPU cannot take the window down.
class PilotRunner : public QObject {
    Q_OBJECT

public:
    PilotRunner(Document& document, QString program);

    /// Starts the pilot in view.
    void start();
    /// Gives the project with the steps that have run so far.
    std::shared_ptr<const Project> withProgress(std::shared_ptr<const Project> project) const;
    EngineThread& engine() { return m_engine; }

signals:
    void advanced();
    void reported(const QString& heading, const loadline::Problems& problems);

private:
    EngineThread::Delivery run(const Pilot& pilot, const Monitor& monitor);
    /// Saves the steps so far in the project, also after a cancel.
    void keepOutcome();

    Document& m_document;
    QString m_program;
    /// The pilot as it was started, with its outcome so far.
    std::optional<Pilot> m_running;
    EngineThread m_engine;
};

} // namespace loadline
