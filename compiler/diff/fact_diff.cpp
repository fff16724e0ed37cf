#include "compiler/diff/fact_diff.hpp"

#include <fmt/format.h>

#include <unordered_set>

#include "compiler/shape/scalars.hpp"
#include "runtime/catalog/content.hpp"

namespace mien::compiler {
namespace {

using FactEffect = SaveChange::Effect;

std::string_view fact_type_name(blob::Type type) {
  return type == blob::Type::boolean ? "bool" : blob::EnumNameType(type);
}

/// Whether the new type takes every value of the old.
bool type_widens(blob::Type was, blob::Type is) {
  const auto is_any_text = [](blob::Type type) {
    return type == blob::Type::text || type == blob::Type::target;
  };
  return was == is || (was == blob::Type::integer && is == blob::Type::number) ||
         (is_any_text(is) && (is_any_text(was) || was == blob::Type::choice));
}

std::vector<std::string_view> choices_of(const Catalog& catalog, const blob::Typed& typed) {
  std::vector<std::string_view> names;
  if (typed.type() != blob::Type::choice) return names;
  const auto choices = detail::all(detail::content(catalog).choices());
  for (const blob::Slice& name : detail::part(choices, typed.choices())) {
    names.push_back(detail::Texts(catalog)[name]);
  }
  return names;
}

void follow_fact(const Catalog& before, const blob::Fact& fact, const Catalog& after,
                 std::vector<SaveChange>& changes) {
  const auto add = [&](FactEffect effect, std::string_view what) {
    changes.push_back(
        {effect, fmt::format("the fact `{}` {}", detail::Texts(before)[fact.name()], what)});
  };
  const std::uint32_t heir = detail::find_fact_index(after, detail::Texts(before)[fact.name()]);
  if (heir == detail::nothing) return add(FactEffect::orphaned, "is gone");
  if (detail::facts_in(after)[heir].of_world() != fact.of_world()) {
    return add(FactEffect::orphaned,
               fact.of_world() ? "is no longer the world's" : "is now the world's");
  }

  const blob::Typed& was = fact.typed();
  const blob::Typed& is = detail::facts_in(after)[heir].typed();
  if (!type_widens(was.type(), is.type())) {
    return add(FactEffect::orphaned,
               fmt::format("goes from the type {} to {}, so saved values may not fit",
                           fact_type_name(was.type()), fact_type_name(is.type())));
  }
  if (is.bounded() && (!was.bounded() || is.min() > was.min() || is.max() < was.max())) {
    add(FactEffect::clamped, fmt::format("is narrowed to the range [{}, {}]",
                                         format_number(is.min()), format_number(is.max())));
  }
  if (is.type() != blob::Type::choice) return;
  const std::vector<std::string_view> listed = choices_of(after, is);
  const std::unordered_set<std::string_view> kept(listed.begin(), listed.end());
  for (const std::string_view choice : choices_of(before, was)) {
    if (!kept.contains(choice))
      add(FactEffect::orphaned, fmt::format("loses the choice `{}`", choice));
  }
}

}  // namespace

std::vector<SaveChange> diff_facts(const Catalog& before, const Catalog& after) {
  std::vector<SaveChange> changes;
  for (const blob::Fact& fact : detail::facts_in(before)) follow_fact(before, fact, after, changes);
  for (const blob::Fact& fact : detail::facts_in(after)) {
    const std::string_view name = detail::Texts(after)[fact.name()];
    if (detail::find_fact_index(before, name) != detail::nothing) continue;
    changes.push_back(
        {FactEffect::added, fmt::format("the fact `{}` is new, and loads at its default", name)});
  }
  return changes;
}

}  // namespace mien::compiler
