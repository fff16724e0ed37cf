#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace mien::cli {

inline constexpr int exit_ok = 0;
/// The catalog, the blob or the scenario is at fault.
inline constexpr int exit_bad_content = 1;
/// The call or the file system is at fault.
inline constexpr int exit_bad_call = 2;

/// A failed write to standard output is noticed when the program ends.
void print(std::FILE* stream, std::string_view text);

/// Prints `mien: message` on standard error, and returns exit_bad_call.
int refuse(std::string_view message);

/// The path and the cause; what() has the library's own wording around them.
[[nodiscard]] std::string describe_file_error(const std::filesystem::filesystem_error& error);

/// True for a terminal, unless NO_COLOR or TERM=dumb says otherwise.
[[nodiscard]] bool wants_color(std::FILE* stream);

}  // namespace mien::cli
