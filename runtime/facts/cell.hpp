#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>

#include "mien/value.hpp"
#include "runtime/world/core.hpp"

namespace mien::detail {

/// A relationship fact toward one target, for as long as it is not at its default.
struct PairFact {
  std::array<std::uint64_t, 3> words;
  std::uint32_t owner;
  std::uint32_t fact;
  Link target;
  /// Among its owner's, newest first.
  Link next;
  Link previous;
  Link next_in_bucket;
};

/// In a fact's place: it is a relationship fact, whose default lies among the world's words.
inline constexpr std::uint32_t place_of_default = 0x8000'0000;

/// A point takes three words, and any other fact one.
struct FactStorage {
  BlobVector<blob::Fact> declared;
  /// For each fact, its first word among its owner's.
  Region<std::uint32_t> places;
  Region<std::uint64_t> of_world;
  Region<std::uint64_t> of_characters;
  std::uint64_t words_per_character;
  /// These are laid out only for a catalog that has relationship facts.
  Pool<PairFact> pairs;
  Buckets pair_buckets;
  Region<Link> first_pairs;

  [[nodiscard]] std::uint64_t* words_of(std::uint32_t character) const {
    return of_characters.data() + character * words_per_character;
  }
};

[[nodiscard]] inline FactStorage& fact_storage(const World& world) {
  return layer_memory<FactStorage>(world, LayerId::facts);
}

/// facts_in(), with no walk through the blob's tables.
[[nodiscard]] inline std::span<const blob::Fact> facts_of(const World& world) {
  if (!core(world).runs(LayerId::facts)) return {};
  return fact_storage(world).declared.in(world.catalog());
}

/// Whether it is a relationship fact. The world runs the layer.
[[nodiscard]] inline bool is_of_pairs(const World& world, std::uint32_t fact) {
  return fact_storage(world).places[fact] >= place_of_default;
}

/// The word of a bool that is true.
inline constexpr std::uint64_t true_now = INT64_MAX;

/// A relationship fact has no owner by itself.
[[nodiscard]] inline bool is_owner(const Catalog& catalog, std::uint32_t owner,
                                   std::uint32_t fact) {
  return facts_in(catalog)[fact].of_world() == (owner == the_world) &&
         !is_relationship_fact(catalog, fact);
}

/// Its values are texts in the world's Names.
[[nodiscard]] inline bool holds_names(const blob::Fact& fact) {
  return fact.typed().type() == blob::Type::target || fact.typed().type() == blob::Type::text;
}

/// Turns -0 into 0, so that equal worlds are equal bytes.
[[nodiscard]] inline std::uint64_t word_of_number(double number) {
  return number == 0 ? 0 : std::bit_cast<std::uint64_t>(number);
}

[[nodiscard]] inline double bounded(const blob::Typed& typed, double number) {
  return typed.bounded() ? std::clamp(number, typed.min(), typed.max()) : number;
}

[[nodiscard]] inline std::span<const blob::Slice> choices_of(const Catalog& catalog,
                                                             const blob::Typed& typed) {
  return part(all(content(catalog).choices()), typed.choices());
}

/// A choice's position from 1, or 0 for a name that the type lacks.
[[nodiscard]] std::uint32_t ordinal_of(const Catalog& catalog, const blob::Typed& typed,
                                       std::string_view choice);

/// Whether a fact or a parameter can have this value, given room for its text.
Status check_value(const Catalog& catalog, const blob::Typed& typed, const Value& value);

[[nodiscard]] Value value_in(const Catalog& catalog, const blob::Fact& fact,
                             const blob::FactValue& stored);

/// One fact of one owner, for which is_owner() holds. For a relationship fact it is the default.
class FactCell {
 public:
  FactCell(const World& world, std::uint32_t owner, std::uint32_t fact)
      : world_(world), fact_(facts_of(world)[fact]) {
    const FactStorage& storage = fact_storage(world);
    const std::uint32_t place = storage.places[fact];
    const bool is_shared = owner == the_world || place >= place_of_default;
    words_ = is_shared ? storage.of_world.data() : storage.words_of(owner);
    words_ += place & ~place_of_default;
  }
  FactCell(const World& world, PairFact& pair)
      : world_(world), fact_(facts_of(world)[pair.fact]), words_(pair.words.data()) {}

  [[nodiscard]] Value value() const;
  /// For a value that has been checked.
  [[nodiscard]] bool holds(const Value& checked) const {
    return checked.kind == Value::Kind::boolean ? checked.boolean == (*words_ == true_now)
                                                : value() == checked;
  }
  /// As a condition reads it. A choice is its position from 1, none is 0, and a text or a point 1.
  [[nodiscard]] double number() const;
  /// Of a bool: how long ago it was last true, if it ever was.
  [[nodiscard]] std::optional<Time> since() const;
  /// It is a text that has not been written, and lies in the blob.
  [[nodiscard]] bool is_default_text() const;

  /// Takes a value that has been checked and has room.
  void write(const Value& value) const;
  /// For a bool that is false.
  void write_since(Time since) const;
  /// Gives it a starting value, and forgets when it was last true. Needs no room.
  void start(const blob::FactValue& value) const;
  /// Gives back what it holds, which leaves it at none.
  void release() const;

 private:
  /// The world's name that it holds, if any.
  [[nodiscard]] Link name() const;

  const World& world_;
  const blob::Fact& fact_;
  std::uint64_t* words_;
};

}  // namespace mien::detail
