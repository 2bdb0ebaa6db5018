#pragma once

#include "engine/core/problem.h"

#include <stop_token>

namespace loadline::cli {

/// Stands in for the terminal when a command runs inside another program, such as Python.
struct Capture {
    /// The command reads this for "-". Messages call it "request".
    std::string input;
    /// If this is stopped, the output is incomplete and must be dropped.
    std::stop_token stop;
    std::string output;
    Problems problems;
};

/// While it lives, the commands on this thread use `capture` and leave the terminal alone.
class Redirection {
public:
    explicit Redirection(Capture& capture);
    Redirection(const Redirection&) = delete;
    Redirection& operator=(const Redirection&) = delete;
    ~Redirection();
};

} // namespace loadline::cli
