#include "runtime/io/system_calls.hpp"

#include <cerrno>

#include "runtime/io/windows/system.hpp"

namespace mien::detail {

int make_folder(const char* path) {
  const WidePath wide(path);
  if (wide.error != 0) return wide.error;
  if (::CreateDirectoryW(wide.c_str(), nullptr) != 0) return 0;
  const int error = last_errno();
  return error == EEXIST ? 0 : error;
}

int remove_file(const char* path) {
  const int error = delete_file(WidePath(path));
  return error == ENOENT ? 0 : error;
}

bool is_separator(char letter) {
  return letter == '/' || letter == '\\';
}

}  // namespace mien::detail
