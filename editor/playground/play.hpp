#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "playtest/stage/stage.hpp"

namespace mien::editor {

/// A play has come to it at this time or this position, whichever is first.
struct Moment {
  Time time = Time::max();
  std::size_t position = SIZE_MAX;
  friend bool operator==(const Moment&, const Moment&) = default;
};

/// One run, from its start, of something that the playground did not make: a scenario or a journal.
class Play {
 public:
  Play() = default;
  Play(const Play&) = delete;
  Play& operator=(const Play&) = delete;
  virtual ~Play() = default;

  [[nodiscard]] virtual playtest::Stage& stage() = 0;
  /// How many of its steps or entries have been played to their ends.
  [[nodiscard]] virtual std::size_t position() const = 0;
  /// Plays the next step or entry, with time going no further than `until`. False if that leaves
  /// nothing to play.
  virtual bool play_on(Time until) = 0;
  /// Skips to the last moment that it knows a short way to, of those that pass this test.
  virtual void skip_ahead(const std::function<bool(const Moment&)>& /*is_early_enough*/) {}

  [[nodiscard]] Time time() { return now(stage().world()); }
};

/// Every play that it makes goes the same way.
using PlayMaker = std::function<std::shared_ptr<Play>(playtest::RecordSink)>;

}  // namespace mien::editor
