#pragma once

#include <cstdint>
#include <optional>

#include "runtime/facts/cell.hpp"
#include "runtime/json/reader.hpp"
#include "runtime/json/writer.hpp"
#include "runtime/saves/kept.hpp"

// The keys `facts` and `since` of a character's save, and of the world's. An owner is a character's
// index, or `the_world`.

namespace mien::detail {

/// Adds them to the object that `out` has open, unless they would be empty.
void write_facts(const World& world, std::uint32_t owner, Writer& out);

/// Those of a save that has been checked, read against a catalog.
class FactsLoad {
 public:
  FactsLoad(const Catalog& catalog, bool of_world, const Json& save);

  /// Calls `visit` with each target and text that it will write.
  void each_name(const auto& visit) const {
    for (const JsonMember& member : facts_) {
      JsonStringRoom room;
      const auto entry = entry_of(member, room);
      if (!entry || entry->value.text.empty()) continue;
      if (holds_names(facts_in(catalog_)[entry->fact])) visit(entry->value.text);
    }
  }

  /// What the catalog has no fact for, or one that can't have the value.
  void keep_the_rest(KeptWriter& kept) const;

  /// What the save lacks starts anew. Needs its names to be among the world's.
  void apply(World& world, std::uint32_t owner) const;

 private:
  struct Entry {
    std::uint32_t fact;
    Value value;
  };

  [[nodiscard]] std::uint32_t fact_named(const Json& key) const;
  [[nodiscard]] std::uint32_t bool_named(const Json& key) const;
  [[nodiscard]] std::optional<Entry> entry_of(const JsonMember& member, JsonStringRoom& room) const;

  const Catalog& catalog_;
  bool of_world_;
  Json facts_;
  Json since_;
};

}  // namespace mien::detail
