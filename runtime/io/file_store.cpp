#include "mien/file_store.hpp"

#include <cerrno>
#include <string_view>
#include <utility>

#include "runtime/catalog/checksum.hpp"
#include "runtime/io/replace_file.hpp"
#include "runtime/io/system_calls.hpp"

namespace mien {
namespace {

/// File systems allow 255 bytes.
constexpr std::size_t longest_stem = 200;

/// Has room for any folder and file name.
class StorePath {
 public:
  StorePath(std::string_view folder, std::string_view key) {
    append(folder);
    // With a prefix, no name is hidden, a parent folder or a Windows device.
    append("/mien-");
    const std::size_t stem = size_;
    for (const char byte : key) {
      if (size_ - stem > longest_stem) {
        append("~");
        append_hex(detail::checksum(std::as_bytes(std::span(key))), 16);
        break;
      }
      append_escaped(byte);
    }
    append(".json");
  }

  [[nodiscard]] char* c_str() { return letters_.data(); }

 private:
  void append(std::string_view text) {
    for (const char letter : text) letters_[size_++] = letter;
  }

  void append_hex(std::uint64_t number, unsigned digits) {
    while (digits-- > 0) letters_[size_++] = "0123456789abcdef"[number >> (4 * digits) & 15U];
  }

  /// Only lower-case ASCII comes out, so names stay distinct where case or Unicode forms are
  /// folded.
  void append_escaped(char byte) {
    if (byte >= 'A' && byte <= 'Z') {
      append("+");
      letters_[size_++] = static_cast<char>(byte - 'A' + 'a');
    } else if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte == '_' ||
               byte == '-' || byte == '.') {
      letters_[size_++] = byte;
    } else {
      append("%");
      append_hex(static_cast<std::uint8_t>(byte), 2);
    }
  }

  std::array<char, 2048 + 256> letters_{};
  std::size_t size_ = 0;
};

/// Returns the error of the last folder, which any earlier one's causes.
int make_folders_above(char* path) {
  int error = 0;
  for (char* at = path + 1; *at != '\0'; ++at) {
    if (!detail::is_separator(*at)) continue;
    const char separator = std::exchange(*at, '\0');
    const int latest = detail::make_folder(path);
    if (latest == 0 || error == 0) error = latest;
    *at = separator;
  }
  return error;
}

}  // namespace

struct FileStore::Calls {
  static StorePath path_of(void* context, std::string_view key) {
    return {static_cast<FileStore*>(context)->folder_.data(), key};
  }

  static Status outcome(void* context, int error) {
    if (error == 0) return Status::ok;
    static_cast<FileStore*>(context)->last_error_ = error;
    return Status::store_failed;
  }

  static Result<std::size_t> get(void* context, std::string_view key, std::span<char> buffer) {
    const auto read =
        detail::read_file(path_of(context, key).c_str(), std::as_writable_bytes(buffer));
    if (read.error == ENOENT) return Status::not_stored;
    if (read.error != 0) return outcome(context, read.error);
    return read.size;
  }

  static Status set(void* context, std::string_view key, std::string_view text) {
    StorePath path = path_of(context, key);
    const auto bytes = std::as_bytes(std::span(text));
    int error = detail::replace_file(path.c_str(), bytes);
    if (error == ENOENT) {
      error = make_folders_above(path.c_str());
      if (error == 0) error = detail::replace_file(path.c_str(), bytes);
    }
    return outcome(context, error);
  }

  static Status remove(void* context, std::string_view key) {
    return outcome(context, detail::remove_file(path_of(context, key).c_str()));
  }
};

Result<FileStore> FileStore::open(const char* folder) {
  FileStore files;
  const std::string_view text(folder);
  if (text.empty()) return Status::bad_text;
  if (text.size() >= files.folder_.size()) return Status::too_long;
  text.copy(files.folder_.data(), text.size());
  return files;
}

Store FileStore::store() {
  return {.context = this, .get = Calls::get, .set = Calls::set, .remove = Calls::remove};
}

}  // namespace mien
