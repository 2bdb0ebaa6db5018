#pragma once

#include <string>
#include <string_view>

namespace loadline {

/// Walks JSON once without building it, for logs: they are large, and may end or break anywhere.
/// It takes what `parseJson` takes.
class JsonScanner {
public:
    virtual ~JsonScanner() = default;

    enum class End { Whole, CutShort, Damaged };

    /// Scans documents from `offset` on, and leaves it where the scan ended.
    End scan(std::string_view text, std::size_t& offset);

protected:
    /// `path` is the keys down to its object, with slashes between. An array adds nothing to the
    /// path, and its values come under its key. `text` is without quotes, and with its escapes.
    virtual void value(std::string_view path, std::string_view key, std::string_view text,
                       bool isInArray) = 0;
    virtual void endObject(std::string_view path) = 0;
    /// The text that is still to be scanned.
    std::string_view rest() const { return m_rest; }

private:
    bool skipBlanks();
    bool takeToken(std::string_view& token);
    bool scanValue(std::string_view key, bool isInArray, int depth);
    bool scanObject(std::string_view key, int depth);

    std::string_view m_rest;
    std::string m_path;
};

} // namespace loadline
