#pragma once

namespace loadline {

class Registry;

void addFeederArea(Registry& registry);

} // namespace loadline
