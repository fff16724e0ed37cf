#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "runtime/conditions/inputs.hpp"
#include "runtime/world/index_set.hpp"

namespace mien::detail {

/// Who waits on each of the inputs that change for everyone, so that a change costs nothing for
/// those who do not.
class Watchers {
 public:
  void plan(Planner& planner, std::uint32_t characters) {
    for (IndexSet& set : sets_) set.plan(planner, characters);
  }

  /// A character's interest has changed.
  void follow(std::uint32_t character, Inputs before, Inputs after) {
    if (((before ^ after) & shared_inputs) == 0) return;
    each_input(before ^ after, [&](Inputs input) {
      IndexSet& set = sets_[place_of(input)];
      if ((after & input) != 0) {
        set.insert(character);
      } else {
        set.erase(character);
      }
      watched_ = set.empty() ? watched_ & ~input : watched_ | input;
    });
  }

  /// Those that anyone waits on.
  [[nodiscard]] Inputs watched() const { return watched_; }
  [[nodiscard]] bool has(std::uint32_t character, Inputs input) const {
    return (watched_ & input) != 0 && sets_[place_of(input)].contains(character);
  }

  /// Calls `visit` with each watcher, once for each of these inputs that it watches.
  void each(Inputs changed, const auto& visit) const {
    each_input(changed & watched_, [&](Inputs input) { sets_[place_of(input)].each(visit); });
  }

 private:
  /// By a table, since on many processors counting bits is a call into the compiler's library.
  static std::size_t place_of(Inputs input) {
    static constexpr auto places = [] {
      std::array<std::uint8_t, std::bit_width(shared_inputs)> all{};
      for (std::size_t bit = 0; bit < all.size(); ++bit)
        all[bit] = static_cast<std::uint8_t>(std::popcount(shared_inputs % (1U << bit)));
      return all;
    }();
    return places[static_cast<std::size_t>(std::countr_zero(input))];
  }

  static void each_input(Inputs inputs, const auto& visit) {
    for (Inputs rest = inputs & shared_inputs; rest != 0; rest &= rest - 1)
      visit(rest & ~(rest - 1));
  }

  std::array<IndexSet, std::popcount(shared_inputs)> sets_;
  Inputs watched_ = 0;
};

}  // namespace mien::detail
