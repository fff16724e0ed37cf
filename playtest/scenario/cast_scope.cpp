#include "playtest/scenario/cast_scope.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "runtime/conditions/code.hpp"

namespace mien::playtest {

using compiler::Code;
namespace conditions = compiler::conditions;

namespace {

std::uint32_t binding_for(std::string_view id, std::vector<std::string>& bound) {
  const auto place = std::find(bound.begin(), bound.end(), id) - bound.begin();
  if (place == std::ssize(bound)) bound.emplace_back(id);
  return static_cast<std::uint32_t>(place);
}

conditions::Fault ownerless_name(const conditions::Word& name, const CompiledCatalog& catalog,
                                 const Cast& cast) {
  if (cast.has(name.text)) {
    return {Code::bad_value, name.at, fmt::format("`{}` is a character, not a value", name.text),
            fmt::format("name one of its axes, as in `{}.hunger`", name.text)};
  }
  if (!catalog.runtime().find_axis(name.text)) {
    std::vector<std::string_view> known = catalog.axis_names();
    known.insert(known.end(), {"clock", "day", "true", "false"});
    return conditions::unknown_name(name, fmt::format("nothing is named `{}`", name.text), known);
  }
  const std::string_view who = cast.entries.empty() ? "mara" : cast.suggestions().front();
  return {Code::bad_value, name.at, fmt::format("`{}` does not say whose it is", name.text),
          fmt::format("start it with a cast member, as in `{}.{}`", who, name.text)};
}

}  // namespace

conditions::Resolution CastScope::resolve(const conditions::Reference& reference) {
  const conditions::Word& name = reference.name;
  if (!reference.who) return ownerless_name(name, *catalog_, *cast_);
  if (!cast_->has(reference.who->text)) {
    return conditions::unknown_name(*reference.who,
                                    fmt::format("the cast has no `{}`", reference.who->text),
                                    cast_->suggestions());
  }
  const Result<AxisId> axis = catalog_->runtime().find_axis(name.text);
  if (!axis) {
    return conditions::unknown_name(name, fmt::format("the catalog has no axis `{}`", name.text),
                                    catalog_->axis_names());
  }

  std::uint32_t target = detail::no_condition_target;
  if (const auto& argument = reference.argument) {
    const bool is_toward = !toward_.empty() && !argument->quoted && argument->text == "target";
    target = binding_for(is_toward ? toward_ : argument->text, targets_);
  }
  const conditions::AxisFacts facts{*axis, catalog_->runtime().axis(*axis), catalog_->drifts(*axis),
                                    catalog_->band_names(*axis)};
  return conditions::axis_operand(reference, facts, binding_for(reference.who->text, characters_),
                                  target);
}

}  // namespace mien::playtest
