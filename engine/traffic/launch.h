#pragma once

#include "engine/sheet/sheet.h"
#include "engine/traffic/question.h"

namespace loadline::traffic {

/// Returns the commands that start one replica of each kind on the request's engine, safe to paste
/// into a POSIX shell. There are none for `Server::Other`.
std::vector<Snippet> launchCommands(const TrafficRequest& request);

/// Says what the commands leave to the user, such as the load balancer.
std::vector<Text> launchNotes(const TrafficRequest& request);

} // namespace loadline::traffic
