#pragma once

#include <cstdint>
#include <optional>

#include "runtime/facts/cell.hpp"
#include "runtime/json/reader.hpp"
#include "runtime/json/writer.hpp"
#include "runtime/save_format/held_names.hpp"
#include "runtime/save_format/kept.hpp"

// The keys `facts` and `since` of a character's save, and of the world's. An owner is a character's
// index, or `the_world`.

namespace mien::detail {

/// Adds them to the object that `out` has open, unless they would be empty.
void write_facts(const World& world, std::uint32_t owner, Writer& out);

/// Adds the revisions of those that have been rescaled, to the object that `out` has open.
void write_fact_scales(const World& world, std::uint32_t owner, Writer& out);

/// Those of a save that has been checked, read against a catalog.
class FactsLoad {
 public:
  FactsLoad(const Catalog& catalog, const Save& save) : catalog_(catalog), save_(save) {}

  /// Each target and text that it will write.
  void list_names(HeldNames& names) const;

  /// What the catalog has no fact for, or one that can't have the value. For a character of an
  /// unknown kind also what is at its default, since that kind may start it elsewhere.
  void keep_the_rest(KeptWriter& kept, bool is_of_unknown_kind = false) const;

  /// `nothing` unless it is a fact of the save's owner.
  [[nodiscard]] std::uint32_t fact_named(const Json& key) const;

  /// What the save lacks starts anew. Needs its names to be among the world's.
  void apply(World& world, std::uint32_t owner) const;

 private:
  struct Entry {
    std::uint32_t fact;
    Value value;
  };

  [[nodiscard]] std::uint32_t bool_named(const Json& key) const;
  [[nodiscard]] std::optional<Entry> entry_of(const JsonMember& member, JsonStringRoom& room) const;

  const Catalog& catalog_;
  const Save& save_;
};

}  // namespace mien::detail
