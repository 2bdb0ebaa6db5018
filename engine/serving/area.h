#pragma once

namespace loadline {

class Registry;

void addServingArea(Registry& registry);

} // namespace loadline
