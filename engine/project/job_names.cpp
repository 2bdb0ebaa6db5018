#include "engine/project/job_names.h"

#include "engine/core/names.h"

namespace loadline {
namespace {

std::vector<std::string> partsOf(const std::string& name) {
    return wordsOf(replaced(replaced(lowered(name), "-", " "), "_", " "));
}

/// "Qwen" is a part of "Qwen3-8B" too.
bool isPartOf(const std::string& word, const std::string& model) {
    std::vector<std::string> known = partsOf(model);
    if (!known.empty()) {
        known.push_back(known.front().substr(0, known.front().find_first_of("0123456789")));
    }
    const std::vector<std::string> parts = partsOf(word);
    return !parts.empty() &&
           std::ranges::all_of(parts, [&](const std::string& part) { return holds(known, part); });
}

/// Returns whether the word gives the model's family or size, unlike "Instruct" or the "2" of a
/// second copy.
bool tellsModel(const std::string& word, const std::string& model) {
    const std::string part = partsOf(word).front();
    const bool isSize = part.front() >= '0' && part.front() <= '9' && part.back() >= 'a';
    return isSize || lowered(model).starts_with(part);
}

} // namespace

std::string nameWithModel(const std::string& name, const std::string& before,
                          const std::string& after) {
    std::vector<std::string> words = splitAt(name, ' ');
    const auto isOld = [&before](const std::string& word) { return isPartOf(word, before); };
    const auto first = std::ranges::find_if(
        words, [&](const std::string& word) { return isOld(word) && tellsModel(word, before); });
    const auto end = std::find_if_not(first, words.end(), isOld);
    if (std::all_of(first, end, [&](const std::string& word) { return isPartOf(word, after); })) {
        return name;
    }
    words.insert(words.erase(first, end), after);
    return joined(words, " ");
}

} // namespace loadline
