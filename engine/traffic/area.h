#pragma once

namespace loadline {

class Registry;

void addTrafficArea(Registry& registry);

} // namespace loadline
