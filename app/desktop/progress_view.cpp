#include "app/desktop/progress_view.h"

#include "app/desktop/engine_thread.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace loadline {

ProgressView::ProgressView(EngineThread& engine, const QString& activity) {
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedWidth(15 * gap);
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(gap, 0, gap, 0);
    layout->addWidget(plainLabel(activity, "muted"));
    layout->addWidget(bar);
    layout->addWidget(cancel);
    hide();

    auto* patience = new QTimer(this);
    patience->setSingleShot(true);
    patience->setInterval(200);
    connect(patience, &QTimer::timeout, this, [this] {
        show();
        emit delayed();
    });
    connect(cancel, &QToolButton::clicked, &engine, &EngineThread::cancel);
    connect(&engine, &EngineThread::progressed, bar, [bar](int done, int total) {
        bar->setRange(0, total);
        bar->setValue(done);
    });
    connect(&engine, &EngineThread::busyChanged, this, [this, patience, bar](bool busy) {
        hide();
        bar->reset();
        if (busy) {
            patience->start();
        } else {
            patience->stop();
        }
    });
}

} // namespace loadline
