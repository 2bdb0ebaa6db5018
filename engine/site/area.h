#pragma once

namespace loadline {

class Registry;

void addSiteArea(Registry& registry);

} // namespace loadline
