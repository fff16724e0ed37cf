#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "runtime/catalog/former_names.hpp"

namespace mien::compiler {

/// One thing that a change of content does to players' saves.
struct SaveChange {
  /// An orphaned value is no longer used, and a misread one loads with another meaning.
  enum class Effect : std::uint8_t { orphaned, clamped, misread, renamed, added, changed };

  Effect effect = Effect::changed;
  std::string message;
  /// What would keep the saved values. Each change that harms has one.
  std::string fix;

  [[nodiscard]] bool harms() const { return effect <= Effect::misread; }
};

}  // namespace mien::compiler

namespace mien::compiler::diff {

using blob::Named;
using Effect = SaveChange::Effect;

/// Something as a save names it.
struct Thing {
  Named kind{};
  std::string_view name;
  /// A state's machine, a choice's fact or a line's remark.
  std::string_view owner;

  friend bool operator==(const Thing&, const Thing&) = default;
  friend bool operator<(const Thing& a, const Thing& b) {
    return std::tie(a.kind, a.owner, a.name) < std::tie(b.kind, b.owner, b.name);
  }
};

/// For a state, a choice or a line.
[[nodiscard]] Thing owner_of(const Thing& part);

/// "the fact `coins`". An axis goes by its name alone.
[[nodiscard]] std::string described(const Thing& thing);

/// A saved thing of the old catalog that the new one has too.
struct Match {
  Thing thing;
  /// Its numbers in the old catalog and in the new.
  std::uint32_t number = 0;
  std::uint32_t heir = 0;
};

/// The old catalog or the new.
struct Release {
  explicit Release(const Catalog& opened);

  const Catalog& catalog;
  const blob::State& state;
  detail::Texts texts;
  /// Each with its number: in the blob, or within its owner.
  std::map<Thing, std::uint32_t> things;
};

/// Two catalogs, and what has been found between them so far.
struct Update {
  Update(const Catalog& old, const Catalog& next) : before(old), after(next) {}

  /// What the new catalog reads a saved name as, whether or not it has such a thing.
  [[nodiscard]] Thing read_as(const Thing& saved) const;
  /// The number of the new thing that takes what was saved under this name.
  [[nodiscard]] std::optional<std::uint32_t> heir_of(const Thing& saved) const;
  void add(Effect effect, std::string message, std::string fix = {});

  Release before;
  Release after;
  std::vector<SaveChange> changes;
};

/// Whether saves made with this release can mention the thing.
[[nodiscard]] bool is_saved(const Release& release, const Thing& thing);

/// Reports what is gone, renamed or merged, and former names that are no longer listed.
void compare_names(Update& update);

}  // namespace mien::compiler::diff
