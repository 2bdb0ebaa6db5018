# What is installed besides the programs, in three components that become three Debian packages.
include(CMakePackageConfigHelpers)

set(LOADLINE_MAINTAINER "The Loadline authors <loadline@example.org>" CACHE STRING
  "Who the Debian packages name as their maintainer")
find_program(GZIP gzip REQUIRED)

# A manual page is its template around the program's own help.
function(install_manual program component)
  add_custom_command(OUTPUT ${program}.1.gz
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DVERSION=${PROJECT_VERSION}
      -DTEMPLATE=${CMAKE_CURRENT_SOURCE_DIR}/${program}.1.in -DPAGE=${program}.1
      -P ${CMAKE_CURRENT_SOURCE_DIR}/manual_page.cmake
    COMMAND ${GZIP} -9nf ${program}.1
    DEPENDS ${program} ${program}.1.in manual_page.cmake)
  add_custom_target(${program}-manual ALL DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT ${component})
endfunction()

# Debian asks each package for a copyright file and a change log.
function(install_notices package component)
  file(READ ${PROJECT_SOURCE_DIR}/LICENSE LICENCE)
  file(READ ${PROJECT_SOURCE_DIR}/NOTICE NOTICE)
  configure_file(copyright.in copyright @ONLY)
  string(TIMESTAMP DATE "%a, %d %b %Y 00:00:00 +0000" UTC)
  configure_file(changelog.in ${package}/changelog @ONLY)
  execute_process(COMMAND ${GZIP} -9nf ${CMAKE_CURRENT_BINARY_DIR}/${package}/changelog)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright
    ${CMAKE_CURRENT_BINARY_DIR}/${package}/changelog.gz
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/${package} COMPONENT ${component})
endfunction()

install(TARGETS loadline-cli COMPONENT cli)
install_manual(loadline-cli cli)
install_notices(loadline-cli cli)
set(shells ${PROJECT_SOURCE_DIR}/app/cli/shells)
install(FILES ${shells}/completion.bash RENAME loadline-cli
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT cli)
install(FILES ${shells}/completion.fish RENAME loadline-cli.fish
  DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d COMPONENT cli)
install(FILES ${shells}/completion.zsh RENAME _loadline-cli
  DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions COMPONENT cli)
install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md
  DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/loadline-cli/manual COMPONENT cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/
  DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/loadline-cli/manual COMPONENT cli)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/examples ${PROJECT_SOURCE_DIR}/resources/feeders
  ${PROJECT_SOURCE_DIR}/resources/samples
  DESTINATION ${CMAKE_INSTALL_DATADIR}/loadline COMPONENT cli)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Loadline)
install(TARGETS loadline_engine EXPORT LoadlineTargets COMPONENT engine
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${PROJECT_SOURCE_DIR}/engine/api/loadline.h
  DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/loadline COMPONENT engine)
install(EXPORT LoadlineTargets NAMESPACE Loadline:: DESTINATION ${config_folder} COMPONENT engine)
write_basic_package_version_file(LoadlineConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES LoadlineConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/LoadlineConfigVersion.cmake
  DESTINATION ${config_folder} COMPONENT engine)
install_notices(libloadline-dev engine)

if(LOADLINE_DESKTOP)
  set(id org.loadline.Loadline)
  install(TARGETS loadline COMPONENT desktop)
  install_manual(loadline desktop)
  install_notices(loadline desktop)
  install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT desktop)
  install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo COMPONENT desktop)
  install(FILES ${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages COMPONENT desktop)
  install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/loadline.svg RENAME ${id}.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT desktop)
endif()

include(debian.cmake)
