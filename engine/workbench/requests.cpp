#include "engine/workbench/requests.h"

#include "engine/core/names.h"

namespace loadline {

Json errorJson(const Problems& problems) {
    std::vector<Text> errors;
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::Error) {
            errors.push_back(problem.describe());
        }
    }
    return Json::object().add("error", Text::join(errors, "\n").render());
}

Json answerRequests(Workbench& workbench, const Command& command, const JsonView& requests,
                    const CommandOptions& options, const Monitor& monitor, const AnswerSink& sink) {
    const auto answerOne = [&](const JsonView& request, const Monitor& own) {
        Problems warnings;
        Result<CommandAnswer> answer = workbench.run(command, request, options, warnings, own);
        sink(answer, warnings);
        return answer ? std::move(answer->json) : errorJson(answer.error());
    };
    if (!requests.isArray()) {
        return answerOne(requests, monitor);
    }
    const std::vector<JsonView> items = requests.items();
    Json all = Json::array();
    for (int done = 0; done < countOf(items) && monitor.proceed(done, countOf(items)); ++done) {
        all.push(answerOne(items[done], {monitor.stop}));
    }
    return all;
}

} // namespace loadline
