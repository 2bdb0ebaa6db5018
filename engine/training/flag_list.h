#pragma once

#include "engine/core/names.h"
#include "engine/core/numbers.h"

namespace loadline::training {

/// The words of a command line.
class FlagList {
public:
    /// `flags` are split at their spaces, so they must hold no user's text.
    void add(std::string_view flags, bool isWanted = true) {
        while (isWanted && !flags.empty()) {
            const std::size_t size = m_words.emplace_back(flags.substr(0, flags.find(' '))).size();
            flags.remove_prefix(std::min(size + 1, flags.size()));
        }
    }
    void addNumber(std::string_view flag, double value, bool isWanted = true) {
        addText(flag, plain(value), isWanted);
    }
    void addText(std::string_view flag, const std::string& value, bool isWanted = true) {
        if (isWanted) {
            m_words.emplace_back(flag);
            m_words.push_back(value);
        }
    }
    const std::vector<std::string>& words() const { return m_words; }

private:
    std::vector<std::string> m_words;
};

} // namespace loadline::training
