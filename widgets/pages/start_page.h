#pragma once

#include "engine/core/item_id.h"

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
    void itemRequested(const Kind* kind);

private:
    QLayout* makeExamples();
    QWidget* makeDropZone();

    QVBoxLayout* m_recent;
};

} // namespace loadline
