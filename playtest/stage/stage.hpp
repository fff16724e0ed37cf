#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "mien/character.hpp"
#include "mien/journal.hpp"
#include "mien/world.hpp"
#include "playtest/stage/compiled_catalog.hpp"
#include "playtest/stage/records.hpp"
#include "playtest/stage/stand_in.hpp"

namespace mien::playtest {

/// A character to spawn.
struct CastMember {
  std::string id;
  /// One of the catalog's, or empty for a plain one that has every axis.
  std::string character;
  /// On top of the character's own.
  std::vector<std::string> traits;
  /// Each of these is empty for the character's own.
  std::string subject;
  std::optional<Gender> gender;
  std::string language;
  /// The cases of `subject`, by the name of each.
  std::map<std::string, std::string> forms;
  friend bool operator==(const CastMember&, const CastMember&) = default;
};

Result<std::string> save_of(const World& world);
Result<std::string> save_of(const World& world, Character who);

struct StageOptions {
  /// It records the world.
  std::optional<Journal> journal;
  /// Without one, nobody walks, no action ends by itself, and settle() does nothing.
  bool has_stand_in = true;
  /// Without this, events wait for take_events().
  bool drains = true;
};

/// All that a stage holds at one moment, but its save slots.
struct StageCopy {
  std::shared_ptr<const CompiledCatalog> catalog;
  WorldOptions limits;
  std::vector<std::byte> world;
  StandIn stand_in;
  std::unordered_map<std::string, std::uint64_t> crossings;
};

/// A world on the real runtime, with a cast known by id, that tells what happens as records. It
/// knows nothing of scenario files or of printing.
///
/// To act on it, perform() a call, pass the status to record_result(), and then settle().
class Stage {
 public:
  /// Throws std::invalid_argument if the runtime refuses the options.
  Stage(std::shared_ptr<const CompiledCatalog> catalog, const WorldOptions& options,
        RecordSink sink, const StageOptions& manner = {});
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  [[nodiscard]] World& world() { return *world_; }
  [[nodiscard]] const World& world() const { return *world_; }
  [[nodiscard]] const CompiledCatalog& catalog() const { return *catalog_; }
  [[nodiscard]] const auto& shared_catalog() const { return catalog_; }

  /// Records a refusal.
  void spawn(const CastMember& member);
  Status try_spawn(const CastMember& member);

  /// Stale for a character that was removed or never spawned.
  [[nodiscard]] Character handle(const std::string& id) const;
  /// How many crossing events the character has had.
  [[nodiscard]] std::uint64_t crossings(const std::string& id) const;

  /// Records what a call has caused or, if it failed, `attempt` as a refusal with this status.
  void record_result(Status status, RefusedRecord attempt);

  /// Ends a character's live action, as the game would.
  Status finish(const std::string& who, Outcome outcome);

  /// Moves all the way, with the stand-in game acting and events recorded as it goes.
  Status advance(Time step);

  /// Runs what follows from the calls of this instant.
  void settle() {
    if (stand_in.acts) (void)advance(Time::zero());
  }

  /// Records up to so many waiting events, and returns their number.
  std::uint64_t take_events(std::uint64_t most, bool on_time = true);

  [[nodiscard]] StageCopy copy() const;
  /// A journal is not told of this, and loses the world if the catalog or the limits differ.
  void restore(const StageCopy& copy);

  /// Carries the world over to another catalog, or leaves it as it was. `limits` can raise its own.
  Status reload(std::shared_ptr<const CompiledCatalog> catalog,
                const std::optional<WorldOptions>& limits = {});
  [[nodiscard]] const WorldOptions& limits() const;

  void record(Record::Content content);

  /// The saves that have been made, by name.
  std::unordered_map<std::string, std::string> slots;
  /// Copy it along with a snapshot of the world, and put it back when that is restored.
  StandIn stand_in;

 private:
  /// Advances by `step`, or until an action starts.
  void run_world(Time step);
  void let_stand_in_act();
  /// Runs presence up to the next instant, or `end` if that is sooner, and returns that time.
  Time present_until_due(Time end);
  /// For `on_time`, see StandIn::hear().
  void record_events(bool on_time = true);
  void record_crossing(const Event& event);
  void record_restoring(const Event& event);

  std::shared_ptr<const CompiledCatalog> catalog_;
  std::vector<std::byte> memory_;
  Result<World> world_;
  RecordSink sink_;
  bool drains_;
  std::unordered_map<std::string, std::uint64_t> crossings_;
};

}  // namespace mien::playtest
