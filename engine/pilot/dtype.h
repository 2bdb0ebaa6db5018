#pragma once

namespace loadline::pilot {

enum class Dtype { Float64, Float32, Float16 };

} // namespace loadline::pilot
