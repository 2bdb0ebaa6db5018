# Writes PAGE from TEMPLATE, with the help of PROGRAM and of each of its commands as @USAGE@.
function(help_for result)
  # In English, whatever the builder has chosen.
  execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8 LANGUAGE= QT_QPA_PLATFORM=offscreen
      XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR} ASAN_OPTIONS=detect_leaks=0 ${PROGRAM} ${ARGN} --help
    OUTPUT_VARIABLE help OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY ERROR_QUIET)
  cmake_path(GET PROGRAM FILENAME name)
  string(REPLACE "${PROGRAM}" "${name}" help "${help}")
  string(REPLACE "\\" "\\e" help "${help}")
  string(REPLACE "-" "\\-" help "${help}")
  string(REPLACE "'" "\\(aq" help "${help}")
  string(REPLACE "\n" "\n\\&" help "${help}")
  set(${result} ".nf\n${help}\n.fi\n" PARENT_SCOPE)
endfunction()

help_for(USAGE)
string(REGEX MATCH "Subcommands:.*" listed "${USAGE}")
string(REGEX MATCHALL "&  [a-z]+" commands "${listed}")
list(TRANSFORM commands REPLACE "&  " "")
foreach(command IN LISTS commands)
  help_for(help ${command})
  string(APPEND USAGE ".SS ${command}\n${help}")
endforeach()
string(STRIP "${USAGE}" USAGE)
configure_file(${TEMPLATE} ${PAGE} @ONLY)
