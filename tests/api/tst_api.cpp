#include "engine/api/loadline.h"
#include "tests/support/support.h"

using namespace loadline;
using namespace loadline::test;

class ApiTest : public QObject {
    Q_OBJECT

private slots:
    static void answersAreThoseOfTheCommandLine() {
        const char* request = R"({"model": "Qwen3-8B", "gpu": "H100", "num_gpus": 2})";
        const char* rlRequest = R"({"model": "Qwen3-8B"})";
        for (const auto& [command, reply, input] :
             {std::tuple{"serve", api::serve(request), request},
              {"train", api::train(request), request},
              {"search", api::search(request), request},
              {"rl", api::rl(rlRequest), rlRequest}}) {
            QVERIFY2(reply, command);
            QCOMPARE(reply.json.c_str(),
                     run(program("loadline-cli"), {command, "-", "--json"}, input).out);
        }
    }

    static void theGeneralCallTakesArraysAndAProject() {
        const std::string project = sourceFile("resources/examples/chat-service.loadline");
        const char* requests = R"([{"model": "Qwen3-8B", "gpu": "H100"}, {"model": "none"}])";
        const api::Reply reply = api::call("serve", requests, {.project = project});
        QCOMPARE(QString(reply.json.c_str()),
                 run(program("loadline-cli"),
                     {"serve", "-", "--json", "--project", project.c_str()}, requests)
                     .out.replace("standard input", "request"));
        QVERIFY(!reply && reply.text("0/verdict") == "fits" && !reply.text("1/error").empty());
        QCOMPARE(api::call("run", contentOf(project)).json, api::run(project).json);
        VERIFY_HAS(api::call("serf", "{}").errors.at(0).c_str(),
                   "capacity, compare, forecast, rl, run, ");
        VERIFY_HAS(api::call("search", "{}", {.top = 0}).errors.at(0).c_str(), "out of range");
    }

    static void aCallReportsProgressAndCanBeCancelled() {
        const char* search = R"({"model": "Qwen3-32B", "gpu": "H100", "num_gpus": 64})";
        const std::string hour =
            contentOf(sourceFile("resources/examples/reference-hour.loadline"));
        for (const auto& [command, request] :
             {std::pair{"search", search}, {"run", hour.c_str()}}) {
            int reports = 0;
            const api::Reply reply = api::call(
                command, request,
                {.progress = [&](int done, int total) { return done <= total && ++reports < 2; },
                 .threads = 1});
            QVERIFY(reply.wasCancelled && !reply && reply.json.empty());
            QCOMPARE(reports, 2);
        }
        const api::Reply whole =
            api::call("search", search, {.progress = [](int, int) { return true; }, .top = 3});
        QVERIFY(whole && !whole.wasCancelled && whole.number("layouts/2/tp") &&
                !whole.number("layouts/3/tp"));
    }

    static void valuesAreFoundByPath() {
        const api::Reply reply =
            api::run(sourceFile("resources/examples/five-model-fleet.loadline"));
        QCOMPARE(reply.text("fleets/0/models/1/label"), "Llama-3.1-70B");
        QCOMPARE(reply.number("overview/gpus"), reply.number("fleets/0/gpus"));
        QVERIFY(reply.number("overview/gpus") > 100);
        for (const char* path :
             {"fleets/9/gpus", "fleets/first", "fleets/-1", "none/0", "fleets"}) {
            QVERIFY2(!reply.number(path), path);
        }
    }

    static void badInputIsRefusedWithItsPlace() {
        for (const auto& [reply, part] :
             {std::pair{api::train(R"({"model": "Qwen3-8B", "gpu": "H1000"})"), "gpu"},
              {api::serve("{"), "request"},
              {api::rl(""), "request"},
              {api::run("missing.loadline"), "missing.loadline"}}) {
            QVERIFY(!reply && reply.json.empty() && !reply.number("gpus"));
            VERIFY_HAS(reply.errors.at(0).c_str(), part);
        }
        VERIFY_HAS(api::serve(R"({"model": "Qwen3-8B", "gpu": "H100", "colour": 1})")
                       .warnings.at(0)
                       .c_str(),
                   "colour");
    }
};

QTEST_GUILESS_MAIN(ApiTest)
#include "tst_api.moc"
