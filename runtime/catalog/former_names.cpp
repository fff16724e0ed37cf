#include "runtime/catalog/former_names.hpp"

#include <algorithm>
#include <tuple>

#include "runtime/catalog/behavior_content.hpp"

namespace mien::detail {
namespace {

/// The sorted renamings, from the first that is not less than this kind, name and owner.
std::span<const blob::Renaming> renamings_from(const Catalog& catalog, Named kind,
                                               std::string_view name, std::string_view owner) {
  const blob::History* history = content(catalog).history();
  if (history == nullptr) return {};
  const Texts texts(catalog);
  const auto renamings = all(history->renamings());
  const auto key_of = [&](const blob::Renaming& one) {
    return std::tuple(one.kind(), texts[one.former()], texts[one.owner()]);
  };
  return {std::ranges::lower_bound(renamings, std::tuple(kind, name, owner), {}, key_of),
          renamings.end()};
}

}  // namespace

std::string_view current_name(const Catalog& catalog, Named kind, std::string_view name,
                              std::string_view owner) {
  if (kind == Named::axis) {
    const std::uint32_t axis = find_axis_by_former_name(catalog, name);
    return axis == nothing ? name : catalog.axis({axis}).name;
  }
  if (content(catalog).history() == nullptr) return name;
  const auto found = renamings_from(catalog, kind, name, owner);
  if (found.empty()) return name;
  const Texts texts(catalog);
  const blob::Renaming& one = found.front();
  const bool is_it =
      one.kind() == kind && texts[one.former()] == name && texts[one.owner()] == owner;
  return is_it ? texts[one.current()] : name;
}

std::string_view former_id(const Catalog& catalog, std::string_view id, std::uint32_t place) {
  const Texts texts(catalog);
  for (const blob::Renaming& one : renamings_from(catalog, Named::target, {}, {})) {
    if (one.kind() != Named::target) break;
    if (texts[one.current()] == id && place-- == 0) return texts[one.former()];
  }
  return {};
}

std::string_view current_choice(const Catalog& catalog, const blob::Typed& parameter,
                                std::string_view name) {
  if (parameter.type() != blob::Type::choice) return name;
  const Texts texts(catalog);
  const auto is_listed = [&](std::string_view choice) {
    return std::ranges::any_of(part(all(content(catalog).choices()), parameter.choices()),
                               [&](const blob::Slice& one) { return texts[one] == choice; });
  };
  for (const blob::Renaming& one : renamings_from(catalog, Named::choice, name, {})) {
    if (one.kind() != Named::choice || texts[one.former()] != name || is_listed(name)) break;
    if (is_listed(texts[one.current()])) return texts[one.current()];
  }
  // The event `crossing` has the axes as its choices.
  const std::string_view axis = current_name(catalog, Named::axis, name);
  return !is_listed(name) && is_listed(axis) ? axis : name;
}

bool has_same_steps(const Catalog& catalog, std::uint32_t routine, std::int64_t saved) {
  const blob::Behavior& tables = *behavior_in(catalog);
  if (saved_hash(all(tables.routines())[routine].hash()) == saved) return true;
  if (tables.former_hashes() == nullptr) return false;
  const auto formers = all(tables.former_hashes());
  for (auto at = std::ranges::lower_bound(formers, routine, {}, &blob::FormerHash::routine);
       at != formers.end() && at->routine() == routine; ++at) {
    if (saved_hash(at->hash()) == saved) return true;
  }
  return false;
}

}  // namespace mien::detail
