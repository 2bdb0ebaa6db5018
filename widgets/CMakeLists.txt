find_package(QCustomPlotQt6 REQUIRED)
find_path(BOOTSTRAP_ICONS_DIR check-circle-fill.svg PATHS /usr/share/bootstrap-icons/svg REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(loadline_widgets STATIC ${sources})
target_link_libraries(loadline_widgets
  PUBLIC loadline_engine Qt6::Widgets Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
set_target_properties(loadline_widgets PROPERTIES AUTOMOC ON)
target_precompile_headers(loadline_widgets PRIVATE <QtWidgets>)

set(icons box check-circle-fill chevron-down chevron-right clipboard columns-gap
  exclamation-triangle-fill info-circle plug x-lg x-octagon-fill)
# Each kind of item names its own icon.
file(GLOB kind_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engine/*/kinds.cpp)
foreach(source IN LISTS kind_sources)
  file(READ ${source} text)
  string(REGEX MATCHALL "\\.icon = \"[a-z0-9-]+" named "${text}")
  list(TRANSFORM named REPLACE ".*\"" "")
  list(APPEND icons ${named})
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${kind_sources})
list(REMOVE_DUPLICATES icons)
list(TRANSFORM icons REPLACE "(.+)" "${BOOTSTRAP_ICONS_DIR}/\\1.svg")
qt_add_resources(loadline_widgets icons PREFIX /icons BASE ${BOOTSTRAP_ICONS_DIR} FILES ${icons})
file(GLOB own_icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(loadline_widgets own_icons PREFIX /icons
  BASE ${PROJECT_SOURCE_DIR}/resources/icons FILES ${own_icons})

find_program(LOADLINE_LRELEASE NAMES lrelease-qt6 lrelease
  HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} NAMES_PER_DIR REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(source IN LISTS translations)
  cmake_path(GET source STEM name)
  list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
  add_custom_command(OUTPUT ${name}.qm DEPENDS ${source}
    COMMAND ${LOADLINE_LRELEASE} -silent ${source} -qm ${name}.qm)
endforeach()
qt_add_resources(loadline_widgets translations PREFIX /i18n
  BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
