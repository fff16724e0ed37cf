#include "mien/c/files.h"

#include <new>
#include <utility>

#include "mien/file_store.hpp"
#include "mien/mapped_file.hpp"
#include "mien/watched_file.hpp"
#include "runtime/c/call.hpp"

using namespace mien;
using namespace mien::c;

struct mien_mapped_file {
  MappedFile file;
};

struct mien_file_store {
  FileStore files;
};

struct mien_watched_file {
  WatchedFile file;
};

namespace {

using PathRoom = std::array<char, 2048>;

/// Leaves a zero after it.
void copy_path(Call& call, std::string_view path, PathRoom& room) {
  call.require(path.size() < room.size(), MIEN_TOO_LONG);
  call.require(path.find('\0') == std::string_view::npos, MIEN_BAD_TEXT);
  if (!call.failed()) *std::ranges::copy(path, room.begin()).out = '\0';
}

template <class Handle>
mien_status open_handle(const auto& open, mien_text path, void* memory, size_t memory_size,
                        Handle** handle) {
  Call call;
  const std::string_view text = call.text(path);
  call.room_for(handle, memory, memory_size);
  PathRoom terminated;
  copy_path(call, text, terminated);
  if (call.failed()) return call.fault();
  auto opened = open(terminated.data());
  if (opened) *handle = new (memory) Handle{std::move(*opened)};
  return to_c(opened.status());
}

Store store_of(void* context) {
  return static_cast<mien_file_store*>(context)->files.store();
}

mien_status get_file(void* context, mien_text key, char* buffer, size_t capacity, size_t* size) {
  Call call(context);
  const std::string_view name = call.text(key);
  const auto room = call.list(buffer, capacity);
  if (call.failed()) return call.fault();
  const Store store = store_of(context);
  return give(size, store.get(store.context, name, room));
}

mien_status set_file(void* context, mien_text key, mien_text text) {
  Call call(context);
  const std::string_view name = call.text(key);
  const std::string_view content = call.text(text);
  if (call.failed()) return call.fault();
  const Store store = store_of(context);
  return to_c(store.set(store.context, name, content));
}

mien_status remove_file(void* context, mien_text key) {
  Call call(context);
  const std::string_view name = call.text(key);
  if (call.failed()) return call.fault();
  const Store store = store_of(context);
  return to_c(store.remove(store.context, name));
}

}  // namespace

size_t mien_mapped_file_bytes_needed() {
  return Call::handle_size<mien_mapped_file>;
}

mien_status mien_mapped_file_open(mien_text path, void* memory, size_t memory_size,
                                  mien_mapped_file** file) {
  return open_handle(MappedFile::open, path, memory, memory_size, file);
}

const void* mien_mapped_file_data(const mien_mapped_file* file) {
  return file == nullptr ? nullptr : file->file.bytes().data();
}

size_t mien_mapped_file_size(const mien_mapped_file* file) {
  return file == nullptr ? 0 : file->file.bytes().size();
}

void mien_mapped_file_close(mien_mapped_file* file) {
  // Left empty, so that closing twice does no harm.
  if (file != nullptr) file->file = MappedFile();
}

size_t mien_file_store_bytes_needed() {
  return Call::handle_size<mien_file_store>;
}

mien_status mien_file_store_open(mien_text folder, void* memory, size_t memory_size,
                                 mien_file_store** files) {
  return open_handle(FileStore::open, folder, memory, memory_size, files);
}

mien_status mien_file_store_calls(mien_file_store* files, mien_store* store) {
  Call call(files);
  call.result(store);
  if (call.failed()) return call.fault();
  give_sized(store, {.context = files, .get = get_file, .set = set_file, .remove = remove_file});
  return MIEN_OK;
}

int32_t mien_file_store_last_error(const mien_file_store* files) {
  return files == nullptr ? 0 : files->files.last_error();
}

size_t mien_watched_file_bytes_needed() {
  return Call::handle_size<mien_watched_file>;
}

mien_status mien_watched_file_watch(mien_text path, void* memory, size_t memory_size,
                                    mien_watched_file** file) {
  return open_handle(WatchedFile::watch, path, memory, memory_size, file);
}

mien_bool mien_watched_file_changed(const mien_watched_file* file) {
  return file != nullptr && file->file.changed();
}

mien_status mien_watched_file_read(mien_watched_file* file, void* buffer, size_t capacity,
                                   size_t* size) {
  Call call(file);
  const auto room = call.bytes(buffer, capacity);
  if (call.failed()) return call.fault();
  const auto read = file->file.read(room);
  const mien_status status = give(size, read);
  return read.value_or(0) > capacity ? mien_status{MIEN_BUFFER_TOO_SMALL} : status;
}
