#include "cli/system.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <iostream>

#include "compiler/text/windows/wide_text.hpp"

// A console is read and written in UTF-16, which leaves its code page as the shell set it.

namespace mien::cli {
namespace {

HANDLE handle_of(std::FILE* stream) {
  return reinterpret_cast<HANDLE>(::_get_osfhandle(::_fileno(stream)));
}

}  // namespace

void prepare_process() {
  // Files and pipes get and give the same bytes as on other systems.
  for (std::FILE* stream : {stdin, stdout, stderr}) ::_setmode(::_fileno(stream), _O_BINARY);
}

bool is_terminal(std::FILE* stream) {
  // _isatty() is true of NUL too.
  DWORD mode = 0;
  return ::GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool enable_color(std::FILE* stream) {
  DWORD mode = 0;
  return ::GetConsoleMode(handle_of(stream), &mode) != 0 &&
         ::SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void write_text(std::FILE* stream, std::string_view text) {
  if (!is_terminal(stream)) {
    std::fwrite(text.data(), 1, text.size(), stream);
    return;
  }
  const std::wstring wide = compiler::to_wide(text);
  DWORD written = 0;
  ::WriteConsoleW(handle_of(stream), wide.data(), static_cast<DWORD>(wide.size()), &written,
                  nullptr);
}

bool read_line(std::string& line) {
  if (!is_terminal(stdin)) return !std::getline(std::cin, line).fail();
  std::wstring wide;
  while (!wide.ends_with(L'\n')) {
    std::array<wchar_t, 256> part{};
    DWORD count = 0;
    ::ReadConsoleW(handle_of(stdin), part.data(), static_cast<DWORD>(part.size()), &count, nullptr);
    if (count == 0) return false;
    wide.append(part.data(), count);
  }
  wide.pop_back();
  line = compiler::from_wide(wide);
  constexpr char control_z = '\x1A';
  return !line.starts_with(control_z);
}

std::string quoted_for_shell(const std::string& word) {
  // Double quotes are the kind that both cmd and PowerShell know, and no file's name has one.
  return word.find_first_of(" &'(),;=@^{}#") == std::string::npos ? word : '"' + word + '"';
}

std::string advice_on_pipes() {
  return "`-` does not stand for a pipe; name a file";
}

}  // namespace mien::cli
