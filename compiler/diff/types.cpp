
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "compiler/diff/values.hpp"
#include "runtime/catalog/behavior_content.hpp"

namespace mien::compiler::diff {
namespace {

std::string_view type_name(blob::Type type) {
  return type == blob::Type::boolean ? "bool" : blob::EnumNameType(type);
}

std::set<std::string_view> choices_of(const Release& release, const blob::Typed& typed) {
  std::set<std::string_view> names;
  const auto choices = detail::all(detail::content(release.catalog).choices());
  for (const blob::Slice& name : detail::part(choices, typed.choices()))
    names.insert(release.texts[name]);
  return names;
}

/// Its choices, and the former names that lead to them.
std::set<std::string_view> names_taken_by(const Release& release, const blob::Typed& param) {
  std::set<std::string_view> names = choices_of(release, param);
  const blob::History* history = detail::content(release.catalog).history();
  if (history == nullptr) return names;
  for (const blob::Renaming& one : detail::all(history->renamings())) {
    const std::string_view former = release.texts[one.former()];
    if (detail::current_choice(release.catalog, param, former) != former) names.insert(former);
  }
  return names;
}

void compare_param(const std::string& what, const blob::Typed& was, const blob::Typed& is,
                   Update& update) {
  if (!compare_types(what, was, is, update)) return;
  if (is.bounded() && (!was.bounded() || is.min() > was.min() || is.max() < was.max())) {
    update.add(Effect::orphaned,
               fmt::format("{} is narrowed to the range {}", what, range_text(is.min(), is.max())),
               "keep its range");
  }
  if (is.type() != blob::Type::choice) return;
  const std::set<std::string_view> kept = choices_of(update.after, is);
  for (const std::string_view name : names_taken_by(update.before, was)) {
    if (kept.contains(detail::current_choice(update.after.catalog, is, name))) continue;
    update.add(Effect::orphaned, fmt::format("{} loses the choice `{}`", what, name),
               fmt::format("keep it, or if it was renamed, write the new choice as "
                           "`{{id: NEW, renamed_from: [{}]}}`",
                           name));
  }
}

std::span<const blob::Param> params_in(const Release& release, const blob::Slice& params) {
  if (params.count() == 0) return {};
  return detail::part(detail::all(detail::content(release.catalog).params()), params);
}

/// The event `crossing` gives its choices, which are the axes and bands, to what it starts.
bool lists_axes_or_bands(const Release& release, const blob::Typed& typed) {
  const blob::Signature& crossing = *detail::behavior_in(release.catalog)->events()->Get(0);
  return typed.type() == blob::Type::choice &&
         std::ranges::any_of(params_in(release, crossing.params()), [&](const blob::Param& one) {
           return choices_of(release, one.typed()) == choices_of(release, typed);
         });
}

}  // namespace

bool compare_types(std::string_view what, const blob::Typed& was, const blob::Typed& is,
                   Update& update) {
  const auto is_any_text = [](blob::Type type) {
    return type == blob::Type::text || type == blob::Type::target;
  };
  if (was.type() == is.type() ||
      (was.type() == blob::Type::integer && is.type() == blob::Type::number) ||
      (is_any_text(is.type()) && (is_any_text(was.type()) || was.type() == blob::Type::choice))) {
    return true;
  }
  update.add(Effect::orphaned,
             fmt::format("{} goes from the type {} to {}, so saved values may not fit", what,
                         type_name(was.type()), type_name(is.type())),
             "keep its type, and add a new one beside it");
  return false;
}

void compare_params(const Thing& owner, const blob::Slice& was, const blob::Slice& is,
                    Update& update) {
  const auto kept = params_in(update.after, is);
  for (const blob::Param& param : params_in(update.before, was)) {
    const std::string_view name = update.before.texts[param.name()];
    const auto heir = std::ranges::find(
        kept, name, [&](const blob::Param& one) { return update.after.texts[one.name()]; });
    if (heir == kept.end()) {
      update.add(Effect::orphaned,
                 fmt::format("{} loses the parameter `{}`", described(owner), name),
                 "keep it under that name");
    } else if (!lists_axes_or_bands(update.before, param.typed())) {
      compare_param(fmt::format("the parameter `{}` of {}", name, described(owner)), param.typed(),
                    heir->typed(), update);
    }
  }
}

}  // namespace mien::compiler::diff
