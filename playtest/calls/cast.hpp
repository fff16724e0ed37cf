#pragma once

#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "compiler/core/reference.hpp"
#include "compiler/shape/slot.hpp"
#include "playtest/stage/stage.hpp"

namespace mien::playtest {

using compiler::catalog::NameKind;
using compiler::catalog::References;

inline constexpr std::size_t max_cast_size = 1'000'000;

extern const compiler::Shape cast_shape;

/// One entry under `cast`: a character, or with `count` a crowd of identical ones.
struct CastEntry {
  Location location;
  std::vector<std::string> ids;
  /// What each of them is spawned as, but for its id.
  CastMember member;
  /// It is under a `spawn` step.
  bool comes_later = false;
};

struct Cast {
  std::vector<CastEntry> entries;
  std::unordered_set<std::string> ids;
  /// The ids that are written out, unlike a crowd's. A rename of a target can rewrite these.
  std::unordered_set<std::string> written_ids;

  [[nodiscard]] bool is_written(std::string_view id) const {
    return written_ids.contains(std::string(id));
  }
  [[nodiscard]] bool has(std::string_view id) const { return ids.contains(std::string(id)); }
  /// The ids worth suggesting: of a crowd, only the first and the last.
  [[nodiscard]] std::vector<std::string_view> suggestions() const;
};

/// With no catalog, the names of characters and traits go unchecked.
[[nodiscard]] Cast read_cast(const compiler::Slot& slot, const CompiledCatalog* catalog,
                             References& references);

/// A whole line under a scenario's `cast`.
[[nodiscard]] std::string write_member(const CastMember& member);

}  // namespace mien::playtest
