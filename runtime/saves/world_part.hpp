#pragma once

#include <cstdint>

#include "runtime/facts/saving.hpp"

// What a world's save holds beside its clock and its characters: facts, what has not been heard,
// and keys that are kept.

namespace mien::detail {

/// Adds it to the object that `out` has open.
void write_world_part(const World& world, Writer& out);
/// The same without what has not been heard.
void write_world_facts(const World& world, Writer& out);

class WorldPartLoad {
 public:
  WorldPartLoad(const Catalog& catalog, const Save& save)
      : catalog_(catalog), save_(save), facts_(catalog, save) {}

  [[nodiscard]] std::uint64_t kept_bytes() const;
  void list_names(HeldNames& names) const;
  /// Needs kept_bytes(), room for its messages, its names to be among the world's, and the
  /// characters to have been loaded.
  void apply(World& world, KeptNames& names) const;

 private:
  std::size_t keep_the_rest(KeptWriter kept) const;

  const Catalog& catalog_;
  const Save& save_;
  FactsLoad facts_;
};

}  // namespace mien::detail
