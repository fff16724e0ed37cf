#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "playtest/journal/replay.hpp"

namespace mien::playtest {

/// The first thing that goes differently.
struct Difference {
  /// The clock at time 0.
  Time start{};
  /// What comes next in each play; nothing where none is due yet. After equal plays, these are
  /// notices with the code `differs`, which give a value that has ended up elsewhere.
  std::optional<Record> recorded;
  std::optional<Record> changed;
};

/// Plays a journal as it was and on another catalog, call by call.
class Comparison {
 public:
  Comparison(std::string_view journal, std::shared_ptr<const CompiledCatalog> catalog);
  Comparison(const Comparison&) = delete;
  Comparison& operator=(const Comparison&) = delete;

  /// Nothing if both go alike for as far as recorded() can be played.
  [[nodiscard]] std::optional<Difference> find_difference();
  [[nodiscard]] const Replay& recorded() const { return recorded_; }
  [[nodiscard]] const Replay& changed() const { return changed_; }

 private:
  std::optional<Difference> compare_records();
  void note_values_that_differ();

  std::vector<Record> recorded_records_;
  std::vector<Record> changed_records_;
  Replay recorded_;
  Replay changed_;
};

}  // namespace mien::playtest
