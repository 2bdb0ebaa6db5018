#pragma once

#include "engine/feeder/formats/dss_commands.h"
#include "engine/feeder/network.h"

namespace loadline {

/// The advice for what Loadline does not model. Taking it out would give another circuit's
/// voltages.
Text notModelled();

/// Reads a property's value. A bad one adds a problem and gives a harmless stand-in.
class DssValue {
public:
    DssValue(DssWord word, Problems& problems) : m_word(std::move(word)), m_problems(&problems) {}

    const std::string& key() const { return m_word.key; }
    /// Returns the same value for another property.
    DssValue named(std::string key) const {
        return {{std::move(key), m_word.value, m_word.written, m_word.place}, *m_problems};
    }
    Place place() const { return {m_word.place.file, m_word.key, m_word.place.line}; }
    /// Returns the value in lower case.
    std::string name() const;
    /// Reads a number, or a sum in reverse Polish.
    double number() const;
    bool isNumber() const;
    double positive() const;
    /// A rating changes no voltage, so one that is not a number is taken as 0, or no limit.
    double rating() const { return isNumber() ? number() : 0; }
    /// Reads a whole number, of which Loadline models only the values from `least` to `most`.
    int whole(int least, int most) const;
    bool flag() const;
    /// Returns the position among `words` of the first that begins with the value.
    int choice(std::string_view words) const;
    bool isDelta() const;
    /// Returns metres in this unit of length; 0 for "none".
    double metres() const;
    Terminal terminal() const;
    std::vector<DssValue> entries() const;
    std::vector<double> numbers() const;
    /// Reads [real, imaginary].
    Complex complex() const;
    /// Reads a symmetric matrix, row by row, from its lower triangle or from all of it.
    std::vector<double> matrix(int size) const;

    void report(Problem problem) const { m_problems->push_back(std::move(problem)); }
    void refuse(const Text& message, const Text& fix) const;
    /// Says that OpenDSS reads this otherwise; see `Feeder::doubts`.
    void doubt(const Text& message, const Text& fix) const;

private:
    DssWord m_word;
    Problems* m_problems;
};

} // namespace loadline
