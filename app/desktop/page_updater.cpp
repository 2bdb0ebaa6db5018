#include "app/desktop/page_updater.h"

#include "app/desktop/answers.h"
#include "app/desktop/progress_view.h"
#include "engine/project/items.h"
#include "widgets/pages/sheet_page.h"

namespace loadline {
namespace {

using Standing = SheetPage::Standing;

// A quick answer comes within this time, and its page then does not flicker.
constexpr int partDelayMs = 15;

} // namespace

PageUpdater::PageUpdater(Answers& answers, SheetPage& page) : m_answers(answers), m_page(page) {
    m_partTimer.setSingleShot(true);
    m_partTimer.setInterval(partDelayMs);
    connect(&m_partTimer, &QTimer::timeout, this, [this] { m_waitingPart(); });
    connect(&m_engine, &EngineThread::failed, &m_partTimer, &QTimer::stop);
    connect(&m_page, &SheetPage::viewChanged, this, &PageUpdater::followView);
}

ProgressView* PageUpdater::makeProgressView() {
    auto* progress = new ProgressView(m_engine, tr("Computing"), true);
    progress->setObjectName("computing");
    connect(this, &PageUpdater::started, progress, &ProgressView::restart);
    connect(progress, &ProgressView::delayed, this,
            [this] { m_page.setStanding(m_isCurrent ? Standing::Current : Standing::Stale); });
    connect(progress, &ProgressView::cancelled, this, [this] {
        m_partTimer.stop();
        m_page.setStanding(m_isCurrent ? Standing::Unfinished : Standing::Stale);
    });
    connect(progress, &ProgressView::resumed, this, &PageUpdater::outdated);
    return progress;
}

void PageUpdater::compute(const std::shared_ptr<const Project>& project, const ItemId& item) {
    const bool isOnDemand = m_isSimulating =
        exists(*project, item) && m_answers.registry().analysisOf(item).pendingSheet != nullptr;
    m_isCurrent = false;
    m_hasViewMoved = false;
    m_partTimer.stop();
    emit started(isOnDemand ? tr("Simulating") : tr("Computing"));
    // A page that is being edited stays until there is something to put in its place.
    const bool isOtherPage = m_shown != item.owner();
    m_engine.submit(
        [=, this, view = m_page.view()](const Monitor& monitor) -> EngineThread::Delivery {
            Workbench& workbench = m_answers.current(project);
            std::vector<Finding> problems = workbench.problems(monitor);
            const auto showPart = [&](const Sheet& sheet) {
                m_engine.post(monitor.stop, [=, this] {
                    showPartSoon([=, this] { showAnswer(item, sheet, problems); });
                });
            };
            if (const std::optional<Sheet> pending =
                    isOtherPage ? workbench.pendingSheet(item, monitor) : std::nullopt) {
                showPart(*pending);
            }
            Sheet whole = workbench.sheet(item, view, monitor, showPart);
            if (isOnDemand) {
                // The trials that ran for this page may have found more.
                problems = workbench.problems(monitor);
            }
            return [=, this, sheet = std::move(whole), found = std::move(problems)]() mutable {
                m_partTimer.stop();
                m_isSimulating = false;
                showAnswer(item, std::move(sheet), found);
                emit answered();
                if (m_hasViewMoved) {
                    emit outdated();
                }
            };
        });
}

void PageUpdater::followView() {
    const std::vector<Section>& sections = m_page.sheet().sections;
    const auto open =
        std::ranges::find(sections, m_page.view().section.value_or(""), &Section::key);
    if (!m_isSimulating || (open != sections.end() && open->isDeferred)) {
        emit outdated();
        return;
    }
    // To ask again would start a running simulation afresh, or resume a cancelled one.
    m_hasViewMoved = true;
    const Standing standing = m_page.standing();
    Sheet sheet = m_page.sheet();
    applyView(sheet, m_page.view());
    m_page.setSheet(std::move(sheet));
    m_page.setStanding(standing);
}

void PageUpdater::showPartSoon(const std::function<void()>& show) {
    m_waitingPart = show;
    if (!m_partTimer.isActive()) {
        m_partTimer.start();
    }
}

void PageUpdater::showAnswer(const ItemId& item, Sheet sheet,
                             const std::vector<Finding>& problems) {
    m_shown = item.owner();
    m_isCurrent = true;
    if (m_hasViewMoved) {
        applyView(sheet, m_page.view());
    }
    m_page.setSheet(std::move(sheet));
    emit shown(problems);
}

} // namespace loadline
