add_engine_folder(USES fleet feeder ensemble)
loadline_add_lane_kernel(loadline_site kernel/lane_code.cpp)
