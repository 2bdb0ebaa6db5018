#pragma once

#include "engine/core/monitor.h"

#include <QObject>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

namespace loadline {

/// Runs one piece of work at a time off the GUI thread. New work cancels the old, whose progress
/// and result are then never delivered, even if they were already on their way.
class EngineThread : public QObject {
    Q_OBJECT

public:
    /// What to do with a result; runs on the GUI thread.
    using Delivery = std::function<void()>;
    using Work = std::function<Delivery(const Monitor&)>;

    EngineThread();
    ~EngineThread() override;

    void submit(Work work);
    void cancel();
    /// Lets running work deliver a part of its result, unless `stop` is stopped by then.
    void post(const std::stop_token& stop, Delivery delivery);
    bool isBusy() const { return m_busy; }

signals:
    void busyChanged(bool busy);
    void progressed(int done, int total);
    /// The work threw, which is a fault of the program.
    void failed(const QString& reason);
    void posted(QPrivateSignal /*tag*/);

private:
    struct Task {
        Work work;
        std::stop_token stop;
    };
    struct PendingDelivery {
        Delivery delivery;
        std::stop_token stop;
    };

    void serve(const std::stop_token& shutdown);
    void run(const Task& task);

    void deliverNext();
    void setBusy(bool busy);

    /// Stops the newest task. Only the GUI thread touches these two.
    std::stop_source m_newest;
    bool m_busy = false;

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    std::optional<Task> m_waiting;
    /// Not carried by Qt's events, whose lock ThreadSanitizer cannot see.
    std::deque<PendingDelivery> m_parcels;
    /// Last, so that it is joined before the rest is destroyed.
    std::jthread m_thread;
};

} // namespace loadline
