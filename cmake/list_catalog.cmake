# cmake -DSOURCE=<folder or file> -DLISTING=<file> -P list_catalog.cmake
#
# Writes the name, time and hash of each file of a catalog to LISTING, unless it holds them already.
cmake_minimum_required(VERSION 3.22)

string(REGEX REPLACE "/+$" "" SOURCE "${SOURCE}")
set(rest "${SOURCE}")
if(IS_DIRECTORY "${SOURCE}")
  string(REGEX REPLACE "([][*?])" "[\\1]" folder "${SOURCE}")
  file(GLOB_RECURSE rest FOLLOW_SYMLINKS "${folder}/*.[yY][aA][mM][lL]" "${folder}/*.[yY][mM][lL]")
endif()

set(lines "")
# Not foreach(), which goes wrong at a semicolon or a bracket in a name.
while(NOT rest STREQUAL "")
  string(FIND "${rest}" ";${SOURCE}/" end)
  string(SUBSTRING "${rest}" 0 ${end} file)
  if(end EQUAL -1)
    set(rest "")
  else()
    math(EXPR end "${end} + 1")
    string(SUBSTRING "${rest}" ${end} -1 rest)
  endif()
  # Hidden files, such as an editor's locks, and scenarios are no part of a catalog.
  if(NOT file STREQUAL SOURCE AND file MATCHES "/\\.[^/]*$|\\.scenario\\.ya?ml$")
    continue()
  endif()
  string(APPEND lines "${file}\n")
  if(EXISTS "${file}")
    file(TIMESTAMP "${file}" time UTC)
    file(MD5 "${file}" hash)
    string(APPEND lines "${time} ${hash}\n")
  endif()
endwhile()

if(EXISTS "${LISTING}")
  file(READ "${LISTING}" former)
endif()
if(NOT DEFINED former OR NOT former STREQUAL lines)
  file(WRITE "${LISTING}" "${lines}")
endif()
