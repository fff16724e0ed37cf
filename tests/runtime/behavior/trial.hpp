#pragma once

#include <cstdint>
#include <map>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "tests/support/game.hpp"

namespace mien::test {

/// A game on a RandomBehavior catalog, which makes random calls and holds the runtime to its
/// promises. It throws when one is broken.
class Trial {
 public:
  /// `longest_step` is how finely it slices time.
  Trial(const std::vector<std::byte>& blob, std::uint32_t seed, std::uint32_t events,
        Time longest_step);

  /// Makes some random calls, each followed by some time.
  void play(int calls);
  void pass(Time length);
  /// Removes everyone, and checks that all has ended and all room is free.
  void wind_up();

  Game game;
  std::vector<std::string> log;
  /// A load skips `finally`.
  bool checks_finally = true;

 private:
  struct Live {
    ActionHandle handle;
    Time ends;
  };

  void make_a_call();
  void take_events();
  void take(const Event& event);
  void finish_what_is_due();
  void check_claims() const;

  std::mt19937 random_;
  Time longest_step_;
  /// By character index.
  std::map<std::uint32_t, Live> live_;
  std::set<std::pair<std::uint32_t, double>> under_way_;
};

}  // namespace mien::test
