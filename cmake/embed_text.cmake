include_guard(GLOBAL)

# Gives `target` the header "embedded/<identifier>.hpp", in which mien::embedded::<identifier> is a
# std::string_view of the file's bytes. A change to the file makes CMake write the header again.
function(mien_embed_text target file identifier)
  cmake_path(ABSOLUTE_PATH file NORMALIZE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")

  # Characters one by one, since MSVC limits the length of a string literal.
  file(READ "${file}" hex HEX)
  string(REPEAT "." 32 line)
  string(REGEX REPLACE "(${line})" "\\1\n" hex "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "'\\\\x\\1'," characters "${hex}")

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}_include")
  file(CONFIGURE OUTPUT "${folder}/embedded/${identifier}.hpp" @ONLY CONTENT [[
#pragma once

#include <string_view>

namespace mien::embedded {

inline constexpr char @identifier@_bytes[] = {
@characters@'\0'};
inline constexpr std::string_view @identifier@(@identifier@_bytes, sizeof(@identifier@_bytes) - 1);

}  // namespace mien::embedded
]])
  target_include_directories(${target} SYSTEM PRIVATE "${folder}")
endfunction()
