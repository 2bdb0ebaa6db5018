#include "app/desktop/progress_view.h"

#include "app/desktop/engine_thread.h"
#include "engine/core/numbers.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>
#include <cmath>

namespace loadline {

ProgressView::ProgressView(EngineThread& engine, QString activity, bool canResume)
    : m_activity(std::move(activity)),
      m_label(plainLabel({}, "muted")),
      m_bar(new QProgressBar),
      m_button(new QToolButton),
      m_patience(new QTimer(this)) {
    m_label->setFont(uiFont(12));
    m_button->setFont(uiFont(12));
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(15 * gap);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(gap, 0, gap, 0);
    layout->addWidget(m_label);
    layout->addWidget(m_bar);
    layout->addWidget(m_button);
    hide();

    m_patience->setSingleShot(true);
    m_patience->setInterval(200);
    connect(m_patience, &QTimer::timeout, this, [this] {
        show();
        emit delayed();
    });
    connect(m_button, &QToolButton::clicked, this, [this, &engine, canResume] {
        if (!engine.isBusy()) {
            emit resumed();
            return;
        }
        engine.cancel();
        emit cancelled();
        if (canResume) {
            showCancelled();
        }
    });
    connect(&engine, &EngineThread::progressed, this, &ProgressView::showProgress);
    connect(&engine, &EngineThread::busyChanged, this, [this](bool busy) {
        hide();
        if (busy) {
            restart(m_activity);
        } else {
            m_patience->stop();
        }
    });
}

void ProgressView::restart(const QString& activity) {
    m_activity = activity;
    m_label->setText(activity);
    m_button->setText(tr("Cancel"));
    m_bar->reset();
    m_bar->show();
    m_clock.start();
    if (!m_patience->isActive()) {
        m_patience->start();
    }
}

void ProgressView::showProgress(int done, int total) {
    if (done == 0) {
        m_clock.start();
    }
    m_bar->setRange(0, total);
    m_bar->setValue(done);
    const double seconds = static_cast<double>(m_clock.elapsed()) / 1e3;
    m_label->setText(
        done > 0 && seconds > 0.5
            ? tr("%1, %2 left")
                  .arg(m_activity, shown(duration(std::ceil(seconds * (total - done) / done))))
            : m_activity);
}

void ProgressView::showCancelled() {
    m_label->setText(tr("Cancelled"));
    m_button->setText(tr("Run again"));
    m_bar->hide();
    show();
}

} // namespace loadline
