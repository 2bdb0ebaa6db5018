#pragma once

#include "engine/decision/options.h"

namespace loadline::decision {

struct Compared {
    Options options;
    /// For each option, the `train` request that reproduces it.
    std::vector<Json> requests;
};

/// Reads and answers a request of `loadline-cli compare`. Each option is read as the `search`
/// request that it stands for, so it has the same defaults.
Result<Compared> compareRequest(const JsonView& json, const Project& known,
                                const training::Tuner& tuner, const Monitor& monitor,
                                Problems& warnings);

} // namespace loadline::decision
