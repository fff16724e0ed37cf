#include "runtime/io/windows/system.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <string_view>

namespace mien::detail {

int last_errno() {
  switch (::GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
      return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
      return EEXIST;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
      return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE:
      return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
      return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER:
      return ENAMETOOLONG;
    case ERROR_NO_UNICODE_TRANSLATION:
      return EILSEQ;
    case ERROR_INVALID_NAME:
      return EINVAL;
    default:
      return EIO;
  }
}

WidePath::WidePath(const char* path) {
  if (*path == '\0') {
    error = ENOENT;
    return;
  }
  if (::MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, letters.data(),
                            static_cast<int>(letters.size())) == 0) {
    error = last_errno();
    return;
  }
  // Leaves room for the longest prefix.
  std::array<wchar_t, sizeof letters / sizeof(wchar_t) - 8> absolute{};
  const DWORD size = ::GetFullPathNameW(letters.data(), static_cast<DWORD>(absolute.size()),
                                        absolute.data(), nullptr);
  if (size == 0 || size >= absolute.size()) {
    error = size == 0 ? last_errno() : ENAMETOOLONG;
    return;
  }
  std::wstring_view rest(absolute.data(), size);
  std::wstring_view prefix = LR"(\\?\)";
  if (rest.starts_with(prefix) || rest.starts_with(LR"(\\.\)")) {
    prefix = {};
  } else if (rest.starts_with(LR"(\\)")) {
    prefix = LR"(\\?\UNC\)";
    rest.remove_prefix(2);
  }
  *std::ranges::copy(rest, std::ranges::copy(prefix, letters.begin()).out).out = L'\0';
}

HANDLE open_shared(const WidePath& path, DWORD access, DWORD disposition) {
  return ::CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
}

int delete_file(const WidePath& path) {
  if (path.error != 0) return path.error;
  return retry_while_busy([&] { return ::DeleteFileW(path.c_str()) != 0 ? 0 : last_errno(); });
}

OpenFile::OpenFile(const WidePath& path, DWORD access, DWORD disposition) : error_(path.error) {
  if (error_ != 0) return;
  error_ = retry_while_busy([&] {
    handle_ = open_shared(path, access, disposition);
    return handle_ != INVALID_HANDLE_VALUE ? 0 : last_errno();
  });
  if (error_ != 0) return;
  if (::GetFileInformationByHandle(handle_, &facts_) == 0) {
    error_ = last_errno();
  } else if (::GetFileType(handle_) != FILE_TYPE_DISK ||
             (facts_.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
    error_ = EINVAL;
  } else if (sizeof(std::size_t) < sizeof(std::uint64_t) && facts_.nFileSizeHigh != 0) {
    error_ = EFBIG;
  }
}

OpenFile::~OpenFile() {
  if (handle_ != INVALID_HANDLE_VALUE) ::CloseHandle(handle_);
}

std::size_t OpenFile::size() const {
  return static_cast<std::size_t>(std::uint64_t{facts_.nFileSizeHigh} << 32 | facts_.nFileSizeLow);
}

}  // namespace mien::detail
