#pragma once

#include "engine/core/text.h"

#include <tl/expected.hpp>

#include <string>
#include <vector>

namespace loadline {

enum class Severity { Note, Warning, Error };

struct Place {
    std::string file;
    /// A key, or a path such as `models[2].num_replicas`.
    std::string field;
    /// Lines count from 1; 0 means that the line is unknown.
    int line = 0;

    Place member(std::string_view key) const;
    Place item(int index) const;
};

/// Something wrong with the user's input: what, where, and what to do about it.
struct Problem {
    Severity severity = Severity::Error;
    Place place;
    Text message;
    Text fix;

    /// Formats the problem as "file, field: message fix".
    Text describe() const;
};

using Problems = std::vector<Problem>;

template <class T>
using Result = tl::expected<T, Problems>;

Problem errorAt(Place place, Text message, Text fix = {});
Problem warningAt(Place place, Text message, Text fix = {});
Problem noteAt(Place place, Text message, Text fix = {});
/// Returns an error in one field of a value that does not know which file it came from.
Problem fieldError(std::string key, Text message, Text fix = {});

tl::unexpected<Problems> failure(Problem problem);
tl::unexpected<Problems> failure(Problems problems);

bool hasErrors(const Problems& problems);
void append(Problems& list, const Problems& more);
/// Places problems that name only a field inside `parent`.
Problems within(const Place& parent, Problems problems);

/// Returns "Did you mean …?" if a candidate is close to `name`, and otherwise empty text.
Text didYouMean(std::string_view name, const std::vector<std::string>& candidates);

} // namespace loadline
