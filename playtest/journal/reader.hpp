#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

#include "playtest/calls/calls.hpp"

// Reads the entries of a journal, which comes from outside. runtime/journal/format.hpp has the
// format.

namespace mien::playtest {

/// Items in one list of an entry.
inline constexpr std::uint64_t max_journal_list = 1'000'000;

/// What a game does beside the calls that a scenario has too.
namespace entry {

struct NewWorld {
  bool is_reload = false;
  WorldOptions limits;
  std::string_view blob;
};

/// One call of advance(), which may stop early.
struct Frame {
  Time step{};
  AdvanceOptions options;
};

struct TakeEvents {
  std::uint64_t count = 0;
};

struct Present {
  std::string who;
  Time frame_time{};
};

struct ChangeIntent {
  std::string who;
  std::string channel;
  std::string provider;
  bool withdraws = false;
  double priority = 0;
  OwnedValue payload;
};

/// Autosave has loaded the world's facts and clock.
struct LoadClock {
  std::string_view save;
};

struct Snapshot {
  std::uint64_t number = 0;
  bool is_restored = false;
};

/// A call for a character that was not there, which changed nothing.
struct StaleCall {};

struct OutOfRoom {};

}  // namespace entry

using JournalEntry = std::variant<Call, entry::NewWorld, entry::Frame, entry::TakeEvents,
                                  entry::Present, entry::ChangeIntent, entry::LoadClock,
                                  entry::Snapshot, entry::StaleCall, entry::OutOfRoom>;

/// Its message is for a person.
struct JournalFault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct JournalPlace {
  std::size_t offset = 0;
  std::uint64_t frame_time = 0;
  /// Where the bytes start that the next check covers, and how far entries have been found whole.
  std::size_t unchecked = 0;
  std::size_t surveyed = 0;
};

/// Reads the entry at `place`, and moves past it. Gives nothing where the bytes end before the
/// entry does, or where only zeros follow, as after a crash. Throws JournalFault for anything else,
/// and before any entry that a failed check covers.
[[nodiscard]] std::optional<JournalEntry> read_entry(std::string_view bytes, JournalPlace& place);

/// Whether these are a journal's first bytes.
[[nodiscard]] bool starts_as_journal(std::string_view bytes);

}  // namespace mien::playtest
