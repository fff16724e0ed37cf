#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "mien/character.hpp"
#include "mien/world.hpp"
#include "playtest/stage/compiled_catalog.hpp"
#include "playtest/stage/records.hpp"
#include "playtest/stage/stand_in.hpp"

namespace mien::playtest {

/// A world on the real runtime, with a cast known by id, that tells what happens as records. It
/// knows nothing of scenario files or of printing.
///
/// To act on it, call the runtime on world() and pass the status to conclude(); then settle().
class Stage {
 public:
  /// Throws std::invalid_argument if the runtime refuses the options.
  Stage(std::shared_ptr<const CompiledCatalog> catalog, const WorldOptions& options,
        RecordSink sink);
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  [[nodiscard]] World& world() { return *world_; }
  [[nodiscard]] const World& world() const { return *world_; }
  [[nodiscard]] const CompiledCatalog& catalog() const { return *catalog_; }

  void spawn(const std::string& id, std::string_view character, const SpawnOptions& options);

  /// Stale for a character that was removed or never spawned.
  [[nodiscard]] Character handle(const std::string& id) const;
  /// How many crossing events the character has had.
  [[nodiscard]] std::uint64_t crossings(const std::string& id) const;

  /// Records what a call has caused or, if it failed, `attempt` as a refusal with this status.
  void conclude(Status status, RefusedRecord attempt);

  /// Ends a character's live action, as the game would.
  Status finish(const std::string& who, Outcome outcome);

  /// Moves all the way, with the stand-in game acting and events recorded as it goes. False if the
  /// runtime refused.
  bool advance(Time step);

  /// Runs what follows from the calls of this instant.
  void settle() { advance(Time::zero()); }

  /// Carries the world over to another catalog, or leaves it as it was.
  Status reload(std::shared_ptr<const CompiledCatalog> catalog);

  void record(Record::Content content);

  /// The saves that have been made, by name.
  std::unordered_map<std::string, std::string> slots;
  /// Copy it along with a snapshot of the world, and put it back when that is restored.
  StandIn stand_in;

 private:
  /// By `step`, or until an action starts.
  void run_world(Time step);
  void let_stand_in_act();
  /// Returns the next instant, or `end` if that is sooner.
  Time film_until_due(Time end);
  /// For `prompt`, see StandIn::hear().
  void record_events(bool prompt = true);
  void record_crossing(const Event& event);
  void record_restoring(const Event& event);

  std::shared_ptr<const CompiledCatalog> catalog_;
  std::vector<std::byte> memory_;
  Result<World> world_;
  RecordSink sink_;
  std::unordered_map<std::string, std::uint64_t> crossings_;
};

}  // namespace mien::playtest
