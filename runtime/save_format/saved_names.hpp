#pragma once

#include <cstdint>
#include <string_view>

#include "runtime/catalog/former_names.hpp"
#include "runtime/catalog/rescaling.hpp"
#include "runtime/save_format/format.hpp"

// What a save's names and numbers mean in today's catalog.

namespace mien::detail {

[[nodiscard]] inline std::string_view current_name(const Catalog& catalog, Named kind, Json saved,
                                                   JsonStringRoom& room) {
  return current_name(catalog, kind, saved.content(room));
}

/// Whether a key of `section` is a former name, and the section has today's too, which wins.
[[nodiscard]] inline bool is_superseded(const Catalog& catalog, Named kind, const Json& section,
                                        const Json& key) {
  JsonStringRoom room;
  const std::string_view saved = key.content(room);
  const std::string_view name = current_name(catalog, kind, saved);
  return name.data() != saved.data() && name != saved && !section[name].is(Json::Type::absent);
}

/// How many times an axis or a fact had been rescaled when it was saved under this name.
[[nodiscard]] inline std::uint32_t saved_revision(const Save& save, std::string_view name) {
  return static_cast<std::uint32_t>(
      std::min<std::int64_t>(save[scales_key][name].integer_or(0), UINT32_MAX));
}

inline void write_revision(const Catalog& catalog, Rescaled kind, std::uint32_t index,
                           const blob::Slice& name, Writer& out) {
  const std::uint32_t revision = revision_of(catalog, kind, index);
  if (revision > 0) out.key(Texts(catalog)[name]).integer(revision);
}

}  // namespace mien::detail
