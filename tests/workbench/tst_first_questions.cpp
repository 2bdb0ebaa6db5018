#include "engine/project/items.h"
#include "engine/sheet/plain_text.h"
#include "engine/site/site.h"
#include "engine/workbench/first_questions.h"
#include "engine/workbench/workbench.h"
#include "tests/support/support.h"

using namespace loadline;
using namespace loadline::test;

namespace {

Result<Changed> ask(const std::string& key, const std::map<std::string, Value>& answers) {
    std::vector<FirstQuestion> all = firstQuestions();
    FirstQuestion& question = *std::ranges::find(all, key, &FirstQuestion::key);
    for (const auto& [field, value] : answers) {
        fieldNamed(question.fields, field).value = value;
    }
    return question.begin({}, question.fields);
}

Sheet pageOf(const Changed& begun) {
    return workbenchOf(begun.project).sheet(begun.focus);
}

QString errorsIn(const Project& project) {
    QString errors;
    for (const Finding& problem : workbenchOf(project).problems()) {
        errors += problem.tone == Tone::Bad ? problem.text.render().c_str() : "";
    }
    return errors;
}

} // namespace

/// A first answer must not open on an error that the start page has made itself.
class FirstQuestionsTest : public QObject {
    Q_OBJECT

private slots:
    static void aLargeModelsStandInJobFits() {
        for (const char* method : {"lora", "full"}) {
            const Changed begun =
                ask("fineTune",
                    {{"model", "Qwen/Qwen3-32B"}, {"seq_len", 8192.0}, {"method", method}})
                    .value();
            QCOMPARE(errorsIn(begun.project), "");
            QCOMPARE(pageOf(begun).findings.at(0).fixes.at(0).label.render(), "Use for the job");
        }
    }

    static void aDeadlineOutOfReachIsAProblem() {
        const Changed begun = ask("fineTune", {}).value();
        VERIFY_HAS(
            errorsIn(applyEdits(begun.project, {{begun.focus, "deadline_hours", 0.01}}).value()),
            "No option meets your deadline.");
    }

    static void examplesThatAreCutAreMentioned() {
        const QString page =
            sheetText(pageOf(ask("fineTune", {{"mean_seq_len", 3000.0}}).value())).c_str();
        VERIFY_HAS(page, "examples are cut to 2,048 tokens");
    }

    static void aGrantHasAFinishDateOnAnyNumberOfGpus() {
        for (const auto& [gpus, model] : {std::pair{1.0, "Qwen/Qwen3-1.7B"},
                                          {3.0, "Qwen/Qwen3-4B"},
                                          {12.0, "Qwen/Qwen3-8B"},
                                          {64.0, "Qwen/Qwen3-30B-A3B"}}) {
            const Changed begun = ask("planGrant", {{"count", gpus}, {"model", model}}).value();
            const QString page = sheetText(pageOf(begun)).c_str();
            VERIFY_HAS(page, "The campaign finishes by");
        }
    }

    static void aSiteStartsWithinItsCap() {
        Changed begun = ask("powerSite", {{"model", "meta-llama/Llama-3.1-70B-Instruct"},
                                          {"power_cap_w", 2e5},
                                          {"pue", 1.3}})
                            .value();
        begun.project.list<Site>()[0].seconds = 60;
        const Finding verdict = pageOf(begun).findings.at(0);
        QCOMPARE(verdict.tone, Tone::Good);
        VERIFY_HAS(verdict.text.render().c_str(), "The site can");
        VERIFY_HAS(errorsOf(ask("powerSite", {{"power_cap_w", 1e3}})),
                   "One replica draws up to 1.96 kW");
    }
};

QTEST_GUILESS_MAIN(FirstQuestionsTest)
#include "tst_first_questions.moc"
