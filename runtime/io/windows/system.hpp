#pragma once

#include <windows.h>

#include <array>
#include <cerrno>
#include <cstddef>

namespace mien::detail {

/// The errno value nearest to what the last call of the system failed with.
[[nodiscard]] int last_errno();

/// Repeats `attempt`, which returns an errno value, for about a second while that is EBUSY. Virus
/// scanners, indexers and backup programs hold files for a moment, above all those just written.
template <class Attempt>
int retry_while_busy(const Attempt& attempt) {
  int error = attempt();
  for (DWORD milliseconds = 1; error == EBUSY && milliseconds <= 512; milliseconds *= 2) {
    ::Sleep(milliseconds);
    error = attempt();
  }
  return error;
}

/// A UTF-8 path as Windows takes it: UTF-16, absolute, and in the form that may pass 260 letters.
struct WidePath {
  explicit WidePath(const char* path);

  [[nodiscard]] const wchar_t* c_str() const { return letters.data(); }

  /// An errno value.
  int error = 0;
  std::array<wchar_t, 4096> letters{};
};

/// Tries once. Others may read, write, replace or remove the file while it is open.
[[nodiscard]] HANDLE open_shared(const WidePath& path, DWORD access,
                                 DWORD disposition = OPEN_EXISTING);

/// Returns 0 or an errno value.
int delete_file(const WidePath& path);

/// Waits for a file that is busy, and opens it shared.
class OpenFile {
 public:
  OpenFile(const WidePath& path, DWORD access, DWORD disposition = OPEN_EXISTING);
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile();

  /// An errno value. It is an error for it to be anything but a regular file.
  [[nodiscard]] int error() const { return error_; }
  [[nodiscard]] HANDLE handle() const { return handle_; }
  [[nodiscard]] const BY_HANDLE_FILE_INFORMATION& facts() const { return facts_; }
  [[nodiscard]] std::size_t size() const;

 private:
  HANDLE handle_ = INVALID_HANDLE_VALUE;
  int error_ = 0;
  BY_HANDLE_FILE_INFORMATION facts_{};
};

/// The most that one read or write is asked for.
inline constexpr std::size_t max_transfer = std::size_t{1} << 30;

}  // namespace mien::detail
