#include "runtime/io/system_calls.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace mien::detail {

int make_folder(const char* path) {
  return ::mkdir(path, 0777) == 0 || errno == EEXIST ? 0 : errno;
}

int remove_file(const char* path) {
  return ::unlink(path) == 0 || errno == ENOENT ? 0 : errno;
}

bool is_separator(char letter) {
  return letter == '/';
}

}  // namespace mien::detail
