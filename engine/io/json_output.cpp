#include "engine/io/json_output.h"
#include "engine/core/names.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace loadline {
namespace {

/// A serializer for each key and each line of ASCII would take most of the time.
std::string tokenOf(std::string_view text, std::string_view suffix = {}) {
    const auto isSpecial = [](char letter) {
        return letter < ' ' || letter > '~' || letter == '"' || letter == '\\';
    };
    std::string token(1, '"');
    token.reserve(text.size() + 2 + suffix.size());
    for (const char *next = text.data(), *end = next + text.size(); next != end;) {
        const char* special = std::find_if(next, end, isSpecial);
        token.append(next, special - next);
        if (special == end) {
            break;
        }
        if (*special != '"' && *special != '\\' && *special != '\n') {
            return nlohmann::json(text)
                .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)
                .append(suffix);
        }
        token.append({'\\', *special == '\n' ? 'n' : *special});
        next = special + 1;
    }
    token += '"';
    token += suffix;
    return token;
}

} // namespace

Json::Json(bool flag) : m_token(flag ? "true" : "false") {}
Json::Json(int number) : m_token(std::to_string(number)) {}
// fmt writes the shortest text that reads back as the same double.
Json::Json(double number) : m_token(std::isfinite(number) ? fmt::to_string(number) : "null") {}
Json::Json(std::string_view text) : m_token(tokenOf(text)) {}
Json::Json(const std::string& text) : Json(std::string_view(text)) {}
Json::Json(const char* text) : Json(std::string_view(text)) {}

Json Json::object() {
    Json json;
    json.m_token = "{}";
    return json;
}

Json Json::array() {
    Json json;
    json.m_token = "[]";
    return json;
}

Json Json::of(const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag;
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return *number;
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        return *text;
    }
    if (const auto* list = std::get_if<std::vector<int>>(&value)) {
        return arrayOf(*list).onOneLine();
    }
    if (const auto* list = std::get_if<std::vector<double>>(&value)) {
        return arrayOf(*list).onOneLine();
    }
    return {};
}

Json Json::numbers(std::span<const double> values) {
    Json json;
    json.m_token = "[";
    for (const double value : values) {
        json.m_token.append(json.m_token.size() > 1 ? ", " : "").append(Json(value).m_token);
    }
    json.m_token += "]";
    return json;
}

Json& Json::add(std::string_view key, Json value) {
    value.m_key = tokenOf(key, ": ");
    return push(std::move(value));
}

void Json::graft(std::span<const std::string> steps, const std::string& text) {
    if (steps.size() == 1 && m_token == "{}") {
        Json member;
        member.m_token = text;
        add(steps.front(), member);
    }
    for (std::size_t i = 0; steps.size() > 1 && i < m_children.size(); ++i) {
        if (foldsAlike(m_token == "[]" ? std::to_string(i) : m_children[i].m_key, steps.front())) {
            m_children[i].graft(steps.subspan(1), text);
            return;
        }
    }
}

Json& Json::push(Json value) {
    m_children.push_back(std::move(value));
    return *this;
}

Json& Json::onOneLine() {
    m_oneLine = true;
    return *this;
}

std::string Json::dump() const {
    std::string out;
    write(out, 0, m_oneLine);
    out += '\n';
    return out;
}

void Json::write(std::string& out, int depth, bool oneLine) const {
    out += m_key;
    if (m_children.empty()) {
        out += m_token;
        return;
    }
    const auto startLine = [&](int level) {
        if (!oneLine) {
            out.append("\n").append(2 * static_cast<std::size_t>(level), ' ');
        }
    };
    out += m_token.front();
    for (const Json& child : m_children) {
        if (&child != &m_children.front()) {
            out += oneLine ? ", " : ",";
        }
        startLine(depth + 1);
        child.write(out, depth + 1, oneLine || child.m_oneLine);
    }
    startLine(depth);
    out += m_token.back();
}

void addFields(Json& object, const std::vector<FieldSpec>& specs,
               const std::vector<Value>& values) {
    for (std::size_t i = 0; i < specs.size(); ++i) {
        if (!editText(specs[i], values[i]).empty()) {
            object.add(specs[i].key, Json::of(values[i]));
        }
    }
}

Json rangeJson(const Estimate& estimate, double unit) {
    return Json::array().push(estimate.low / unit).push(estimate.high / unit).onOneLine();
}

} // namespace loadline
