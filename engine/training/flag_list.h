#pragma once

#include "engine/core/names.h"
#include "engine/core/numbers.h"

namespace loadline::training {

/// The words of a command line.
class FlagList {
public:
    /// `flags` are split at their spaces, so they must hold no user's text.
    void add(std::string_view flags, bool isWanted = true) {
        if (isWanted) {
            std::ranges::copy(splitAt(flags, ' '), std::back_inserter(m_words));
        }
    }
    void addNumber(std::string_view flag, double value, bool isWanted = true) {
        addText(flag, plain(value), isWanted);
    }
    void addText(std::string_view flag, const std::string& value, bool isWanted = true) {
        if (isWanted) {
            m_words.insert(m_words.end(), {std::string(flag), value});
        }
    }
    const std::vector<std::string>& words() const { return m_words; }

private:
    std::vector<std::string> m_words;
};

} // namespace loadline::training
