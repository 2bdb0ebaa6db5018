#include "app/desktop/engine_thread.h"

#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace loadline {

EngineThread::EngineThread()
    : m_thread([this](const std::stop_token& shutdown) { serve(shutdown); }) {
    connect(this, &EngineThread::posted, this, &EngineThread::deliverNext, Qt::QueuedConnection);
}

EngineThread::~EngineThread() {
    m_newest.request_stop();
}

void EngineThread::submit(Work work) {
    std::exchange(m_newest, {}).request_stop();
    {
        const std::scoped_lock lock(m_mutex);
        m_waiting = Task{std::move(work), m_newest.get_token()};
    }
    m_wake.notify_one();
    setBusy(true);
}

void EngineThread::cancel() {
    m_newest.request_stop();
    setBusy(false);
}

void EngineThread::serve(const std::stop_token& shutdown) {
    std::unique_lock lock(m_mutex);
    while (m_wake.wait(lock, shutdown, [this] { return m_waiting.has_value(); })) {
        const Task task = *std::exchange(m_waiting, std::nullopt);
        lock.unlock();
        if (!task.stop.stop_requested()) {
            run(task);
#ifdef __GLIBC__
            // Each thread has a heap of its own, so what one frees of a large import no other could
            // use.
            malloc_trim(0);
#endif
        }
        lock.lock();
    }
}

void EngineThread::run(const Task& task) {
    const Monitor monitor{task.stop, [this, &task](int done, int total) {
                              post(task.stop,
                                   [this, done, total] { emit progressed(done, total); });
                          }};
    Delivery delivery;
    try {
        delivery = task.work(monitor);
    } catch (const std::exception& error) {
        delivery = [this, reason = QString::fromUtf8(error.what())] { emit failed(reason); };
    }
    post(task.stop, [this, delivery = std::move(delivery)] {
        setBusy(false);
        delivery();
    });
}

void EngineThread::post(const std::stop_token& stop, Delivery delivery) {
    {
        const std::scoped_lock lock(m_mutex);
        m_parcels.push_back({std::move(delivery), stop});
    }
    emit posted(QPrivateSignal());
}

void EngineThread::deliverNext() {
    std::unique_lock lock(m_mutex);
    const PendingDelivery pending = std::move(m_parcels.front());
    m_parcels.pop_front();
    lock.unlock();
    // The token is checked on the GUI thread, which is the one that stops it: no race is left.
    if (!pending.stop.stop_requested()) {
        pending.delivery();
    }
}

void EngineThread::setBusy(bool busy) {
    if (std::exchange(m_busy, busy) != busy) {
        emit busyChanged(busy);
    }
}

} // namespace loadline
