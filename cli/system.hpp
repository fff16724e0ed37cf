#pragma once

#include <cstdio>
#include <string>
#include <string_view>

// What the command line needs of the operating system. posix/ and windows/ each have a version.
// All text is UTF-8.

namespace mien::cli {

/// Call it before anything is read or written.
void prepare_process();

[[nodiscard]] bool is_terminal(std::FILE* stream);

/// Has a terminal obey ANSI's codes for color. False if it is none, or can't.
[[nodiscard]] bool enable_color(std::FILE* stream);

void write_text(std::FILE* stream, std::string_view text);

/// Reads a line of standard input; false at its end.
[[nodiscard]] bool read_line(std::string& line);

/// Quoted where it must be, so that it can be pasted into the system's shell.
[[nodiscard]] std::string quoted_for_shell(const std::string& word);

/// What to tell someone who gave `-` as a path.
[[nodiscard]] std::string advice_on_pipes();

}  // namespace mien::cli
