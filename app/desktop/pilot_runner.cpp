#include "app/desktop/pilot_runner.h"

#include "engine/core/names.h"
#include "engine/io/json_fields.h"

#include <QEventLoop>
#include <QProcess>

namespace loadline {
namespace {

QStringList argumentsFor(const Pilot& pilot) {
    QStringList arguments{QStringLiteral("pilot"), QStringLiteral("--follow")};
    const Schema<Pilot>& schema = pilotSchema();
    for (int index = 1; index < schema.size(); ++index) {
        const FieldSpec& spec = schema.specs()[index];
        if (const std::string text = editText(spec, schema.get(pilot, index)); !text.empty()) {
            arguments.push_back(QString::fromStdString("--" + spec.key + "=" + text));
        }
    }
    return arguments;
}

std::optional<pilot::Outcome> outcomeIn(const QByteArray& line) {
    Problems problems;
    const Result<JsonView> json = parseJson({{}, line.toStdString()});
    const pilot::Outcome outcome =
        readRecord(json.value_or(JsonView()), pilot::outcomeSchema(), problems);
    return hasErrors(problems) ? std::nullopt : std::optional(outcome);
}

} // namespace

PilotRunner::PilotRunner(Document& document, QString program)
    : m_document(document), m_program(std::move(program)) {
    connect(&m_engine, &EngineThread::busyChanged, this, [this](bool isBusy) {
        if (!isBusy) {
            keepOutcome();
        }
    });
}

void PilotRunner::start() {
    m_engine.cancel();
    m_running = m_document.project().list<Pilot>().at(m_document.current().index);
    m_running->outcome.reset();
    m_engine.submit(
        [this, pilot = *m_running](const Monitor& monitor) { return run(pilot, monitor); });
}

EngineThread::Delivery PilotRunner::run(const Pilot& pilot, const Monitor& monitor) {
    // This gives the thread the event dispatcher that a process needs.
    const QEventLoop events;
    QProcess process;
    process.start(m_program, argumentsFor(pilot));
    int done = 0;
    while (process.state() != QProcess::NotRunning && monitor.proceed(done, pilot.settings.steps)) {
        process.waitForReadyRead(50);
        while (process.canReadLine()) {
            if (const std::optional<pilot::Outcome> outcome = outcomeIn(process.readLine())) {
                done = countOf(outcome->losses);
                m_engine.post(monitor.stop, [this, outcome] {
                    m_running->outcome = outcome;
                    emit advanced();
                });
            }
        }
    }
    process.kill();
    process.waitForFinished();
    const bool hasFailed = process.error() == QProcess::FailedToStart ||
                           process.exitStatus() == QProcess::CrashExit || process.exitCode() != 0;
    QString said = QString::fromUtf8(process.readAllStandardError()).trimmed();
    said = said.isEmpty() && hasFailed ? m_program + QStringLiteral(": ") + process.errorString()
                                       : said;
    return [this, hasFailed, said] {
        if (!said.isEmpty()) {
            emit reported(hasFailed ? tr("The pilot failed.") : QString(),
                          {warningAt({}, said.toStdString())});
        }
    };
}

std::shared_ptr<const Project>
PilotRunner::withProgress(std::shared_ptr<const Project> project) const {
    if (!m_running || !m_running->outcome) {
        return project;
    }
    auto live = std::make_shared<Project>(*project);
    // It may have been renamed or moved meanwhile.
    Pilot* pilot = findNamed(live->list<Pilot>(), m_running->name);
    for (Pilot& other : live->list<Pilot>()) {
        pilot = pilot == nullptr && other.settings == m_running->settings ? &other : pilot;
    }
    if (pilot) {
        pilot->outcome = m_running->outcome;
    }
    return live;
}

void PilotRunner::keepOutcome() {
    const std::shared_ptr<const Project> project = withProgress(m_document.snapshot());
    if (std::exchange(m_running, std::nullopt)) {
        m_document.change(tr("Run the Pilot"), {*project, m_document.current()});
    }
}

} // namespace loadline
