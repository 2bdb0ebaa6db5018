#pragma once

#include <string>
#include <vector>

/// OpenDSS's names, in its own order: that decides what a shortened name means, and which property
/// a value without a name sets.
namespace loadline::dss {

class Names {
public:
    /// `words` lists the names. One that changes no snapshot has a ~ in front.
    explicit Names(const std::string& words);

    /// Returns the position of this name or else of the first that begins so, or −1.
    int find(const std::string& start) const;
    /// Returns the name in full, or `start` if there is none.
    std::string whole(const std::string& start) const;
    /// Returns an empty name past the end.
    std::string at(int position) const;
    bool isIdle(int position) const { return position >= 0 && m_isIdle.at(position); }

private:
    std::vector<std::string> m_names;
    std::vector<bool> m_isIdle;
};

const Names& commandNames();
const Names& optionNames();
/// Returns null for a class whose properties are not read.
const Names* propertyNames(const std::string& kind);
/// Whether a class only measures, or describes time, harmonics or faults.
bool isIdleClass(const std::string& kind);

} // namespace loadline::dss
