#include "app/desktop/main_window.h"

#include "app/desktop/campaign_commands.h"
#include "app/desktop/menus.h"
#include "app/desktop/notice_bar.h"
#include "app/desktop/problem_list.h"
#include "app/desktop/progress_view.h"
#include "app/desktop/study_commands.h"
#include "engine/campaign/area.h"
#include "engine/launch/area.h"
#include "engine/loss/area.h"
#include "engine/pilot/area.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/study/area.h"
#include "engine/workbench/workbench.h"
#include "widgets/editors/property_form.h"
#include "widgets/editors/property_panel.h"
#include "widgets/labels.h"
#include "widgets/message_bar.h"
#include "widgets/pages/sheet_page.h"
#include "widgets/pages/start_page.h"
#include "widgets/project_tree.h"
#include "widgets/tab_order.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTimer>
#include <QToolButton>

namespace loadline {
namespace {

using Standing = SheetPage::Standing;

constexpr const char* geometryKey = "window/geometry";
constexpr const char* layoutKey = "window/layout";

QStringList localFiles(const QMimeData& dragged) {
    QStringList paths;
    for (const QUrl& url : dragged.urls()) {
        if (url.isLocalFile()) {
            paths.push_back(url.toLocalFile());
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(const Registry& registry, const std::vector<std::string>& workerCommand)
    : m_document(registry),
      m_answers(registry, workerCommand),
      m_files(m_document, *this),
      m_exports(m_document, m_files, m_answers, *this),
      m_recovery(m_document),
      m_follower(m_document),
      m_pilot(m_document, QString::fromStdString(workerCommand.front())),
      m_messages(new MessageBar),
      m_notices(new NoticeBar(m_document, m_files, m_recovery)),
      m_pages(new QStackedWidget),
      m_start(new StartPage(registry.starters())),
      m_page(new SheetPage),
      m_tree(new ProjectTree),
      m_properties(new PropertyPanel),
      m_form(&m_properties->form()),
      m_problems(new ProblemList),
      m_treePanel(addPanel("projectPanel", tr("Project"), m_tree, Qt::LeftDockWidgetArea)),
      m_formPanel(
          addPanel("propertyPanel", tr("Properties"), m_properties, Qt::RightDockWidgetArea)),
      m_problemPanel(
          addPanel("problemPanel", tr("Problems"), m_problems, Qt::BottomDockWidgetArea)),
      m_updater(m_answers, *m_page) {
    m_pages->addWidget(m_start);
    m_pages->addWidget(m_page);
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_notices);
    layout->addWidget(m_messages);
    layout->addWidget(m_pages, 1);
    setCentralWidget(centre);
    setAcceptDrops(true);
    buildStatusBar();
    connectViews();
    m_notices->offerRecovery();
    m_tree->addActions((new Menus(*this))->itemActions());
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);

    // The offscreen platform's small screen is no real limit.
    const QSize usual(1280, 800);
    resize(QGuiApplication::platformName() == u"offscreen"
               ? usual
               : usual.boundedTo(screen()->availableSize()));
    resizeDocks({m_treePanel, m_formPanel}, {27 * gap, 35 * gap}, Qt::Horizontal);
    resizeDocks({m_problemPanel}, {16 * gap}, Qt::Vertical);
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    m_start->setRecentFiles(FileCommands::recentFiles());
    for (QDockWidget* panel : {m_treePanel, m_formPanel, m_problemPanel}) {
        panel->hide();
    }
    showDocument();
}

MainWindow::~MainWindow() {
    // Child widgets outlive the members, and may still signal as they lose focus.
    for (QObject* child : findChildren<QObject*>()) {
        child->disconnect(this);
    }
    m_document.history().disconnect(this);
    m_document.disconnect(m_notices);
    m_document.disconnect(this);
}

QDockWidget* MainWindow::addPanel(const char* id, const QString& title, QWidget* content,
                                  Qt::DockWidgetArea area) {
    auto* panel = new QDockWidget(title);
    QLabel* heading = plainLabel(title, "muted");
    heading->setFont(uiFont(12, QFont::DemiBold));
    heading->setMargin(gap + 2);
    panel->setObjectName(id);
    panel->setTitleBarWidget(heading);
    panel->setFeatures(QDockWidget::DockWidgetClosable);
    panel->setWidget(content);
    addDockWidget(area, panel);
    return panel;
}

void MainWindow::buildStatusBar() {
    QLabel* news = plainLabel({}, "muted");
    news->setObjectName("news");
    news->setFont(uiFont(12));
    news->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(&m_files, &FileCommands::succeeded, news, &QLabel::setText);
    connect(&m_document.history(), &QUndoStack::indexChanged, news, &QLabel::clear);
    m_device = plainLabel({}, "muted");
    m_device->setObjectName("device");
    m_device->setFont(uiFont(12));
    m_device->setContentsMargins(0, 0, gap, 0);
    showDevice();
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_problems->counter());
    statusBar()->addWidget(news, 1);
    statusBar()->addPermanentWidget(m_updater.makeProgressView());
    statusBar()->addPermanentWidget(new ProgressView(m_exports.engine(), tr("Exporting")));
    statusBar()->addPermanentWidget(new ProgressView(m_files.importer(), tr("Reading")));
    statusBar()->addPermanentWidget(new ProgressView(m_pilot.engine(), tr("Running the pilot")));
    statusBar()->addPermanentWidget(m_device);
}

void MainWindow::connectViews() {
    connect(&m_document, &Document::changed, this, &MainWindow::showDocument);
    connect(&m_document, &Document::fileChanged, this, &MainWindow::showTitle);
    connect(&m_document.history(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(&m_document.history(), &QUndoStack::indexChanged, m_messages, &QWidget::hide);
    connect(&m_files, &FileCommands::reported, m_messages, &MessageBar::setMessages);
    connect(&m_files, &FileCommands::offered, m_messages, &MessageBar::offer);
    connect(&m_files, &FileCommands::recentFilesChanged, this,
            [this] { m_start->setRecentFiles(FileCommands::recentFiles()); });
    for (const EngineThread* engine : std::initializer_list<const EngineThread*>{
             &m_updater.engine(), &m_exports.engine(), &m_files.importer()}) {
        connect(engine, &EngineThread::failed, this, [this](const QString& reason) {
            m_page->setStanding(Standing::Stale);
            m_messages->setMessages(
                tr("The engine failed. Your project is unharmed; please report this."),
                {errorAt({}, reason.toStdString())});
        });
    }
    connect(&m_pilot, &PilotRunner::advanced, this, &MainWindow::recompute);
    connect(&m_pilot, &PilotRunner::reported, m_messages, &MessageBar::setMessages);
    connect(&m_follower, &LogFollower::reported, m_messages, &MessageBar::setMessages);
    connect(&m_updater, &PageUpdater::outdated, this, &MainWindow::recompute);
    connect(&m_updater, &PageUpdater::shown, this, &MainWindow::showProblems);
    connect(&m_updater, &PageUpdater::answered, this, &MainWindow::answered);
    connect(m_start, &StartPage::exampleChosen, &m_files, &FileCommands::openExample);
    connect(m_start, &StartPage::fileChosen, this,
            [this](const QString& path) { m_files.open({path}); });
    connect(m_start, &StartPage::openRequested, &m_files, &FileCommands::askAndOpen);
    connect(m_start, &StartPage::answered, &m_document, &Document::change);
    connect(m_start, &StartPage::logsRequested, &m_files, &FileCommands::askAndImport);
    connect(m_start, &StartPage::folderRequested, &m_files, &FileCommands::askAndImportFolder);
    connect(m_start, &StartPage::itemRequested, this, [this](const Kind* kind) { addItem(kind); });

    connect(m_tree, &ProjectTree::itemChosen, &m_document, &Document::select);
    connect(m_page, &SheetPage::itemChosen, &m_document, &Document::select);
    connect(&m_document, &Document::replaced, m_page, &SheetPage::forgetItem);
    connect(m_page, &SheetPage::fixChosen, this, &MainWindow::applyFix);
    connect(m_page, &SheetPage::entered, this, &MainWindow::editCell);
    connect(m_form, &PropertyForm::edited, this, &MainWindow::editField);
    connect(m_form, &PropertyForm::previewEnded, this, &MainWindow::recompute);
    connect(m_form, &PropertyForm::previewed, this, [this](const Edit& edit) {
        if (const Result<Project> preview = applyEdits(m_document.project(), {edit})) {
            m_updater.compute(std::make_shared<const Project>(*preview), m_document.current());
        }
    });
    connect(m_problems->counter(), &QToolButton::clicked, m_problemPanel->toggleViewAction(),
            &QAction::trigger);
    connect(m_problems, &ProblemList::problemChosen, this, [this](const Finding& problem) {
        m_document.select(problem.item);
        m_form->focusField(problem.field);
    });
}

QList<QWidget*> MainWindow::panels() const {
    return {m_treePanel, centralWidget(), m_formPanel, m_problemPanel};
}

void MainWindow::showDocument() {
    const Project& project = m_document.project();
    const ItemId& item = m_document.current();
    const bool hasItems = hasPage(project, item);
    if (hasItems != (m_pages->currentWidget() == m_page)) {
        showPanels(hasItems);
    }
    m_problems->counter()->setVisible(hasItems);
    recompute();
    m_tree->setProject(project, item);
    qobject_cast<QLabel*>(m_formPanel->titleBarWidget())
        ->setText(m_properties->setItem(project, item));
    showTitle();
}

void MainWindow::showPanels(bool hasItems) {
    if (!hasItems) {
        QSettings().setValue(layoutKey, saveState());
    }
    m_page->setSheet({});
    m_pages->setCurrentIndex(hasItems ? 1 : 0);
    m_treePanel->setVisible(hasItems);
    m_formPanel->setVisible(hasItems);
    m_problemPanel->hide();
    if (hasItems) {
        restoreState(QSettings().value(layoutKey).toByteArray());
    }
}

void MainWindow::showTitle() {
    const bool blank = m_document.project() == Project() && m_document.path().isEmpty();
    // Qt takes "[*]" in a title for the mark of unsaved changes, and "[*][*]" for itself.
    setWindowTitle(blank ? QStringLiteral("Loadline[*]")
                         : tr("%1[*] – Loadline")
                               .arg(m_document.name().replace(QStringLiteral("[*]"),
                                                              QStringLiteral("[*][*]"))));
    setWindowModified(m_document.isModified());
}

void MainWindow::recompute() {
    m_updater.compute(m_pilot.withProgress(m_document.snapshot()), m_document.current());
}

void MainWindow::showProblems(const std::vector<Finding>& problems) {
    m_tree->setProblems(problems);
    m_form->setFindings(problems);
    m_problems->setProblems(problems);
    showDevice();
}

void MainWindow::showDevice() {
    const ensemble::AutoDevice& device = m_answers.device();
    m_device->setText(shown(device.description()));
    m_device->setToolTip(asToolTip(shown(device.explanation())));
    if (device.hasFailed() && !std::exchange(m_hasReportedFallback, true)) {
        m_messages->setMessages(tr("The GPU cannot be used, so trials run on the CPU."),
                                {warningAt({}, device.fallbackReason())});
    }
}

void MainWindow::editField(const Edit& edit) {
    const std::vector<FieldState> fields = fieldsOf(m_document.project(), edit.item);
    const auto field = std::ranges::find_if(
        fields, [&](const FieldState& state) { return state.spec.key == edit.key; });
    if (const Result<void> done =
            m_document.edit(tr("Change %1").arg(shown(field->spec.label)), {edit});
        !done) {
        m_form->refuse(edit.key, done.error().front());
    }
}

void MainWindow::editCell(const CellInput& input, const QString& text) {
    const Result<void> done =
        parseValue(*input.spec, text.toStdString(), Units::Shown,
                   QLocale().decimalPoint() == u',' ? ',' : '.')
            .and_then([&](const Value& value) {
                return m_document.edit(tr("Change %1").arg(shown(input.spec->label)),
                                       {{input.item, input.spec->key, value}});
            });
    m_messages->setMessages(tr("Nothing was changed."), done ? Problems() : done.error());
}

void MainWindow::applyFix(const Fix& fix) {
    if (!fix.action.empty()) {
        run(fix.action);
    } else if (fix.adds) {
        addItem(fix.adds->first, fix.adds->second);
    } else if (fix.removes) {
        apply(tr("Remove"), removeItem(m_document.project(), *fix.removes));
    } else if (Result<void> done = m_document.edit(asButtonText(shown(fix.label)), fix.edits);
               !done) {
        m_messages->setMessages(tr("Nothing was changed."), done.error());
    }
}

void MainWindow::run(std::string_view action) {
    const auto onStudy = [&] {
        runStudyAction(action, m_document, m_files, m_answers.cache(), *this);
    };
    const auto onCampaign = [&] {
        runCampaignAction(action, m_document, m_files, m_answers, m_exports.engine(), *this);
    };
    const std::map<std::string_view, std::function<void()>> handlers{
        {importAction, [this] { m_files.askAndImport(); }},
        {adoptWhatIfAction,
         [this] {
             apply(tr("Adopt the What-If"),
                   adoptWhatIf(m_document.project(), m_document.current()));
         }},
        {loss::exportAction, [this] { m_exports.exportLosses(); }},
        {launch::saveLaunchAction, [this] { m_exports.exportLaunch(); }},
        {pilot::runAction, [this] { m_pilot.start(); }},
        {campaign::exportSlurmAction, onCampaign},
        {campaign::exportRequestAction, onCampaign},
        {study::freezeAction, onStudy},
        {study::exportSlurmAction, onStudy},
        {study::exportMatrixAction, onStudy},
        {study::exportRequestAction, onStudy}};
    handlers.at(action)();
}

void MainWindow::addItem(const Kind* kind, const std::string& name) {
    apply(tr("Add %1").arg(shown(kind->singular)),
          loadline::addItem(m_document.project(), kind, m_document.current(), name));
}

void MainWindow::apply(const QString& description, const Result<Changed>& change) {
    m_messages->setMessages(tr("Nothing was changed."), change ? Problems() : change.error());
    if (change) {
        m_document.change(description, *change);
    }
}

void MainWindow::setTheme(const Theme& theme) {
    applyTheme(theme);
    QSettings().setValue("darkTheme", theme.dark);
    const Standing standing = m_page->standing();
    m_page->setSheet(m_page->sheet());
    m_page->setStanding(standing);
}

void MainWindow::commitTyping() {
    m_form->commit();
}

bool MainWindow::focusNextPrevChild(bool next) {
    chainTabStops(panels() << statusBar());
    return QMainWindow::focusNextPrevChild(next);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    commitTyping();
    event->setAccepted(m_files.confirmClose());
    if (event->isAccepted()) {
        m_recovery.finish();
    }
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    if (m_pages->currentWidget() == m_page) {
        settings.setValue(layoutKey, saveState());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFiles(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that a dialog does not hold up the program that the files came from.
    QTimer::singleShot(0, this, [this, paths = localFiles(*event->mimeData())] {
        commitTyping();
        m_files.accept(paths);
    });
}

} // namespace loadline
