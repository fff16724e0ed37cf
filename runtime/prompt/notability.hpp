#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "runtime/state/mind.hpp"

namespace mien::detail {

/// A held band that is worth saying.
struct Candidate {
  /// From 0 to 1.
  double notability;
  std::uint32_t axis;
  /// Among all of the catalog's bands.
  std::uint32_t band;
  bool always;
};

/// Ties go by catalog order.
[[nodiscard]] inline bool more_notable(const Candidate& a, const Candidate& b) {
  return a.notability != b.notability ? a.notability > b.notability : a.axis < b.axis;
}

/// Yields a character's candidates in the order in which a prompt takes them: `always` bands and
/// then the others, each most notable first. It keeps a batch of the best at a time, so any number
/// of axes fits on the stack.
class Candidates {
 public:
  Candidates(const Mind& mind, Link target, double rest);

  [[nodiscard]] std::optional<Candidate> next();

 private:
  void gather();

  const Mind& mind_;
  Link target_;
  double rest_;
  std::array<Candidate, 32> batch_;
  std::size_t count_ = 0;
  bool more_than_batch_ = false;
  std::optional<Candidate> previous_;
};

}  // namespace mien::detail
