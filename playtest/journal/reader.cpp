#include "playtest/journal/reader.hpp"

#include <fmt/format.h>

#include <cstring>

#include "runtime/journal/check.hpp"
#include "runtime/journal/format.hpp"
#include "runtime/world/all_limits.hpp"
#include "runtime/world/recording.hpp"

namespace mien::playtest {
namespace {

using detail::Entry;

struct CutShort {};

std::uint8_t version_of(std::string_view journal) {
  return static_cast<std::uint8_t>(journal[detail::journal_signature.size()]);
}

/// Fields are read inside braces, which fixes their order.
class FieldReader {
 public:
  FieldReader(std::string_view bytes, JournalPlace from) : place(from), bytes_(bytes) {}

  JournalPlace place;
  /// The entry names a character that was not there.
  bool is_stale = false;

  [[noreturn]] void refuse(std::string_view what) const {
    throw JournalFault(fmt::format("the journal is damaged at byte {}: {}", place.offset, what));
  }

  std::string_view take(std::uint64_t count) {
    if (count > bytes_.size() - place.offset) throw CutShort();
    const std::string_view taken = bytes_.substr(place.offset, static_cast<std::size_t>(count));
    place.offset += taken.size();
    return taken;
  }

  std::uint8_t byte() { return static_cast<std::uint8_t>(take(1)[0]); }

  std::uint64_t whole(std::uint64_t most = UINT64_MAX) {
    std::uint64_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
      const std::uint64_t next = byte();
      if (shift == 63 && next > 1) refuse("a number is too long");
      value |= (next & 0x7FU) << shift;
      if (value > most) refuse("a number is too large");
      if (next < 0x80) return value;
    }
  }

  bool flag() { return whole(1) != 0; }
  Time length() { return Time(static_cast<std::int64_t>(whole(INT64_MAX))); }
  std::string text() { return std::string(take(whole())); }
  Point point() { return {number(), number(), number()}; }

  double number() {
    double value = 0;
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }

  std::string who() {
    std::string id = text();
    is_stale = id.empty();
    return id;
  }

  std::string listener() {
    const std::string id = text();
    return id.empty() ? "player" : id;
  }

  OwnedValue value() {
    switch (static_cast<Value::Kind>(whole(static_cast<std::uint64_t>(Value::Kind::point)))) {
      case Value::Kind::boolean:
        return Value(flag());
      case Value::Kind::number:
        return Value(number());
      case Value::Kind::text:
        return Value(take(whole()));
      case Value::Kind::point:
        return Value(point());
      case Value::Kind::none:
        break;
    }
    return {};
  }

  std::vector<std::string> texts() {
    std::vector<std::string> items;
    for (auto left = whole(max_journal_list); left > 0; --left) items.push_back(text());
    return items;
  }

  OwnedArguments arguments() {
    OwnedArguments items;
    for (auto left = whole(max_journal_list); left > 0; --left) items.push_back({text(), value()});
    return items;
  }

  CastMember member() {
    CastMember read{text(), text(), texts(), text()};
    if (const auto gender = whole(1 + static_cast<std::uint64_t>(Gender::plural)); gender > 0)
      read.gender = static_cast<Gender>(gender - 1);
    read.language = text();
    for (auto left = whole(max_journal_list); left > 0; --left) read.forms.insert({text(), text()});
    return read;
  }

  LookOptions look_options() {
    LookOptions read{number()};
    if (flag()) read.length = Time(static_cast<std::int64_t>(whole()));
    read.overrides = flag();
    return read;
  }

  entry::NewWorld new_world(bool is_reload) {
    entry::NewWorld read{is_reload};
    for (const auto limit : detail::all_limits) {
      if (limit == &WorldOptions::behavior_bytes && version_of(bytes_) < 3) continue;
      read.limits.*limit = static_cast<std::uint32_t>(whole(UINT32_MAX));
    }
    read.limits.start = length();
    read.limits.seed = whole();
    read.blob = take(whole());
    return read;
  }

  Time frame_time() { return Time(static_cast<std::int64_t>(place.frame_time += whole())); }

 private:
  std::string_view bytes_;
};

JournalEntry read_fields(Entry kind, FieldReader& in) {
  // clang-format off
  switch (kind) {
    case Entry::create: return in.new_world(false);
    case Entry::reload: return in.new_world(true);
    case Entry::full: return entry::OutOfRoom();
    case Entry::advance: return entry::Frame{in.length()};
    case Entry::advance_to_action: return entry::Frame{in.length(), {.stop_at_action = true}};
    case Entry::advance_with_budget:
      return entry::Frame{in.length(), {in.flag(), static_cast<std::uint32_t>(in.whole())}};
    case Entry::take: return entry::TakeEvents{in.whole()};
    case Entry::spawn: return call::Spawn{in.member()};
    case Entry::remove: return call::Remove{in.who()};
    case Entry::modify: return call::Modify{in.who(), in.text(), in.text(), in.number(), in.text()};
    case Entry::set: return call::Set{in.who(), in.text(), in.text(), in.number(), in.text()};
    case Entry::set_rate: return call::SetRate{in.who(), in.text(), in.number()};
    case Entry::clear_rate: return call::ClearRate{in.who(), in.text()};
    case Entry::forget_target: return call::ForgetTarget{in.who(), in.text()};
    case Entry::gain: return call::Gain{in.who(), in.text()};
    case Entry::lose: return call::Lose{in.who(), in.text()};
    case Entry::remember: return call::Remember{in.who(), in.text(), in.text()};
    case Entry::forget: return call::Forget{in.who(), in.text(), in.text()};
    case Entry::set_fact: return call::SetFact{in.who(), in.text(), in.value(), in.text()};
    case Entry::set_world_fact: return call::SetFact{"", in.text(), in.value()};
    case Entry::say: return call::Say{in.who(), in.text(), in.listener(), in.text()};
    case Entry::reply: return call::Reply{in.who(), in.text(), in.listener(), in.texts()};
    case Entry::send: return call::Send{in.who(), in.text(), in.arguments()};
    case Entry::invoke: return call::Invoke{in.who(), in.text(), in.arguments()};
    case Entry::send_around:
      return call::SendAround{in.text(), in.arguments(), in.point(), in.number()};
    case Entry::invoke_around:
      return call::InvokeAround{in.text(), in.arguments(), in.point(), in.number()};
    case Entry::disable: return call::Disable{in.who(), in.text()};
    case Entry::enable: return call::Enable{in.who(), in.text()};
    case Entry::propose: return call::Propose{in.who(), in.text(), in.texts()};
    case Entry::finish: return call::Finish{in.who(), in.flag() ? Outcome::done : Outcome::failed};
    case Entry::move: return call::Move{in.text(), in.point()};
    case Entry::clear_position: return call::Move{in.text()};
    case Entry::place: return call::Place{in.text(), {in.text(), false, in.text()}, in.point()};
    case Entry::remove_object: return call::RemoveObject{in.text()};
    case Entry::facing: return call::Facing{in.who(), in.number()};
    case Entry::present: return entry::Present{in.who(), in.frame_time()};
    case Entry::emote: return call::Emote{in.who(), in.text()};
    case Entry::look: return call::Look{in.who(), in.value(), in.look_options()};
    case Entry::unlook: return call::Unlook{in.who(), in.value()};
    case Entry::write_intent:
      return entry::ChangeIntent{in.who(), in.text(), in.text(), false, in.number(), in.value()};
    case Entry::withdraw_intent: return entry::ChangeIntent{in.who(), in.text(), in.text(), true};
    case Entry::load_character: return call::Load{in.who(), in.text()};
    case Entry::load_world: return call::Load{"", in.text()};
    case Entry::load_clock: return entry::LoadClock{in.take(in.whole())};
    case Entry::snapshot: return entry::Snapshot{in.whole()};
    case Entry::restore: return entry::Snapshot{in.whole(), true};
    case Entry::check: case Entry::count: break;
  }
  // clang-format on
  in.refuse("no entry starts so");
}

bool is_check_at(std::string_view bytes, std::size_t offset) {
  return offset < bytes.size() && bytes[offset] == static_cast<char>(Entry::check);
}

bool has_only_zeros_from(std::string_view bytes, std::size_t offset) {
  return bytes.find_first_not_of('\0', offset) == std::string_view::npos;
}

[[noreturn]] void refuse_between(std::size_t from, std::size_t to) {
  throw JournalFault(
      fmt::format("the journal is damaged between bytes {} and {}: its checksum fails", from, to));
}

/// Reads ahead to the next check, and holds the bytes against it. Those that a crash or a running
/// game has left with no check yet can only be taken on trust.
void survey_entries(std::string_view bytes, JournalPlace& place) {
  FieldReader in(bytes, place);
  try {
    while (!is_check_at(bytes, in.place.offset)) {
      if (has_only_zeros_from(bytes, in.place.offset)) throw CutShort();
      (void)read_fields(static_cast<Entry>(in.byte()), in);
      place.surveyed = in.place.offset;
    }
  } catch (const CutShort&) {
    // A damaged length can look like a cut.
    const std::size_t mark = bytes.find(detail::journal_check_mark, place.offset);
    if (mark != std::string_view::npos) refuse_between(place.unchecked, mark);
    return;
  }
  const std::size_t end = in.place.offset;
  detail::JournalCheck check(version_of(bytes));
  check.add(std::as_bytes(std::span(bytes.substr(place.unchecked, end - place.unchecked))));
  const detail::CheckEntry expected = check.entry();
  const std::string_view found = bytes.substr(end, expected.size());
  if (!std::string_view(expected.data(), expected.size()).starts_with(found))
    refuse_between(place.unchecked, end);
  if (found.size() == expected.size()) place.unchecked = place.surveyed = end + found.size();
}

}  // namespace

bool starts_as_journal(std::string_view bytes) {
  return detail::journal_signature.starts_with(bytes.substr(0, detail::journal_signature.size()));
}

std::optional<JournalEntry> read_entry(std::string_view bytes, JournalPlace& place) {
  if (place.offset >= bytes.size()) return std::nullopt;
  FieldReader in(bytes, place);
  try {
    if (place.offset == 0) {
      if (!starts_as_journal(bytes)) throw JournalFault("this is not a journal");
      in.take(detail::journal_signature.size());
      if (in.byte() > detail::journal_version)
        throw JournalFault("the journal is from a newer release of Mien");
    }
    while (true) {
      if (in.place.offset >= in.place.surveyed) survey_entries(bytes, in.place);
      if (!is_check_at(bytes, in.place.offset)) break;
      in.take(sizeof(detail::CheckEntry));
      place = in.place;
    }
    if (has_only_zeros_from(bytes, in.place.offset)) return std::nullopt;
    JournalEntry read = read_fields(static_cast<Entry>(in.byte()), in);
    // A check that has passed goes with its entry, so the last entry ends the journal.
    const std::size_t past_check = in.place.offset + sizeof(detail::CheckEntry);
    if (past_check == in.place.unchecked && is_check_at(bytes, in.place.offset))
      in.place.offset = past_check;
    place = in.place;
    if (in.is_stale) return entry::StaleCall();
    return read;
  } catch (const CutShort&) {
    return std::nullopt;
  }
}

}  // namespace mien::playtest
