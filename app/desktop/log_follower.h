#pragma once

#include "app/desktop/document.h"
#include "app/desktop/engine_thread.h"
#include "engine/loss/items.h"

#include <QTimer>
#include <map>

namespace loadline {

/// Keeps the runs that follow their logs up to date.
class LogFollower : public QObject {
    Q_OBJECT

public:
    explicit LogFollower(Document& document);

signals:
    void reported(const QString& heading, const loadline::Problems& problems);

private:
    struct Reading {
        std::string fingerprint;
        LossSet logs;
    };

    /// By path.
    using Readings = std::map<std::string, Reading>;

    void poll();
    /// Also after an undo, which brings older data back.
    void apply();

    Document& m_document;
    Readings m_readings;
    /// The project that last had all of them.
    std::weak_ptr<const Project> m_applied;
    QTimer m_timer;
    EngineThread m_reader;
};

} // namespace loadline
