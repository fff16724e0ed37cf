#include "runtime/autosave/save_slots.hpp"

#include <algorithm>

#include "runtime/catalog/checksum.hpp"
#include "runtime/json/writer.hpp"

namespace mien::detail {
namespace {

Result<std::string_view> key_of(const SaveSlots& slots, std::string_view id, std::uint32_t number) {
  if (slots.store.get == nullptr) return Status::no_store;
  Writer out(slots.key_room);
  if (id.empty()) out.raw(number == 0 ? "world" : "world.");
  if (number > 0) out.raw("copy").integer(number);
  if (!id.empty()) out.raw(number == 0 ? "save." : ".").raw(id);
  const Written written = out.result();
  if (written.status != Status::ok) return Status::too_long;
  return written.text;
}

}  // namespace

std::uint64_t hash_of_text(std::string_view text) {
  return std::max<std::uint64_t>(checksum(std::as_bytes(std::span(text))), 1);
}

Result<std::string_view> SaveSlots::get(std::string_view id, std::uint32_t number) {
  const auto key = key_of(*this, id, number);
  if (!key) return key;
  const Result<std::size_t> size = store.get(store.context, *key, text_room);
  if (!size) return size.status() == Status::not_stored ? Status::not_stored : Status::store_failed;
  size_read = *size;
  if (*size > text_room.size()) return Status::buffer_too_small;
  return std::string_view(text_room.data(), *size);
}

Status SaveSlots::set(std::string_view id, std::uint32_t number, std::string_view text) {
  const auto key = key_of(*this, id, number);
  if (!key) return key.status();
  ++writes;
  return store.set(store.context, *key, text) == Status::ok ? Status::ok : Status::store_failed;
}

Status SaveSlots::remove(std::string_view id, std::uint32_t number) {
  const auto key = key_of(*this, id, number);
  if (!key) return key.status();
  ++writes;
  return store.remove(store.context, *key) == Status::ok ? Status::ok : Status::store_failed;
}

Result<std::uint32_t> SaveSlots::number_for_copy(std::string_view id, std::uint64_t hash) {
  for (std::uint32_t number = 1; number <= Autosave::max_copies; ++number) {
    const auto copy = get(id, number);
    if (copy && hash_of_text(*copy) == hash) return 0;
    if (copy.status() == Status::not_stored) return number;
    if (!copy && copy.status() != Status::buffer_too_small) return copy.status();
  }
  return Status::copies_full;
}

Status SaveSlots::set_copy(std::string_view id, std::uint32_t number, std::string_view text) {
  const std::uint64_t hash = hash_of_text(text);
  if (const Status status = set(id, number, text); status != Status::ok) return status;
  const auto copy = get(id, number);
  if (copy && hash_of_text(*copy) == hash) return Status::ok;
  // A copy that reads back wrong would use up a number on each try.
  if (copy) (void)remove(id, number);
  return Status::store_failed;
}

}  // namespace mien::detail
