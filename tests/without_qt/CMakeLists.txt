# These tests need only Python and shells, so the build without Qt has them too.
add_test(NAME layers COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/layers.py)
add_test(NAME command_line
  COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/command_line.py $<TARGET_FILE:loadline-cli>)
add_test(NAME completion
  COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/completion.py $<TARGET_FILE:loadline-cli>)
