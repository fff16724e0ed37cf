#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "runtime/conditions/inputs.hpp"
#include "runtime/world/memory.hpp"

namespace mien::detail {

/// The most others that a character waits on by name. Past that it waits on anyone.
inline constexpr std::uint32_t max_watches = 32;

/// Who waits on whom. Each of the world's names has a list of those whose conditions read the
/// character with that id, alive or not. A character owns its entries, so room never runs out.
class Readers {
 public:
  /// One character's wait on one name.
  struct Watch {
    Link name;
    Inputs reads;
    Link next;
    Link previous;
  };

  /// What one character is to wait on.
  class Plan {
   public:
    explicit Plan(const Readers& readers) : readers_(readers) {}

    /// Needs exist().
    void add(Link name, Inputs reads);
    /// Replaces all of the character's watches. True if it now waits for something new.
    [[nodiscard]] bool apply(std::uint32_t character) const;

   private:
    const Readers& readers_;
    /// Only the first `count_` are set, so a plan that stays empty costs nothing.
    std::array<std::uint32_t, max_watches> names_;
    std::array<Inputs, max_watches> reads_;
    std::uint32_t count_ = 0;
  };

  /// With no watches for each character, it takes no memory.
  void plan(Planner& planner, std::uint32_t characters, std::uint64_t names, std::uint32_t each);

  [[nodiscard]] bool exist() const { return each_ != 0; }
  [[nodiscard]] bool is_reading(std::uint32_t character) const {
    return exist() && watches_of(character)[0].name;
  }

  /// Needs exist(), as each_reader() does.
  void admit(std::uint32_t character, Link id) const { ids_[character] = id; }

  /// Calls `visit` with each character that reads some of what has changed for this one.
  void each_reader(std::uint32_t character, Inputs changed, const auto& visit) const {
    for (const Link name : {ids_[character], anyone_}) {
      for (Link link = firsts_[name.index()]; link; link = watches_[link.index()].next) {
        if ((watches_[link.index()].reads & changed) != 0) visit(link.index() / each_);
      }
    }
  }

 private:
  [[nodiscard]] std::span<Watch> watches_of(std::uint32_t character) const {
    return {watches_.data() + std::size_t{character} * each_, each_};
  }
  /// Moves it to this name's list, or to none.
  void move(Watch& watch, Link name) const;

  /// Those of a character that are in use come first.
  Region<Watch> watches_;
  /// For each name, and then for `anyone_`.
  Region<Link> firsts_;
  Region<Link> ids_;
  Link anyone_;
  std::uint32_t each_ = 0;
};

}  // namespace mien::detail
