#pragma once

#include <QWidget>

class QVBoxLayout;

namespace loadline {

/// What the window shows with no project open: examples, recent files and a place to drop files.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage();

    void setRecentFiles(const QStringList& paths);

signals:
    void exampleChosen(const QString& key);
    void fileChosen(const QString& path);
    void openRequested();
    void newFleetRequested();
    void newJobRequested();

private:
    QLayout* makeExamples();
    QWidget* makeDropZone() const;

    QVBoxLayout* m_recent;
};

} // namespace loadline
