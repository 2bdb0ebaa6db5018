#include "engine/launch/request.h"

#include "engine/core/names.h"
#include "engine/launch/tools/readers.h"

#include <array>

namespace loadline::launch {
namespace {

Json jsonOf(const Settings& settings) {
    Json json = Json::object();
    for (const auto& [key, value] : settings.all()) {
        if (key == "lora_targets" || key == "fused_kernels") {
            json.add(key, Json::arrayOf(wordsOf(std::get<std::string>(value))).onOneLine());
        } else {
            json.add(key, Json::of(value));
        }
    }
    return json;
}

} // namespace

void Settings::set(const std::string& key, const Value& value) {
    const auto found = std::ranges::find(m_values, key, &std::pair<std::string, Value>::first);
    if (found != m_values.end() && value.index() > 0) {
        found->second = value;
    } else if (value.index() > 0) {
        m_values.emplace_back(key, value);
    }
}

void Settings::setNumber(const std::string& key, std::optional<double> value) {
    set(key, value ? Value(*value) : Value());
}

void Settings::setText(const std::string& key, const std::string& value) {
    set(key, value.empty() ? Value() : Value(value));
}

void Settings::erase(std::string_view key) {
    std::erase_if(m_values, [key](const auto& setting) { return setting.first == key; });
}

Value Settings::get(std::string_view key) const {
    const auto found = std::ranges::find(m_values, key, &std::pair<std::string, Value>::first);
    return found == m_values.end() ? Value() : found->second;
}

std::optional<double> Settings::number(std::string_view key) const {
    const Value value = get(key);
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? std::optional(*number) : std::nullopt;
}

std::string Settings::text(std::string_view key) const {
    const Value value = get(key);
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? *text : std::string();
}

bool Settings::operator==(const Settings& other) const {
    return std::ranges::is_permutation(m_values, other.m_values);
}

void Request::setOption(const std::string& option, bool isOn) {
    if (isOn) {
        options.insert(option);
    }
}

void Request::expect(const std::vector<std::string>& keys) {
    for (const std::string& key : keys) {
        const bool isShape = key == "model" && !shape.all().empty();
        if (!has(key) && !isShape && !holds(notStated, key)) {
            notStated.push_back(key);
        }
    }
}

Json Request::json() const {
    Json json = jsonOf(*this);
    if (!shape.all().empty()) {
        json.add("model", jsonOf(shape));
    }
    if (command == "train") {
        json.add("options", Json::arrayOf(std::vector(options.begin(), options.end())).onOneLine());
    }
    return json;
}

Result<Interpretation> interpret(const Config& config) {
    constexpr std::array readers{readLlamaFactory, readAxolotl, readTrl, readTorchtitan,
                                 readMegatron,     readVerl,    readVllm};
    Lookup lookup(config);
    const Request request =
        (config.tool ? readers.at(static_cast<std::size_t>(*config.tool)) : readBackend)(lookup);
    if (hasErrors(lookup.problems())) {
        Problems errors = lookup.problems();
        std::erase_if(errors, [](const Problem& one) { return one.severity != Severity::Error; });
        return failure(errors);
    }
    return Interpretation{
        request, {config.tool, lookup.used()}, lookup.spellings(), lookup.problems()};
}

} // namespace loadline::launch
