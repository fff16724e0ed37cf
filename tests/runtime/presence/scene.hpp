#pragma once

#include <array>
#include <chrono>

#include "tests/runtime/presence/parlor.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {

using namespace std::chrono_literals;

/// One character of the parlor, in a game whose two clocks agree.
struct Scene : Game {
  explicit Scene(std::string_view character = "host", const WorldOptions& options = {})
      : Game(parlor, options), who(add("ann", character)) {
    frame(0s);
  }

  Appearance frame(Time length) {
    play(length);
    const Result<Appearance> shown = present(world, who, now(world), face);
    if (!shown) FAIL(name(shown.status()));
    return *shown;
  }

  Character who;
  /// smile, brow_down and jaw.
  std::array<double, 3> face{};
};

inline void must(Status status) {
  if (status != Status::ok) FAIL(name(status));
}

}  // namespace mien::test
