#include "app/python/objects.h"

#include <charconv>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace loadline::python {
namespace {

namespace nb = nanobind;

class Reader {
public:
    explicit Reader(std::string_view json) : m_rest(json) {}

    nb::object value() {
        switch (next()) {
        case '{':
            return object();
        case '[':
            return array();
        case '"':
            return string();
        case 't':
            return word("true", nb::bool_(true));
        case 'f':
            return word("false", nb::bool_(false));
        case 'n':
            return word("null", nb::none());
        default:
            return number();
        }
    }

private:
    /// Skips to the next token. The text is known to be valid, so separators count as blanks.
    char next() {
        for (; !m_rest.empty(); m_rest.remove_prefix(1)) {
            if (const char letter = m_rest.front();
                letter > ' ' && letter != ',' && letter != ':') {
                return letter;
            }
        }
        throw std::logic_error("an answer's JSON ends too early");
    }

    nb::object object() {
        nb::dict members;
        for (m_rest.remove_prefix(1); next() != '}';) {
            const nb::object key = string();
            members[key] = value();
        }
        return word("}", members);
    }

    nb::object array() {
        nb::list items;
        for (m_rest.remove_prefix(1); next() != ']';) {
            items.append(value());
        }
        return word("]", items);
    }

    nb::object word(std::string_view spelling, nb::handle meaning) {
        m_rest.remove_prefix(spelling.size());
        return nb::borrow(meaning);
    }

    nb::object string() {
        std::size_t end = m_rest.find('"', 1);
        // A quote after an odd number of backslashes is part of the text.
        while ((end - m_rest.find_last_not_of('\\', end - 1)) % 2 == 0) {
            end = m_rest.find('"', end + 1);
        }
        const std::string_view inside = m_rest.substr(1, end - 1);
        m_rest.remove_prefix(end + 1);
        if (inside.find('\\') == std::string_view::npos) {
            return nb::str(inside.data(), inside.size());
        }
        const std::string text = unescaped(inside);
        return nb::str(text.data(), text.size());
    }

    /// Only control codes are ever written as `\u`.
    static std::string unescaped(std::string_view rest) {
        constexpr std::string_view letters = "bfnrt";
        std::string text;
        for (std::size_t at = 0; (at = rest.find('\\')) != std::string_view::npos;) {
            const char letter = rest[at + 1];
            text += rest.substr(0, at);
            if (letter == 'u') {
                text +=
                    static_cast<char>(std::stoi(std::string(rest.substr(at + 2, 4)), nullptr, 16));
            } else {
                const std::size_t known = letters.find(letter);
                text += known == std::string_view::npos ? letter : "\b\f\n\r\t"[known];
            }
            rest.remove_prefix(at + (letter == 'u' ? 6 : 2));
        }
        return text.append(rest);
    }

    nb::object number() {
        const char* first = m_rest.data();
        const char* last = first + m_rest.size();
        double real = 0;
        std::int64_t whole = 0;
        const char* end = std::from_chars(first, last, real).ptr;
        if (end == first) {
            throw std::logic_error("an answer is not JSON");
        }
        m_rest.remove_prefix(end - first);
        return std::from_chars(first, last, whole).ptr == end ? nb::object(nb::int_(whole))
                                                              : nb::object(nb::float_(real));
    }

    std::string_view m_rest;
};

} // namespace

nb::object objectOf(std::string_view json) {
    return Reader(json).value();
}

} // namespace loadline::python
