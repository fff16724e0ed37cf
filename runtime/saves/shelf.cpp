#include "runtime/saves/shelf.hpp"

#include "runtime/catalog/checksum.hpp"
#include "runtime/json/writer.hpp"
#include "runtime/saves/format.hpp"

namespace mien::detail {

std::uint64_t hash_of_text(std::string_view text) {
  return checksum(std::as_bytes(std::span(text)));
}

Result<std::string_view> Shelf::key(std::uint32_t number) const {
  if (store_.get == nullptr) return Status::no_store;
  Writer out(key_room_);
  if (number == 0) {
    out.raw("save");
  } else {
    out.raw("copy").integer(number);
  }
  const Written written = out.raw(".").raw(id_).result();
  if (written.status != Status::ok) return Status::too_long;
  return written.text;
}

Result<std::string_view> Shelf::get(std::uint32_t number) const {
  const auto name = key(number);
  if (!name) return name;
  const Result<std::size_t> size = store_.get(store_.context, *name, text_room_);
  if (!size) return size.status() == Status::not_stored ? Status::not_stored : Status::store_failed;
  if (*size > text_room_.size()) return Status::buffer_too_small;
  return std::string_view(text_room_.data(), *size);
}

Status Shelf::set(std::uint32_t number, std::string_view text) const {
  const auto name = key(number);
  if (!name) return name.status();
  return store_.set(store_.context, *name, text) == Status::ok ? Status::ok : Status::store_failed;
}

Status Shelf::remove(std::uint32_t number) const {
  const auto name = key(number);
  if (!name) return name.status();
  return store_.remove(store_.context, *name) == Status::ok ? Status::ok : Status::store_failed;
}

Status Shelf::make_way() const {
  const auto save = get(0);
  if (!save) return save.status() == Status::not_stored ? Status::ok : save.status();
  const Status status = read_save(*save).status();
  return status == Status::damaged ? copy_aside(hash_of_text(*save)) : status;
}

Status Shelf::copy_aside(std::uint64_t damaged_hash) const {
  const auto is_the_damaged = [&](const Result<std::string_view>& text) {
    return text && hash_of_text(*text) == damaged_hash;
  };
  for (std::uint32_t number = 1; number <= Autosave::max_copies; ++number) {
    const auto copy = get(number);
    if (is_the_damaged(copy)) return Status::ok;  // from an earlier try
    if (copy || copy.status() == Status::buffer_too_small) continue;
    if (copy.status() != Status::not_stored) return copy.status();

    const auto save = get(0);
    if (!is_the_damaged(save) || set(number, *save) != Status::ok) return Status::store_failed;
    if (is_the_damaged(get(number))) return Status::ok;
    // A copy that reads back wrong would use up a number on each try.
    (void)remove(number);
    return Status::store_failed;
  }
  return Status::copies_full;
}

}  // namespace mien::detail
