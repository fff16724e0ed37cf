#include "runtime/autosave/records.hpp"

#include <algorithm>

namespace mien::detail {

Link AutosaveState::add(Record::Role role, std::string_view id, std::string_view text) {
  if (records.room() == 0) return {};
  const Link record = records.take();
  records[record] = {.id_hash = hash_of_text(id), .id_size = static_cast<std::uint32_t>(id.size())};
  const bool fits = set_text(record, id, text);
  set_role(record, fits ? role : Record::Role::free);
  return fits ? record : Link();
}

std::optional<std::span<char>> AutosaveState::make_text(Link record, std::string_view id,
                                                        std::size_t size) {
  const std::uint64_t room = texts.room() + TextArena::footprint(texts.text(record.index()).size());
  if (TextArena::footprint(id.size() + size) > room) return std::nullopt;
  const auto both = texts.make(record.index(), static_cast<std::uint32_t>(id.size() + size));
  std::ranges::copy(id, both.begin());
  return both.subspan(id.size());
}

bool AutosaveState::set_text(Link record, std::string_view id, std::string_view text) {
  const auto room = make_text(record, id, text.size());
  if (room) std::ranges::copy(text, room->begin());
  return room.has_value();
}

void AutosaveState::set_role(Link record, Record::Role role) {
  if (records[record].waits()) --waiting;
  records[record].role = role;
  records[record].has_failed = false;
  if (records[record].waits()) ++waiting;
  if (role != Record::Role::free) return;
  texts.drop(record.index());
  records.give_back(record);
}

Link AutosaveState::find(std::string_view wanted) const {
  const std::uint64_t hash = hash_of_text(wanted);
  for (std::uint32_t index = 0; index < records.extent(); ++index) {
    const Record& record = records[index];
    const bool counts = record.role == Record::Role::living || record.role == Record::Role::save;
    if (record.id_hash == hash && counts && id(Link(index)) == wanted) return Link(index);
  }
  return {};
}

Status AutosaveState::fail(Status status, std::string_view id, const SaveFault& why) {
  if (status == Status::ok || fault.status != Status::ok) return status;
  const std::size_t size = std::min(id.size(), fault_room.size());
  std::copy_n(id.begin(), size, fault_room.begin());
  fault = {status, {fault_room.data(), size}, why.limit, why.needed};
  return status;
}

Status AutosaveState::fail_too_large(std::string_view id, std::size_t size) {
  return fail(Status::buffer_too_small, id, {.limit = "save_size", .needed = size});
}

}  // namespace mien::detail
