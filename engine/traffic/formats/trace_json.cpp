#include "engine/core/names.h"
#include "engine/io/json_scanner.h"
#include "engine/traffic/formats/trace_syntax.h"

namespace loadline {
namespace {

/// The records of one array are read as if they stood on lines of their own.
std::size_t startOfRecords(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\n");
    return first < text.size() && text[first] == '[' ? first + 1 : 0;
}

/// Lists the keys of the first record, and of the objects right within it, such as "usage".
class FirstKeys : public JsonScanner {
public:
    std::vector<std::string> keys;

protected:
    void value(std::string_view path, std::string_view key, std::string_view /*text*/,
               bool isInArray) override {
        if (!m_isPast && !isInArray && !contains(path, "/")) {
            keys.emplace_back(key);
        }
    }
    void endObject(std::string_view path) override { m_isPast = m_isPast || path.empty(); }

private:
    bool m_isPast = false;
};

class JsonSyntax : public TraceSyntax, JsonScanner {
public:
    using TraceSyntax::TraceSyntax;

    Result<std::size_t> read(std::string_view text, bool isLast, Problems& warnings) override {
        std::size_t offset = std::exchange(m_hasBegun, true) ? 0 : startOfRecords(text);
        m_unread = text;
        skip(offset);
        m_row = {};
        const End end = scan(text, offset);
        if (!m_outcome) {
            return failure(m_outcome.error());
        }
        if (!isLast && end != End::Damaged) {
            return text.size() - m_unread.size();
        }
        skip(m_unread.find_first_not_of(", \t\n"));
        if (end == End::Damaged && trimmed(m_unread) != "]") {
            return failure(errorAt({builder().file(), {}, m_line},
                                   phrase("This request is not valid JSON."),
                                   phrase("Fix the line, or remove it.")));
        }
        if (end == End::CutShort) {
            warnings.push_back(cutShort(m_line));
        }
        return text.size();
    }

protected:
    void value(std::string_view /*path*/, std::string_view key, std::string_view text,
               bool isInArray) override {
        const TraceColumns& columns = builder().columns();
        if (isInArray) {
            if (key == "hash_ids" || foldsAlike(key, "hash_ids") || key == "block_hashes") {
                m_row.blocks.push_back(std::hash<std::string_view>()(text));
            }
        } else if (key == columns.names[columns.time]) {
            m_row.time = text;
        } else if (key == columns.names[columns.prompt]) {
            m_row.prompt = text;
        } else if (key == columns.names[columns.output]) {
            m_row.output = text;
        } else if (columns.date && key == columns.names[*columns.date]) {
            m_row.date = text;
        }
    }

    void endObject(std::string_view path) override {
        if (!path.empty() || !m_outcome) {
            return;
        }
        skip(m_unread.find('{'));
        m_row.line = m_line;
        m_outcome = builder().add(m_row);
        m_row.time = m_row.date = m_row.prompt = m_row.output = {};
        m_row.blocks.clear();
        skip(m_unread.size() - rest().size());
    }

private:
    void skip(std::size_t bytes) {
        const std::string_view skipped = m_unread.substr(0, bytes);
        m_line += static_cast<int>(std::ranges::count(skipped, '\n'));
        m_unread.remove_prefix(skipped.size());
    }

    bool m_hasBegun = false;
    /// The text after the last whole record, and the line on which that starts.
    std::string_view m_unread;
    int m_line = 1;
    TraceRow m_row;
    Result<void> m_outcome;
};

} // namespace

std::unique_ptr<TraceSyntax> jsonSyntax(const std::string& file, std::string_view start) {
    FirstKeys first;
    std::size_t offset = startOfRecords(start);
    first.scan(start, offset);
    std::optional<TraceColumns> columns = findTraceColumns(std::move(first.keys));
    return columns ? std::make_unique<JsonSyntax>(
                         std::make_unique<TraceBuilder>(file, std::move(*columns)))
                   : nullptr;
}

} // namespace loadline
