// Times the real window and the report on large projects. It judges nothing: see
// docs/performance.md.

#include "app/desktop/batch_export.h"
#include "engine/catalog/catalog.h"
#include "engine/workbench/project_file.h"
#include "tests/support/driver.h"
#include "widgets/editors/property_form.h"
#include "widgets/labels.h"
#include "widgets/pages/sheet_page.h"
#include "widgets/project_tree.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonObject>
#include <QLineEdit>
#include <QTabBar>

#include <cstdio>
#include <ctime>

using namespace loadline;
using namespace loadline::test;

namespace {

double cpuMilliseconds(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e6;
}

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

QJsonObject jsonOf(const Project& project) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(projectText(project))).object();
}

/// A project of these jobs, the models that they name and one large allocation.
QJsonObject jobProject(const QJsonArray& jobs, const char* gpu) {
    Project project;
    QStringList names;
    for (const auto& job : jobs) {
        names.push_back(job.toObject().value("model").toString());
    }
    for (const Model& model : builtInModels()) {
        if (names.contains(QString::fromStdString(model.name))) {
            project.models.push_back(model);
        }
    }
    QJsonObject json = jsonOf(project);
    json["training_jobs"] = jobs;
    json["allocations"] = QJsonArray{QJsonObject{{"name", "Pool"}, {"gpu", gpu}, {"count", 1000}}};
    return json;
}

QJsonObject jobOf(const QString& name, const char* model, int gpus, double tokens, int batch) {
    return {{"name", name},     {"model", model},  {"allocation", "Pool"}, {"num_gpus", gpus},
            {"tokens", tokens}, {"seq_len", 4096}, {"global_batch", batch}};
}

QJsonObject manyJobs() {
    const std::array models{"Qwen/Qwen3-235B-A22B", "deepseek-ai/DeepSeek-V3.1",
                            "meta-llama/Llama-3.1-405B"};
    QJsonArray jobs;
    for (int index = 0; index < 30; ++index) {
        jobs.push_back(jobOf(QString("Job %1").arg(index), models.at(index % 3),
                             512 << (index / 3 % 3), 1e11, 1024 * (2 + index / 9)));
    }
    return jobProject(jobs, "H100");
}

QJsonObject factorOf(const char* setting, int first, int step, int count) {
    QStringList levels;
    for (int level = 0; level < count; ++level) {
        levels.push_back(QString::number(first + level * step));
    }
    return {{"name", setting}, {"setting", setting}, {"levels", levels.join(' ')}};
}

QJsonObject largeStudy() {
    QJsonObject json = jobProject({jobOf("Job", "Qwen/Qwen3-30B-A3B", 8, 1e7, 64)}, "B200");
    json["studies"] =
        QJsonArray{QJsonObject{{"name", "Study"},
                               {"job", "Job"},
                               {"gpu_counts", QJsonArray{4, 8}},
                               {"seeds", QJsonArray{1}},
                               {"factors", QJsonArray{factorOf("seq_len", 256, 16, 50),
                                                      factorOf("global_batch", 64, 64, 10)}}}};
    return json;
}

std::string measuredRuns() {
    QString table = "model,gpu,num_gpus,tp,seq_len,global_batch,step_time_s\n";
    for (int run = 0; run < 10000; ++run) {
        const int length = 1024 + 8 * (run % 400);
        const int batch = 64 + 8 * (run / 400);
        table += QString("Qwen3-8B,H100,8,%1,%2,%3,%4\n")
                     .arg(2 + 2 * (run % 2))
                     .arg(length)
                     .arg(batch)
                     .arg(length * batch / 55000.0);
    }
    return table.toStdString();
}

/// The chat service grows to this many models, no two alike, under a power cap that binds.
QJsonObject largeFleet(int count) {
    QJsonObject json = jsonOf(exampleProject("chat-service"));
    const auto change = [&json](const char* list, const char* field, const QJsonValue& value) {
        QJsonObject first = json[list].toArray().first().toObject();
        first[field] = value;
        json[list] = QJsonArray{first};
    };
    const QJsonArray few = json["fleets"].toArray().first().toObject().value("models").toArray();
    QJsonArray models;
    for (int index = 0; index < count; ++index) {
        QJsonObject model = few[index % few.size()].toObject();
        model["label"] = QString("M%1").arg(index);
        model["output_tokens"] = 300 + index;
        model["replicas"] = 1 + index % 7;
        models.push_back(model);
    }
    change("fleets", "models", models);
    change("allocations", "count", 10000);
    change("caps", "max_gpus", 10000);
    change("caps", "max_power_w", 2600 * count);
    return json;
}

QString written(const QString& path, const std::string& content) {
    writeFile(path.toStdString(), content);
    return path;
}

QString written(const QString& path, const QJsonObject& project) {
    return written(path, QJsonDocument(project).toJson().toStdString());
}

/// Prints the time from an action to the painted answer, and the longest that the window's thread
/// went without its event loop. That stall is also given in CPU time, which a busy machine does not
/// stretch.
void timeAction(Driver& ui, const char* project, const QString& what,
                const std::function<void()>& act) {
    QElapsedTimer clock;
    clock.start();
    double lastBeat = 0;
    double lastCpu = cpuMilliseconds(CLOCK_THREAD_CPUTIME_ID);
    double stall = 0;
    double cpuStall = 0;
    const auto beat = [&] {
        const double now = millisecondsOf(clock);
        const double cpu = cpuMilliseconds(CLOCK_THREAD_CPUTIME_ID);
        stall = std::max(stall, now - std::exchange(lastBeat, now));
        cpuStall = std::max(cpuStall, cpu - std::exchange(lastCpu, cpu));
    };
    QTimer heart;
    heart.start(1);
    act();
    beat();
    while (ui.window().isComputing()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        beat();
    }
    // A changed layout takes one pass, and the painting that follows it another.
    for (int pass = 0; pass < 2; ++pass) {
        QCoreApplication::processEvents();
        beat();
    }
    const double total = millisecondsOf(clock);
    while (millisecondsOf(clock) < total + 100) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        beat();
    }
    std::printf("| %s | %s | %.0f ms | %.0f ms | %.0f ms |\n", project, qPrintable(what), total,
                stall, cpuStall);
    std::fflush(stdout);
}

void timeFiles(const char* name, const QStringList& files) {
    Driver ui;
    const Result<Merged> read = importFiles(toPaths(files), {});
    if (!read) {
        throw std::runtime_error(errorsOf(read).toStdString());
    }
    MainWindow& window = ui.window();
    const auto title = [&window] { return shown(window.page().sheet().title); };
    timeAction(ui, name, "The first page", [&] { window.document().reset(read->project, {}); });
    const QString first = title();
    timeAction(ui, name, "The next page, first visit", [&] { window.tree().step(1); });
    const QString second = title();
    timeAction(ui, name, "Return to " + first, [&] { window.tree().step(-1); });
    timeAction(ui, name, "Return to " + second, [&] { window.tree().step(1); });
    timeAction(ui, name, "The same again, to " + first, [&] { window.tree().step(-1); });

    // The first field of any item is its name.
    const QList<QLineEdit*> lines = ui.find<PropertyForm>()->findChildren<QLineEdit*>();
    QLineEdit* line = *std::ranges::find_if(lines, &QWidget::isVisible);
    line->setFocus();
    QTest::keyClick(line, Qt::Key_X);
    timeAction(ui, name, "Rename it", [line] { QTest::keyClick(line, Qt::Key_Return); });
    const auto* tabs = window.page().findChild<QTabBar*>();
    for (int tab = 1; tab < tabs->count(); ++tab) {
        timeAction(ui, name, "Its tab " + tabs->tabText(tab), [&] { window.page().stepTab(1); });
    }
}

void timeWindow(const char* name, const QJsonObject& project, const std::string& runs = {}) {
    const QTemporaryDir folder;
    QStringList files{written(folder.filePath("large.loadline"), project)};
    if (!runs.empty()) {
        files.push_back(written(folder.filePath("runs.csv"), runs));
    }
    timeFiles(name, files);
}

/// Returns the seconds from reading the project to the written PDF.
double timeReport(int models) {
    const QTemporaryDir folder;
    const ExportOptions options{{written(folder.filePath("fleet.loadline"), largeFleet(models))}};
    QElapsedTimer clock;
    clock.start();
    const double cpu = cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID);
    Problems warnings;
    const Result<void> done = reportFor(options, warnings).and_then([&](const Report& report) {
        return writeReport(folder.filePath("fleet.pdf"), report);
    });
    if (!done) {
        throw std::runtime_error(errorsOf(done).toStdString());
    }
    const double seconds = millisecondsOf(clock) / 1e3;
    std::printf("The report of %d models takes %.2f s (%.2f s of CPU time).\n", models, seconds,
                (cpuMilliseconds(CLOCK_PROCESS_CPUTIME_ID) - cpu) / 1e3);
    return seconds;
}

void timeReports() {
    applyTheme(lightTheme());
    const double small = timeReport(50);
    const double large = timeReport(500);
    std::printf("Their ratio is %.1f.\n", large / small);
}

int timeParts(const QString& wanted) {
    using Part = std::pair<QString, std::function<void()>>;
    std::vector<Part> parts{
        {"jobs", [] { timeWindow("30 large jobs", manyJobs()); }},
        {"study", [] { timeWindow("1,000 configurations", largeStudy()); }},
        {"runs",
         [] {
             timeWindow("10,000 measured runs",
                        jobProject({jobOf("Job", "Qwen/Qwen3-8B", 8, 1e9, 64)}, "H100"),
                        measuredRuns());
         }},
        {"fleet50", [] { timeWindow("50 models", largeFleet(50)); }},
        {"fleet500", [] { timeWindow("500 models", largeFleet(500)); }},
        {"reports", timeReports}};
    std::erase_if(
        parts, [&wanted](const Part& part) { return !wanted.isEmpty() && part.first != wanted; });
    if (parts.empty()) {
        std::fputs(
            "Name one of jobs, study, runs, fleet50, fleet500 and reports, or none for all.\n",
            stderr);
        return 2;
    }
    if (wanted != "reports") {
        std::puts("| project | action | to the painted answer | longest stall | in CPU time "
                  "|\n|---|---|---|---|---|");
    }
    for (const auto& [name, run] : parts) {
        run();
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    try {
        const QStringList arguments = QApplication::arguments().mid(1);
        if (arguments.value(0).endsWith(".loadline")) {
            timeFiles(argv[1], arguments);
            return 0;
        }
        return timeParts(arguments.value(0));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        return 1;
    }
}
