#pragma once

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QTimer;
class QToolButton;

namespace loadline {

class EngineThread;

/// A progress bar with the time left and Cancel, for the status bar. It shows only for work that
/// takes a while.
class ProgressView : public QWidget {
    Q_OBJECT

public:
    /// `canResume` keeps a button for that in view after a cancel.
    ProgressView(EngineThread& engine, QString activity, bool canResume = false);

    /// For new work that takes the place of the old.
    void restart(const QString& activity);

signals:
    /// The work has gone on long enough for the user to notice.
    void delayed();
    void cancelled();
    void resumed();

private:
    void showProgress(int done, int total);
    void showCancelled();

    QString m_activity;
    QLabel* m_label;
    QProgressBar* m_bar;
    QToolButton* m_button;
    QTimer* m_patience;
    /// Since the present phase of the work began.
    QElapsedTimer m_clock;
};

} // namespace loadline
