#pragma once

#include "engine/io/text_file.h"

namespace loadline::launch {

/// A stretch of a shell script, with its quotes and variables as they were written.
struct Token {
    enum class Kind {
        Word,
        /// A line's end, or one of `; ;; & && | || ( )`.
        Separator,
        /// The word that follows `>` or `<`.
        Redirection,
        /// The body of a here-document, whose variables count only if its marker is unquoted.
        Document,
        LiteralDocument
    };

    Kind kind = Kind::Word;
    std::string_view text;
};

/// The tokens point into the file's text. Fails where a quote or a bracket is not closed.
Result<std::vector<Token>> tokensOf(const TextFile& file);

/// Returns the length of the quotation or substitution that `text` begins with, which is 1 for any
/// other letter, and 0 if it is not closed.
std::size_t spanOf(std::string_view text, bool isQuoted = false, int depth = 0);

} // namespace loadline::launch
