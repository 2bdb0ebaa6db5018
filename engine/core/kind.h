#pragma once

#include "engine/core/text.h"

namespace loadline {

struct Kind;
struct KindRules;

/// Kinds name one another in circles, so a description holds a getter and calls it later.
using KindGetter = const Kind* (*)();

/// Describes one kind of item, such as a fleet or a served model.
struct Kind {
    /// The key of its list in the project file and in the answer of `run`.
    std::string_view key;
    Text singular;
    Text plural;
    /// The name of a Bootstrap icon.
    std::string_view icon = "box";
    /// Lower numbers come first in the tree, the file and the report.
    int order = 1000;
    /// The owner's kind, if this kind is a part of another item.
    const Kind* parent = nullptr;
    std::vector<KindGetter> parts;
    /// Kinds of one family share their names, as one field can name either.
    std::string_view family;
    /// Measured data has no what-if, since a copy would count twice in every fit.
    bool isMeasured = false;
    /// The item's parts are runs, of which it can have thousands.
    bool holdsRuns = false;
    /// `DescribedKind` fills this in.
    const KindRules* rules = nullptr;
};

/// Each kind of item specialises this beside its schema.
template <class Item>
const Kind* kindOf() = delete;

} // namespace loadline
