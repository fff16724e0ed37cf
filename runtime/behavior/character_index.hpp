#pragma once

#include <cstdint>

#include "runtime/behavior/object_index.hpp"
#include "runtime/situation/situation.hpp"

namespace mien::detail {

/// The living, by what they were spawned as and by about where they are. Each is an object of an
/// ObjectIndex, which is moved only once its character is `slack` meters away from it.
class CharacterIndex {
 public:
  /// An index that is not planned is not kept.
  void plan(Planner& planner, std::uint32_t models, std::uint32_t characters, bool follows_moves) {
    kinds_ = models + 1;
    follows_moves_ = follows_moves;
    tries_.plan(planner, kinds_, characters);
    planner.place(entries_, characters);
  }

  [[nodiscard]] bool follows_moves() const { return follows_moves_; }
  /// A kind is one of the catalog's characters. The last is for those spawned as none.
  [[nodiscard]] std::uint32_t kinds() const { return kinds_; }

  void add(std::uint32_t character, const Identity& identity, const Point& point) {
    if (kinds_ == 0) return;
    const std::uint32_t kind = identity.model ? identity.model.index() : kinds_ - 1;
    entries_[character] = tries_.add(kind, 1, identity.id, point);
    tries_[entries_[character]].users = Link(character);
  }
  void remove(std::uint32_t character) {
    if (kinds_ != 0) tries_.remove(entries_[character]);
  }
  void move(std::uint32_t character, const Point& point) {
    if (follows_moves_ && distance_between(tries_[entries_[character]].point, point) > slack) {
      tries_.move(entries_[character], point);
    }
  }

  /// Calls `visit` with the index and the id of all of a kind who are within `meters`, and of some
  /// a little further, in no order. Unless it follows moves, `meters` must be infinite.
  template <class Visit>
  void each_near(std::uint32_t kind, const Point& point, double meters, const Visit& visit) const {
    const auto ask = [](const void* context, const PlacedObject& entry) {
      (*static_cast<const Visit*>(context))(entry.users.index(), entry.name);
      return false;
    };
    constexpr double rounding = 1 + 0x1p-20;
    tries_.ask_all({kind, point, (meters + slack) * rounding, false, ask, &visit});
  }

 private:
  static constexpr double slack = 2;

  /// An entry's one user is its character.
  ObjectIndex tries_;
  Region<Link> entries_;
  std::uint32_t kinds_ = 0;
  bool follows_moves_ = false;
};

}  // namespace mien::detail
