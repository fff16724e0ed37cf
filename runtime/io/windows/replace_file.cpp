#include "runtime/io/replace_file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstddef>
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
    if (error != 0) delete_file(path);
    return error;
  }
  return EEXIST;
}

/// FILE_RENAME_INFO with room for a name. Older SDKs lack its flags.
struct RenameRequest {
  DWORD flags = 0;
  HANDLE folder = nullptr;
  DWORD name_bytes = 0;
  decltype(WidePath::letters) name{};
};
static_assert(offsetof(RenameRequest, name) == offsetof(FILE_RENAME_INFO, FileName));

/// Renames as POSIX does: whoever holds `to` keeps the old file. That takes NTFS, Windows 10 of
/// 2016, and holders that allow deleting.
bool rename_over_open_file(const WidePath& from, const WidePath& to) {
  constexpr auto file_rename_info_ex = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);
  constexpr DWORD replace_if_exists = 1;
  constexpr DWORD posix_semantics = 2;
  const HANDLE file = open_shared(from, DELETE | GENERIC_WRITE);
  if (file == INVALID_HANDLE_VALUE) return false;
  const std::size_t name_bytes = std::wstring_view(to.c_str()).size() * sizeof(wchar_t);
  RenameRequest request{.flags = replace_if_exists | posix_semantics,
                        .name_bytes = static_cast<DWORD>(name_bytes),
                        .name = to.letters};
  const bool renamed =
      ::SetFileInformationByHandle(file, file_rename_info_ex, &request, sizeof request) != 0;
  if (renamed) ::FlushFileBuffers(file);
  ::CloseHandle(file);
  return renamed;
}

bool is_forbidden_to_replace(const WidePath& path) {
  const HANDLE file = open_shared(path, DELETE);
  if (file == INVALID_HANDLE_VALUE) return last_errno() == EACCES;
  ::CloseHandle(file);
  return false;
}

int move_over(const WidePath& from, const WidePath& to) {
  const int outcome = retry_while_busy([&] {
    constexpr DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    if (::MoveFileExW(from.c_str(), to.c_str(), flags) != 0) return 0;
    // Any open handle on `to` gives "access denied", as a lack of permission does.
    const int error = last_errno();
    if (error != EACCES && error != EBUSY) return error;
    return rename_over_open_file(from, to) ? 0 : EBUSY;
  });
  return outcome == EBUSY && is_forbidden_to_replace(to) ? EACCES : outcome;
}

}  // namespace

int rename_file(const char* from, const char* to) {
  const WidePath source(from);
  if (source.error != 0) return source.error;
  WidePath target(to);
  if (const int error = find_target(target)) return error;
  return move_over(source, target);
}

int replace_file(const char* path, std::span<const std::byte> bytes) {
  WidePath target(path);
  if (const int error = find_target(target)) return error;
  WidePath temporary = target;
  if (const int error = write_sibling(temporary, bytes)) return error;
  const int error = move_over(temporary, target);
  if (error != 0) delete_file(temporary);
  return error;
}

}  // namespace mien::detail
