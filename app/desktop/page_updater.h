#pragma once

#include "app/desktop/engine_thread.h"
#include "engine/sheet/sheet.h"

#include <QTimer>

namespace loadline {

class Answers;
class ProgressView;
class SheetPage;

struct Project;

/// Asks the engine thread for an item's sheet, and gives the page each answer as it comes.
class PageUpdater : public QObject {
    Q_OBJECT

public:
    /// Both arguments must outlive the updater.
    PageUpdater(Answers& answers, SheetPage& page);

    /// Takes the place of any question that is still open.
    void compute(const std::shared_ptr<const Project>& project, const ItemId& item);

    const EngineThread& engine() const { return m_engine; }
    /// Makes the view of the work's progress, which can also cancel it. The caller owns the view.
    ProgressView* makeProgressView();

signals:
    /// The page needs another answer: its view has moved, or the user has resumed the work.
    void outdated();
    void started(const QString& activity);
    /// The page has been given an answer, or a part of one. The problems are the whole project's.
    void shown(const std::vector<loadline::Finding>& problems);
    /// The page has been given the whole of the newest answer.
    void answered();

private:
    void followView();
    /// Shows a part of an answer after a moment, unless the whole comes first.
    void showPartSoon(const std::function<void()>& show);
    void showAnswer(const ItemId& item, Sheet sheet, const std::vector<Finding>& problems);

    Answers& m_answers;
    SheetPage& m_page;
    /// Whose page is in view, and whether it shows at least a part of the newest answer.
    ItemId m_shown;
    bool m_isCurrent = false;
    /// The page's simulation is under way, or was cancelled.
    bool m_isSimulating = false;
    /// The view is no longer the one that the engine was given.
    bool m_hasViewMoved = false;
    std::function<void()> m_waitingPart;
    QTimer m_partTimer;
    EngineThread m_engine;
};

} // namespace loadline
