#include "runtime/io/replace_file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <string_view>

#include "runtime/io/windows/system.hpp"

namespace mien::detail {
namespace {

constexpr int max_temporary_names = 1000;

/// Refuses what must not be replaced, and leaves in `path` the file that a link leads to.
int find_target(WidePath& path) {
  const OpenFile old(path, FILE_READ_ATTRIBUTES);
  if (old.error() != 0) return old.error() == ENOENT ? path.error : old.error();
  if ((old.facts().dwFileAttributes & FILE_ATTRIBUTE_READONLY) != 0) return EACCES;
  if ((::GetFileAttributesW(path.c_str()) & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return 0;
  const auto room = static_cast<DWORD>(path.letters.size());
  const DWORD size = ::GetFinalPathNameByHandleW(old.handle(), path.letters.data(), room, 0);
  if (size == 0) return last_errno();
  return size < room ? 0 : ENAMETOOLONG;
}

/// Keeps the folder of `path`, and puts a temporary file's name in it.
int move_to_sibling(WidePath& path, int attempt) {
  std::array<char, 48> name{};
  std::snprintf(name.data(), name.size(), ".mien-%lu-%d.tmp", ::GetCurrentProcessId(), attempt);
  const std::size_t kept = std::wstring_view(path.c_str()).rfind(L'\\') + 1;
  if (kept + name.size() > path.letters.size()) return ENAMETOOLONG;
  std::ranges::copy(name, path.letters.data() + kept);
  return 0;
}

int write_all(const OpenFile& file, std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    DWORD written = 0;
    const auto asked = static_cast<DWORD>(std::min(bytes.size(), max_transfer));
    if (::WriteFile(file.handle(), bytes.data(), asked, &written, nullptr) == 0) {
      return last_errno();
    }
    bytes = bytes.subspan(written);
  }
  return ::FlushFileBuffers(file.handle()) != 0 ? 0 : last_errno();
}

/// Writes a new file beside `path`, whose name it leaves there. Failure leaves no file.
int write_sibling(WidePath& path, std::span<const std::byte> bytes) {
  for (int attempt = 0; attempt < max_temporary_names; ++attempt) {
    if (const int error = move_to_sibling(path, attempt)) return error;
    const OpenFile file(path, GENERIC_WRITE | FILE_READ_ATTRIBUTES, CREATE_NEW);
    if (file.error() == EEXIST) continue;
    if (file.error() != 0) return file.error();
    const int error = write_all(file, bytes);
    if (error != 0) ::DeleteFileW(path.c_str());
    return error;
  }
  return EEXIST;
}

}  // namespace

int replace_file(const char* path, std::span<const std::byte> bytes) {
  WidePath target(path);
  if (const int error = find_target(target)) return error;
  WidePath temporary = target;
  if (const int error = write_sibling(temporary, bytes)) return error;
  if (::MoveFileExW(temporary.c_str(), target.c_str(),
                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) {
    return 0;
  }
  const int error = last_errno();
  ::DeleteFileW(temporary.c_str());
  return error;
}

}  // namespace mien::detail
