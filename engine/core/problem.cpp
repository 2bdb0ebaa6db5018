#include "engine/core/problem.h"

#include "engine/core/names.h"

namespace loadline {

Place Place::member(std::string_view key) const {
    if (field.empty()) {
        return {file, std::string(key), line};
    }
    return {file, (field + (key.empty() ? "" : ".")).append(key), line};
}

Place Place::item(int index) const {
    return {file, field + "[" + std::to_string(index) + "]", line};
}

Text Problem::describe() const {
    const Text line = place.line > 0 ? phrase("line %1", std::to_string(place.line)) : Text();
    const Text where = Text::join({place.file, line, place.field}, ", ");
    return Text::join({where, sentences({message, fix})}, ": ");
}

Problem errorAt(Place place, Text message, Text fix) {
    return {Severity::Error, std::move(place), std::move(message), std::move(fix)};
}

Problem warningAt(Place place, Text message, Text fix) {
    return {Severity::Warning, std::move(place), std::move(message), std::move(fix)};
}

Problem noteAt(Place place, Text message, Text fix) {
    return {Severity::Note, std::move(place), std::move(message), std::move(fix)};
}

Problem fieldError(std::string key, Text message, Text fix) {
    return errorAt({.field = std::move(key)}, std::move(message), std::move(fix));
}

tl::unexpected<Problems> failure(Problem problem) {
    return failure(Problems{std::move(problem)});
}

tl::unexpected<Problems> failure(Problems problems) {
    return tl::unexpected<Problems>(std::move(problems));
}

bool hasErrors(const Problems& problems) {
    return std::ranges::any_of(
        problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
}

void append(Problems& list, const Problems& more) {
    list.insert(list.end(), more.begin(), more.end());
}

Problems within(const Place& parent, Problems problems) {
    for (Problem& problem : problems) {
        if (problem.place.file.empty()) {
            problem.place = parent.member(problem.place.field);
        }
    }
    return problems;
}

Text didYouMean(std::string_view name, const std::vector<std::string>& candidates) {
    const std::string nearest = nearestName(name, candidates);
    return nearest.empty() ? Text() : phrase("Did you mean “%1”?", nearest);
}

} // namespace loadline
