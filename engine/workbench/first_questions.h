#pragma once

#include "engine/project/edits.h"
#include "engine/project/kind_rules.h"

namespace loadline {

/// A question that people come with, and the few fields from which it gets a first answer.
struct FirstQuestion {
    std::string key;
    Text title;
    Text description;
    /// The fields hold values that work as they are.
    std::vector<FieldState> fields;
    /// Adds the items that answer the question. It is null for one that is answered from files.
    Result<Changed> (*begin)(Project project, const std::vector<FieldState>& fields) = nullptr;
};

std::vector<FirstQuestion> firstQuestions();

} // namespace loadline
