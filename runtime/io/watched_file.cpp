#include "mien/watched_file.hpp"

#include <cerrno>
#include <string_view>

#include "runtime/io/system_calls.hpp"

namespace mien {

Result<WatchedFile> WatchedFile::watch(const char* path) {
  WatchedFile file;
  const std::string_view text(path);
  if (text.size() >= file.path_.size()) return Status::too_long;
  text.copy(file.path_.data(), text.size());
  return file;
}

bool WatchedFile::changed() const {
  const detail::FileStamp stamp = detail::stamp_of(path_.data());
  return stamp != detail::FileStamp{} && stamp != stamp_;
}

Result<std::size_t> WatchedFile::read(std::span<std::byte> buffer) {
  const detail::FileRead result = detail::read_file(path_.data(), buffer);
  if (result.error != 0)
    return result.error == ENOENT ? Status::file_not_found : Status::file_failed;
  if (result.size <= buffer.size()) stamp_ = result.stamp;
  return result.size;
}

}  // namespace mien
