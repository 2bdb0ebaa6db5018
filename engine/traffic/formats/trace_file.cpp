#include "engine/traffic/formats/trace_file.h"

#include "engine/io/json_input.h"
#include "engine/io/pasted_text.h"
#include "engine/io/text_pieces.h"
#include "engine/traffic/formats/trace_syntax.h"

#include <algorithm>

namespace loadline {
namespace {

/// A smaller file is read whole, as it may have been pasted from a page.
constexpr std::uintmax_t leastBytesForPieces = 4U << 20U;
constexpr std::size_t longestRow = 8U << 20U;

std::unique_ptr<TraceSyntax> syntaxOf(const TextFile& file) {
    constexpr std::size_t enoughBytes = 1U << 18U;
    const std::string_view start = std::string_view(file.text).substr(0, enoughBytes);
    return looksLikeJson(file) ? jsonSyntax(file.name, start) : tableSyntax(file.name, start);
}

Problem notATrace(const std::string& file) {
    return errorAt({file}, phrase("This is not a trace of requests."),
                   phrase("Give a table or JSON Lines with arrival_s, prompt_tokens and "
                          "output_tokens, or a trace in Azure's or Mooncake's form."));
}

/// Where the first piece has a request on each line, the file's lines tell how many there are.
Result<void> prepareForAll(TraceBuilder& builder, const TextPieces& pieces,
                           std::string_view first) {
    constexpr int spareLines = 100;
    if (std::ranges::count(first, '\n') > static_cast<std::int64_t>(builder.rows()) + spareLines) {
        return {};
    }
    const std::int64_t lines = pieces.countLines();
    if (lines > mostTraceRequests + spareLines) {
        return failure(tooManyRequests(builder.file()));
    }
    builder.reserve(lines + 1);
    return {};
}

Result<Trace> readInPieces(TextPieces& pieces, Problems& warnings, const Monitor& monitor) {
    constexpr int steps = 1000;
    std::unique_ptr<TraceSyntax> syntax;
    std::string text;
    while (!pieces.isAtEnd()) {
        const Result<TextFile> piece = pieces.next();
        if (!piece) {
            return failure(piece.error());
        }
        const bool isFirst = !syntax;
        if (isFirst) {
            syntax = syntaxOf(*piece);
        }
        if (!syntax) {
            return failure(notATrace(piece->name));
        }
        text += piece->text;
        const Result<std::size_t> used = syntax->read(text, pieces.isAtEnd(), warnings);
        if (!used) {
            return failure(used.error());
        }
        if (const Result<void> done =
                isFirst ? prepareForAll(syntax->builder(), pieces, text) : Result<void>();
            !done) {
            return failure(done.error());
        }
        if (text.erase(0, *used).size() > longestRow) {
            // Reading it as the end of the file names the line, if a quote is left open there.
            const Result<std::size_t> rest = syntax->read(text, true, warnings);
            return failure(rest ? Problems{notATrace(piece->name)} : rest.error());
        }
        if (!monitor.proceed(static_cast<int>(steps * pieces.bytesRead() / pieces.fileBytes()),
                             steps)) {
            return {};
        }
    }
    return syntax->builder().finish(warnings);
}

} // namespace

bool isTrace(const TextFile& file) {
    return syntaxOf(file) != nullptr;
}

bool isTraceFile(const std::string& path) {
    TextPieces pieces(path);
    return (pieces.fileBytes() < leastBytesForPieces ? readPastedFile(path) : pieces.next())
        .map(isTrace)
        .value_or(false);
}

Result<Trace> readTrace(const TextFile& file, Problems& warnings) {
    const std::unique_ptr<TraceSyntax> syntax = syntaxOf(file);
    if (!syntax) {
        return failure(notATrace(file.name));
    }
    return syntax->read(file.text, true, warnings).and_then([&](std::size_t /*used*/) {
        return syntax->builder().finish(warnings);
    });
}

Result<Trace> readTraceFile(const std::string& path, const Monitor& monitor, Problems& warnings) {
    TextPieces pieces(path);
    if (pieces.fileBytes() > std::uintmax_t{largestTraceGib} << 30U) {
        return failure(
            errorAt({path}, phrase("The trace is over the size limit of %1 GiB.", largestTraceGib),
                    phrase("Keep a shorter stretch of time, such as the busiest day.")));
    }
    if (pieces.fileBytes() >= leastBytesForPieces) {
        return readInPieces(pieces, warnings, monitor);
    }
    return readPastedFile(path).and_then([&](const TextFile& file) {
        append(warnings, file.notes);
        return readTrace(file, warnings);
    });
}

} // namespace loadline
