include_guard(GLOBAL)

# mien_add_catalog(<target> SOURCE <folder or file> OUTPUT <file> [STRICT])
#
# Compiles a catalog to a blob, and again whenever a file of it is changed, added or removed. SOURCE
# is relative to the current source folder and OUTPUT to the current binary one. STRICT fails on
# warnings. If <target> exists, the blob is built before it; otherwise that is made, as part of all.
# MIEN_PROGRAM, if set, is the `mien` that runs.
function(mien_add_catalog target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "STRICT" "SOURCE;OUTPUT" "")
  if(NOT arg_SOURCE OR NOT arg_OUTPUT OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "Usage: mien_add_catalog(<target> SOURCE <folder> OUTPUT <file> [STRICT])")
  endif()
  cmake_path(ABSOLUTE_PATH arg_SOURCE NORMALIZE)
  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)

  if(TARGET mien::cli AND NOT MIEN_PROGRAM AND NOT CMAKE_CROSSCOMPILING)
    set(program $<TARGET_FILE:mien::cli>)
  else()
    find_program(MIEN_PROGRAM mien DOC "The mien that compiles catalogs")
    if(NOT MIEN_PROGRAM)
      message(FATAL_ERROR "mien_add_catalog needs a `mien` that runs on this machine. Put one on "
        "the PATH, set MIEN_PROGRAM to one, or build it with MIEN_BUILD_TOOLS=ON.")
    endif()
    set(program "${MIEN_PROGRAM}")
  endif()

  if(IS_DIRECTORY "${arg_SOURCE}")
    string(REGEX REPLACE "([][*?])" "[\\1]" folder "${arg_SOURCE}")
    file(GLOB_RECURSE sources FOLLOW_SYMLINKS CONFIGURE_DEPENDS
      "${folder}/*.[yY][aA][mM][lL]" "${folder}/*.[yY][mM][lL]")
    # Hidden files, such as an editor's locks, and scenarios are no part of a catalog.
    list(FILTER sources EXCLUDE REGEX "/\\.[^/]*$|\\.scenario\\.ya?ml$")
  elseif(EXISTS "${arg_SOURCE}")
    set(sources "${arg_SOURCE}")
  else()
    message(FATAL_ERROR "mien_add_catalog: there is no ${arg_SOURCE}")
  endif()

  # This file changes when a source goes, or comes with an old date.
  string(MD5 key "${arg_OUTPUT}")
  set(listing "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/mien_catalog_${key}.txt")
  file(CONFIGURE OUTPUT "${listing}" CONTENT "@sources@\n" @ONLY)

  set(strict "")
  if(arg_STRICT)
    set(strict --strict)
  endif()
  add_custom_command(
    OUTPUT "${arg_OUTPUT}"
    COMMAND "${program}" build "${arg_SOURCE}" ${strict} -o "${arg_OUTPUT}"
    DEPENDS "${program}" "${listing}" ${sources}
    VERBATIM)
  if(TARGET ${target})
    add_custom_target(mien_catalog_${key} DEPENDS "${arg_OUTPUT}")
    add_dependencies(${target} mien_catalog_${key})
  else()
    add_custom_target(${target} ALL DEPENDS "${arg_OUTPUT}")
  endif()
endfunction()
