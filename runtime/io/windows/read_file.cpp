#include "runtime/io/system_calls.hpp"

#include <algorithm>
#include <cerrno>

#include "runtime/io/windows/system.hpp"

namespace mien::detail {
namespace {

std::uint64_t joined(DWORD high, DWORD low) {
  return std::uint64_t{high} << 32 | low;
}

FileStamp stamp_from(const OpenFile& file) {
  const BY_HANDLE_FILE_INFORMATION& facts = file.facts();
  // The last part keeps it from being all zero.
  return {joined(facts.nFileIndexHigh, facts.nFileIndexLow), file.size(),
          joined(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime), 1};
}

}  // namespace

FileStamp stamp_of(const char* path) {
  const OpenFile file(WidePath(path), FILE_READ_ATTRIBUTES);
  return file.error() == 0 ? stamp_from(file) : FileStamp{};
}

FileRead read_file(const char* path, std::span<std::byte> buffer) {
  const OpenFile file(WidePath(path), GENERIC_READ);
  if (file.error() != 0) return {file.error()};
  const std::size_t size = file.size();
  for (std::size_t done = 0; size <= buffer.size() && done < size;) {
    DWORD count = 0;
    const auto asked = static_cast<DWORD>(std::min(size - done, max_transfer));
    if (::ReadFile(file.handle(), buffer.data() + done, asked, &count, nullptr) == 0) {
      return {last_errno()};
    }
    if (count == 0) return {EIO};  // it has shrunk
    done += count;
  }
  return {0, size, stamp_from(file)};
}

}  // namespace mien::detail
