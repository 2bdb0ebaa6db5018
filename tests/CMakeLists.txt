find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(loadline_test_support STATIC support/support.cpp support/logs.cpp
  support/random_edits.cpp support/sites.cpp
  support/studies.cpp
  support/training.cpp)
target_link_libraries(loadline_test_support PUBLIC loadline_engine Qt6::Test)
target_compile_definitions(loadline_test_support PUBLIC
  LOADLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" LOADLINE_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

add_library(loadline_gui_support STATIC support/driver.cpp support/visible_text.cpp)
target_link_libraries(loadline_gui_support PUBLIC loadline_test_support loadline_desktop)

# The tests' own code is short and runs once, so optimising it would take longer than it saves.
foreach(kind IN ITEMS test gui)
  target_compile_options(loadline_${kind}_support PRIVATE -O0)
  target_precompile_headers(loadline_${kind}_support PRIVATE <QTest> <QJsonArray> <QJsonDocument>
    <QJsonObject> <QTemporaryDir> <filesystem> <random> <set> <stop_token> support/support.h)
endforeach()

file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/moc)

# Each tst_*.cpp is one test program. Those under gui/ drive real widgets, off screen.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} tst_*.cpp)
foreach(source IN LISTS test_sources)
  cmake_path(GET source STEM name)
  # AUTOMOC would read all of Qt's headers for each test, and compile one more file.
  set(moc ${CMAKE_CURRENT_BINARY_DIR}/moc/${name}.moc)
  add_custom_command(OUTPUT ${moc} DEPENDS ${source}
    COMMAND Qt6::moc -i ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${moc})
  add_executable(${name} ${source} ${moc})
  target_include_directories(${name} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/moc)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  if(source MATCHES "^gui/")
    set(support loadline_gui_support)
  else()
    set(support loadline_test_support)
  endif()
  target_link_libraries(${name} PRIVATE ${support})
  # These few do heavy work in inline functions, of which the linker keeps the test's copy.
  if(NOT name MATCHES "tst_(cuda_on_host|cpu_device|worker|training_accuracy|pilot)$")
    target_compile_options(${name} PRIVATE -O0)
    target_precompile_headers(${name} REUSE_FROM ${support})
  endif()
  add_test(NAME ${name} COMMAND ${name})
  # Qt's own limit of five minutes for one function would end a long test on a busy machine.
  set_tests_properties(${name} PROPERTIES TIMEOUT 900
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;QTEST_FUNCTION_TIMEOUT=900000")
endforeach()

# The real kernel and launch code, on a shim of CUDA's runtime. This needs no toolkit.
set(LOADLINE_SHIM_SANITIZER address CACHE STRING "address, or thread to look for races in a warp")
target_sources(tst_cuda_on_host PRIVATE cuda/shim/runtime.cpp cuda/shim/warp.cpp
  cuda/shim/pilot.cpp ../cuda/cuda_device.cpp ../cuda/discovery.cpp ../cuda/pilot_machine.cpp)
target_include_directories(tst_cuda_on_host PRIVATE cuda/shim)
target_compile_options(tst_cuda_on_host PRIVATE -O1 -g1 -fsanitize=${LOADLINE_SHIM_SANITIZER})
target_link_options(tst_cuda_on_host PRIVATE -fsanitize=${LOADLINE_SHIM_SANITIZER})
# The shim counts device memory itself, and LeakSanitizer cannot run in every container.
set_property(TEST tst_cuda_on_host APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
if(LOADLINE_CUDA AND CMAKE_CUDA_COMPILER)
  add_test(NAME cuda_spills COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cuda/spills.sh ${CMAKE_CUDA_COMPILER})
endif()

add_test(NAME manual
  COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/docs/run_commands.py ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
add_test(NAME installation
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/from_prefix.sh ${PROJECT_BINARY_DIR})

add_executable(loadline-screenshots EXCLUDE_FROM_ALL screenshots/main.cpp)
target_link_libraries(loadline-screenshots PRIVATE loadline_gui_support)

add_executable(loadline-benchmark EXCLUDE_FROM_ALL benchmarks/desktop_benchmark.cpp)
target_link_libraries(loadline-benchmark PRIVATE loadline_gui_support)
add_dependencies(loadline-benchmark loadline)
add_executable(loadline-rl-benchmark EXCLUDE_FROM_ALL benchmarks/rl_benchmark.cpp)
target_link_libraries(loadline-rl-benchmark PRIVATE loadline_engine)
add_executable(loadline-trace-benchmark EXCLUDE_FROM_ALL benchmarks/trace_benchmark.cpp)
target_link_libraries(loadline-trace-benchmark PRIVATE loadline_engine)
add_executable(loadline-loss-benchmark EXCLUDE_FROM_ALL benchmarks/loss_benchmark.cpp)
target_link_libraries(loadline-loss-benchmark PRIVATE loadline_gui_support)

find_package(Eigen3 REQUIRED NO_MODULE)
add_executable(loadline-pilot-benchmark EXCLUDE_FROM_ALL benchmarks/pilot_benchmark.cpp)
target_link_libraries(loadline-pilot-benchmark PRIVATE loadline_engine Eigen3::Eigen)
# Its plain product takes the widest instructions of this machine, as the pilot does.
target_compile_options(loadline-pilot-benchmark PRIVATE -O3 -march=native -Wno-uninitialized)
target_compile_definitions(loadline-pilot-benchmark PRIVATE Eigen=Eigen_native EIGEN_NO_DEBUG)

add_executable(loadline-large-benchmark EXCLUDE_FROM_ALL benchmarks/large_project_benchmark.cpp)
target_link_libraries(loadline-large-benchmark PRIVATE loadline_gui_support)
add_executable(loadline-diagram-benchmark EXCLUDE_FROM_ALL benchmarks/diagram_benchmark.cpp)
target_link_libraries(loadline-diagram-benchmark PRIVATE loadline_gui_support)
add_executable(loadline-growth-benchmark EXCLUDE_FROM_ALL benchmarks/growth_benchmark.cpp)
target_link_libraries(loadline-growth-benchmark PRIVATE loadline_gui_support)

target_sources(tst_fuzz_findings PRIVATE fuzz/parsers.cpp fuzz/fuzz_parsers.cpp)
target_link_libraries(tst_worker PRIVATE loadline_worker)
foreach(name tst_api tst_campaign tst_cli tst_decision tst_launch_configs tst_loss_commands tst_loss_page tst_nothing_lost tst_rl_model tst_site_page
    tst_study_results tst_worker)
  add_dependencies(${name} loadline-cli)
endforeach()
add_dependencies(tst_languages loadline)
add_dependencies(tst_report loadline)

# An area that only the tests know of, in the window and on the command line.
add_library(loadline_toy_area STATIC toy_area/area.cpp)
target_link_libraries(loadline_toy_area PUBLIC loadline_engine)
target_compile_options(loadline_toy_area PRIVATE -O0)
target_link_libraries(tst_toy_area PRIVATE loadline_toy_area)
add_executable(loadline-toy-cli toy_area/main.cpp)
target_link_libraries(loadline-toy-cli PRIVATE loadline_toy_area loadline_command_line)
add_dependencies(tst_toy_area loadline-cli loadline-toy-cli)

# `./dev test` has no need of these programs, but `./dev lint` sees that they still build.
add_custom_target(tools)
add_dependencies(tools loadline-screenshots loadline-benchmark loadline-rl-benchmark loadline-trace-benchmark
  loadline-loss-benchmark loadline-pilot-benchmark loadline-large-benchmark loadline-growth-benchmark
  loadline-diagram-benchmark)
