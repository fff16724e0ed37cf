#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include <algorithm>
#include "runtime/catalog/thought_content.hpp"
#include "runtime/state/state_view.hpp"

// A character keeps only its copies of thoughts. What they add and pull is summed when a value is
// read, so that it can't get out of step with them or with the character's traits.

namespace mien::detail {

struct ThoughtCopy {
  /// `never` without `lasts`.
  Time ends;
  /// One of the world's names, which it holds; or none.
  Link about;
  std::uint16_t thought;
  /// How many newer ones there are of the same thought about the same target.
  std::uint16_t rank;

  [[nodiscard]] bool is_like(const ThoughtCopy& other) const {
    return thought == other.thought && about == other.about;
  }
};

/// How often a character's thoughts with `while` have changed since a time and a write of the
/// game's.
struct Turns {
  Time since;
  std::uint32_t game_writes;
  std::uint32_t count;
};

struct ThoughtStorage {
  BlobVector<blob::Thought> thoughts;
  BlobVector<blob::Amount> amounts;
  /// For each character, `stride` copies, of which `counts` are in use, the oldest first.
  Region<ThoughtCopy> copies;
  Region<std::uint32_t> counts;
  std::uint32_t stride;
  /// How many of a character's copies may be remembered ones.
  std::uint32_t room;
  /// The most that any character has had.
  std::uint32_t most_remembered;
  /// For each axis, whether any thought has an amount on it.
  Region<bool> is_touched;
  /// Each character's earliest end.
  Schedule schedule;
  /// For each character, if any holds thoughts.
  Region<Turns> turns;
};

[[nodiscard]] inline ThoughtStorage& thought_storage(const World& world) {
  return layer_memory<ThoughtStorage>(world, LayerId::thoughts);
}

/// One living character's thoughts, for the length of a call. The world must run the layer.
struct Mind {
  explicit Mind(const StateView& of)
      : view(of),
        storage(thought_storage(of.world)),
        thoughts(storage.thoughts.in(of.world.catalog())),
        amounts(storage.amounts.in(of.world.catalog()).data()) {}

  const StateView& view;
  ThoughtStorage& storage;
  const std::span<const blob::Thought> thoughts;
  const blob::Amount* const amounts;

  /// The oldest first.
  [[nodiscard]] std::span<ThoughtCopy> copies() const {
    return {&storage.copies[std::size_t{view.character} * storage.stride],
            storage.counts[view.character]};
  }
  /// How many of them have no `while`.
  [[nodiscard]] std::uint32_t remembered() const {
    return static_cast<std::uint32_t>(std::ranges::count_if(
        copies(), [&](const ThoughtCopy& copy) { return !thoughts[copy.thought].is_held(); }));
  }
  [[nodiscard]] std::span<const blob::Amount> amounts_of(const ThoughtCopy& copy) const {
    return part(amounts, thoughts[copy.thought].amounts());
  }
  /// Toward whom an amount is; none unless its axis is a relationship.
  [[nodiscard]] Link toward(const blob::Amount& amount, const ThoughtCopy& copy) const {
    if (!view.is_relationship(amount.axis())) return {};
    return amount.toward() != nothing ? Link(amount.toward()) : copy.about;
  }
  [[nodiscard]] std::string_view name_of(const ThoughtCopy& copy) const {
    return texts_of(view.world)[thoughts[copy.thought].name()];
  }
  [[nodiscard]] std::string_view text_of(Link name) const {
    return name ? core(view.world).names.text(view.world.catalog(), name) : std::string_view();
  }

  /// Calls `visit` with each copy that has an amount on a value, and with that amount.
  void each_on(ValueKey key, const auto& visit) const {
    if (!storage.is_touched[key.axis] || (view.is_relationship(key.axis) && !key.pair)) return;
    const Link target = key.pair ? view.storage.pairs[key.pair].target : Link();
    for (const ThoughtCopy& copy : copies()) {
      for (const blob::Amount& amount : amounts_of(copy)) {
        if (amount.axis() == key.axis && toward(amount, copy) == target) visit(copy, amount);
      }
    }
  }
};

/// What one copy, or several together, do to a value.
struct Share {
  double adds = 0;
  /// How `adds` changes in an hour, as it fades.
  double per_hour = 0;
  double pulls = 0;

  /// A term that would overflow is left out.
  Share& operator+=(const Share& more);
};

[[nodiscard]] Share share_of(const Mind& mind, const ThoughtCopy& copy, const blob::Amount& amount,
                             double sensitivity, Time at);

/// The copies about that target or, with an empty one, about anyone.
[[nodiscard]] std::uint32_t count_copies(const World& world, std::uint32_t character,
                                         std::uint32_t thought, std::string_view about);

/// The most events that one change of a character's thoughts can raise: of one copy for another, or
/// of any number.
[[nodiscard]] std::uint64_t events_of_remembering(const Catalog& catalog);
[[nodiscard]] std::uint64_t events_of_forgetting(const Catalog& catalog,
                                                 const WorldOptions& options);

/// The rows of thoughts_overlay.
Course course_with_thoughts(const StateView& view, ValueKey key, const AxisValue& value,
                            const Tuning& tuning, Time at);
Time next_crossing_with_thoughts(const StateView& view, ValueKey key, const AxisValue& value,
                                 const Tuning& tuning);
void cross_with_thoughts(World& world, const StateView& view);
std::string_view describe_with_thoughts(const StateView& view, const Wording& wording,
                                        Link listener, Selection& selection,
                                        std::span<char> buffer);

extern const Layer thoughts_layer;
extern const Overlay thoughts_overlay;

[[nodiscard]] bool valid_thoughts(const blob::Catalog& catalog);

}  // namespace mien::detail
