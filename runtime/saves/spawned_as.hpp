#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "runtime/json/reader.hpp"
#include "runtime/json/writer.hpp"
#include "runtime/save_format/saving.hpp"

// What a character was spawned as, by name, so that a world's save or a reload can spawn it again.
// If the catalog lacks its kind or one of its traits, all of it is kept and saved back.

namespace mien::detail {

inline constexpr SaveKey spawned_as_key{"spawnedAs", SaveKey::Members::anything};
inline constexpr auto spawned_as_keys = std::array{&spawned_as_key};

/// It has no functions, since it is written first and is read before there is a character.
inline constexpr Saving spawned_as_saving{.keys = spawned_as_keys};

void write_spawned_as(const World& world, std::uint32_t character, Writer& out);

class SpawnedAs {
 public:
  SpawnedAs(const Catalog& catalog, const Json& saved);

  [[nodiscard]] Link model() const { return model_; }
  [[nodiscard]] bool is_of_unknown_kind() const { return !model_ && kind_.is(Json::Type::string); }
  /// `place` is its place among the save's characters, which counts if it has no `order`.
  [[nodiscard]] std::uint32_t spawn_order(std::uint32_t place) const;
  /// Empty if none was given.
  [[nodiscard]] std::string_view subject(JsonStringRoom& room) const;
  [[nodiscard]] std::uint64_t kept_bytes() const;

  /// complete_spawn(), as the save says. Needs kept_bytes(), and room for the id and the subject.
  void apply(World& world, std::uint32_t index, std::string_view id, KeptNames& names) const;

 private:
  [[nodiscard]] std::uint32_t trait_named(const Json& name) const;
  /// What kept_spawning() will give.
  Writer& write_kept_part(Writer& out) const;

  const Catalog& catalog_;
  JsonObject saved_;
  Json kind_;
  Link model_;
};

}  // namespace mien::detail
