#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "playtest/journal/reader.hpp"
#include "playtest/stage/stage.hpp"

namespace mien::playtest {

struct ReplayOptions {
  /// It stands in for the blob that the game began with, also where the game reloads that one.
  std::shared_ptr<const CompiledCatalog> catalog;
  /// The most that a world may take. The game's snapshots may take a quarter of that together.
  std::size_t most_bytes = std::size_t{2} << 30U;
  /// Hears of each entry once it has been played whole, with the status of its call.
  std::function<void(const JournalEntry&, Status)> on_entry;
  /// Without them, a fuzzer's changes get as far as a forger's would.
  bool heeds_checks = true;
};

/// Makes a recorded game's calls again, on a stage with no stand-in game. Its records are those
/// that the game had, when the game took them.
///
/// A load can set the world's clock back, so a moment is told by played(), which only grows.
class Replay {
 public:
  struct Position {
    JournalPlace place;
    Time played{};
    /// What is left of the frame that is being played.
    std::optional<entry::Frame> frame;
    /// The game's, by number. The oldest are dropped when they take too much room.
    std::map<std::uint64_t, std::shared_ptr<const StageCopy>> snapshots;
    bool ran_out_of_room = false;
  };
  struct Checkpoint {
    Position position;
    StageCopy stage;
  };

  explicit Replay(RecordSink sink, ReplayOptions options = {});

  /// The journal so far, which must stay valid until the next call of this. For one that grows,
  /// pass it again from its start.
  void read_from(std::string_view bytes) { bytes_ = bytes; }

  /// Plays one entry, or a frame until played() is `until`. False if nothing more can be played:
  /// the bytes have ended, there is a fault, or the next thing would pass `until`.
  bool step(Time until = Time::max());
  void play_until(Time until = Time::max()) {
    while (step(until)) {
    }
  }

  /// Null until the world has been made. It stays at one address, but a reload changes its catalog.
  [[nodiscard]] Stage* stage() { return stage_ ? &*stage_ : nullptr; }
  [[nodiscard]] const Stage* stage() const { return stage_ ? &*stage_ : nullptr; }
  /// All game time that has passed.
  [[nodiscard]] Time played() const { return at_.played; }
  [[nodiscard]] bool is_in_frame() const { return at_.frame.has_value(); }
  /// Those of an entry that is cut short stay unread.
  [[nodiscard]] std::size_t bytes_read() const { return at_.place.offset; }
  [[nodiscard]] bool ran_out_of_room() const { return at_.ran_out_of_room; }
  /// Why it cannot be played on, for a person. Empty if it can.
  [[nodiscard]] const std::string& fault() const { return fault_; }

  /// For going back. It needs a stage().
  [[nodiscard]] Checkpoint checkpoint() const { return {at_, stage()->copy()}; }
  void restore(const Checkpoint& checkpoint);

 private:
  bool play_frame(Time until);
  Status play(const Call& call);
  Status play(const entry::NewWorld& made);
  Status play(const entry::Frame& frame);
  Status play(const entry::TakeEvents& take);
  Status play(const entry::Present& shown);
  Status play(const entry::ChangeIntent& change);
  Status play(const entry::LoadClock& load);
  Status play(const entry::Snapshot& snapshot);
  Status play(const entry::StaleCall& call);
  Status play(const entry::OutOfRoom& mark);
  std::shared_ptr<const CompiledCatalog> catalog_for(std::string_view blob);

  RecordSink sink_;
  ReplayOptions options_;
  std::string_view bytes_;
  std::string first_blob_;
  std::optional<Stage> stage_;
  Position at_;
  std::string fault_;
};

/// What a call does, in a few words: "set: {mara.hunger: 50}".
[[nodiscard]] std::string words_for(const Call& call);

}  // namespace mien::playtest
