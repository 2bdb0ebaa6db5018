#pragma once

#include <QWidget>

namespace loadline {

class EngineThread;

/// A progress bar with Cancel for the status bar. It shows only for work that takes a while.
class ProgressView : public QWidget {
    Q_OBJECT

public:
    ProgressView(EngineThread& engine, const QString& activity);

signals:
    /// The work has gone on long enough for the user to notice.
    void delayed();
};

} // namespace loadline
