#pragma once

#include <cstdint>
#include <string_view>

#include "mien/catalog.hpp"
#include "mien/world.hpp"
#include "runtime/world/index_set.hpp"
#include "runtime/world/memory.hpp"

namespace mien::detail {

/// `too_long` or `bad_text` if a game's text cannot be copied in.
Status check_text(std::string_view text, std::uint32_t max_size);

/// How many names a world can hold, the catalog's targets included.
[[nodiscard]] std::uint64_t name_capacity(const Catalog& catalog, const WorldOptions& options);
[[nodiscard]] std::uint64_t longest_name(const Catalog& catalog, const WorldOptions& options);

/// Every id, target and subject in a world, each stored once for as long as it is used. The
/// catalog's targets come first, in their order, and their text stays in the blob.
class Names {
 public:
  void plan(Planner& planner, const Catalog& catalog, const WorldOptions& options);
  void declare_targets(const Catalog& catalog);

  [[nodiscard]] static Link player() { return Link(0); }
  [[nodiscard]] bool is_declared(Link name) const { return name.index() < declared_; }

  [[nodiscard]] Link find(const Catalog& catalog, std::string_view text) const;
  /// Before a find() that will come soon.
  void look_ahead(std::string_view text) const;
  [[nodiscard]] std::string_view text(const Catalog& catalog, Link name) const {
    const auto* blob = reinterpret_cast<const char*>(catalog.bytes().data());
    return {is_declared(name) ? blob + places_in_blob_[name.index()] : letters(name),
            entries_[name].size};
  }

  /// The living character with this id.
  [[nodiscard]] Link& bearer(Link name) const { return entries_[name].bearer; }

  /// Whether the layer of the departed has a record of this id. That goes with the name.
  [[nodiscard]] bool has_departed(Link name) const { return entries_[name].holders % 2 != 0; }
  void set_departed(Link name, bool has) {
    entries_[name].holders = (entries_[name].holders & ~1U) | (has ? 1U : 0U);
  }

  /// Whether hold() can take both texts. An empty one needs no room.
  Status can_hold(const Catalog& catalog, std::string_view first,
                  std::string_view second = {}) const;
  Link hold(const Catalog& catalog, std::string_view text);
  void hold(Link name) { entries_[name].holders += one_holder; }
  [[nodiscard]] std::uint32_t room() const { return entries_.room(); }
  [[nodiscard]] const auto& entries() const { return entries_; }
  void release(const Catalog& catalog, Link name);

  /// Those that a load holds while it is made. It is empty at any other time.
  [[nodiscard]] IndexSet& held_for_load() { return held_for_load_; }

 private:
  /// The lowest bit of Entry::holders is has_departed(), since a character has no byte to spare.
  static constexpr std::uint32_t one_holder = 2;

  struct Entry {
    /// The next name in the same bucket.
    Link next;
    Link bearer;
    std::uint32_t holders;
    std::uint32_t size;
  };

  Link add(std::string_view text);
  [[nodiscard]] char* letters(Link name) const {
    return &letters_[std::size_t{name.index() - declared_} * max_size_];
  }

  Pool<Entry> entries_;
  Buckets buckets_;
  Region<char> letters_;
  /// For each of the catalog's targets, where its text starts.
  Region<std::uint32_t> places_in_blob_;
  IndexSet held_for_load_;
  std::uint32_t declared_ = 0;
  std::uint32_t max_size_ = 0;
};

}  // namespace mien::detail
