#pragma once

#include "engine/traffic/formats/trace_builder.h"

namespace loadline {

/// Takes the rows out of one kind of file, which may come in pieces.
class TraceSyntax {
public:
    explicit TraceSyntax(std::unique_ptr<TraceBuilder> builder) : m_builder(std::move(builder)) {}
    virtual ~TraceSyntax() = default;

    TraceBuilder& builder() { return *m_builder; }

    /// Adds the whole rows of `text` to the builder, and returns how many bytes those took. The
    /// next call must start with the rest.
    virtual Result<std::size_t> read(std::string_view text, bool isLast, Problems& warnings) = 0;

protected:
    /// A file that is still being written, or whose copying broke off, ends within a row.
    Problem cutShort(int line) const {
        return warningAt({m_builder->file(), {}, line},
                         phrase("The file ends within this request, which is left out."));
    }

private:
    std::unique_ptr<TraceBuilder> m_builder;
};

/// These return null unless the start of a file is that of a trace of their kind.
std::unique_ptr<TraceSyntax> tableSyntax(const std::string& file, std::string_view start);
std::unique_ptr<TraceSyntax> jsonSyntax(const std::string& file, std::string_view start);

} // namespace loadline
