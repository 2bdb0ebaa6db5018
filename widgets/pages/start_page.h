#pragma once

#include "engine/core/item_id.h"

#include <QWidget>

class QVBoxLayout;

namespace loadline {

struct Starter;

/// What the window shows with no project open: examples, recent files and a place to drop files.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(const std::vector<Starter>& starters);

    void setRecentFiles(const QStringList& paths);

signals:
    void exampleChosen(const QString& key);
    void fileChosen(const QString& path);
    void openRequested();
    void itemRequested(const loadline::Kind* kind);

private:
    QLayout* makeExamples();
    QWidget* makeDropZone(const std::vector<Starter>& starters);

    QVBoxLayout* m_recent;
};

} // namespace loadline
