
#include <fmt/format.h>

#include <cmath>

#include "compiler/diff/values.hpp"
#include "compiler/facts/facts.hpp"
#include "compiler/shape/scalars.hpp"

namespace mien::compiler::diff {
namespace {

/// A fact in one of the two releases.
struct FactIn {
  FactIn(const Release& in, std::uint32_t index)
      : release(in), number(index), fact(detail::facts_in(in.catalog)[index]) {
    if (!is_number()) return;
    scale = scale_of(in, blob::Rescaled::fact, index);
    scale.marks.insert(fact.start().number());
  }

  [[nodiscard]] blob::Type type() const { return fact.typed().type(); }
  [[nodiscard]] bool is_number() const {
    return type() == blob::Type::number || type() == blob::Type::integer;
  }

  [[nodiscard]] const blob::FactValue& start_of(std::uint32_t character) const {
    const blob::Facts& table = *detail::content(release.catalog).facts();
    for (const blob::FactStart& start :
         detail::part(detail::all(table.starts()), *table.characters()->Get(character))) {
      if (start.fact() == number) return start.value();
    }
    return fact.start();
  }

  /// Empty for none.
  [[nodiscard]] std::string spelled(const blob::FactValue& value) const {
    if (is_number()) return format_number(value.number());
    if (type() == blob::Type::boolean) return value.ordinal() != 0 ? "true" : "false";
    if (type() == blob::Type::text) return std::string(release.texts[value.text()]);
    if (value.ordinal() == 0) return {};
    if (type() == blob::Type::point) {
      return fmt::format("[{}, {}, {}]", format_number(value.number()), format_number(value.y()),
                         format_number(value.z()));
    }
    const std::uint32_t place = value.ordinal() - 1;
    return std::string(release.texts[type() == blob::Type::target
                                         ? release.state.targets()->Get(place)->name()
                                         : *detail::content(release.catalog)
                                                .choices()
                                                ->Get(fact.typed().choices().first() + place)]);
  }

  const Release& release;
  std::uint32_t number;
  const blob::Fact& fact;
  Scale scale;
};

/// A save omits a fact that still has its starting value, so a new starting value changes it.
void compare_start(const std::string& what, const FactIn& was, const blob::FactValue& before,
                   const FactIn& is, const blob::FactValue& after, Update& update) {
  std::string kept = was.spelled(before);
  if (is.is_number()) {
    double number = converted(before.number(), was.scale, is.scale);
    if (is.type() == blob::Type::integer) number = std::round(number);
    // Allow for rounding only after a conversion, since in a huge range 0 would be near 1.
    if (number != before.number() && is_near(number, after.number(), is.scale)) return;
    kept = format_number(number + 0.0);
  } else if (was.type() == blob::Type::choice || was.type() == blob::Type::target) {
    const bool is_choice = was.type() == blob::Type::choice;
    const Thing named{is_choice ? Named::choice : Named::target, kept,
                      is_choice ? was.release.texts[was.fact.name()] : ""};
    // compare_names() has reported that this choice or target is gone.
    if (!kept.empty() && was.type() == is.type() && !update.heir_of(named)) return;
    kept = std::string(update.read_as(named).name);
  }
  const std::string now = is.spelled(after);
  if (kept == now) return;
  const auto shown = [](const std::string& value) { return value.empty() ? "none" : value; };
  update.add(Effect::misread,
             fmt::format("{} starts at `{}`, and so would saves in which it was `{}`", what,
                         shown(now), shown(was.spelled(before))),
             fmt::format("start it at `{}`, and have a new game set it", shown(kept)));
}

void compare_starts(const std::string& what, const FactIn& was, const FactIn& is, Update& update) {
  compare_start(what, was, was.fact.start(), is, is.fact.start(), update);
  std::uint32_t number = 0;
  for (const blob::Character& one : detail::all(update.before.state.characters())) {
    const Thing character{Named::character, update.before.texts[one.name()]};
    const blob::FactValue& before = was.start_of(number++);
    const auto heir = update.heir_of(character);
    if (!heir) continue;
    const blob::FactValue& after = is.start_of(*heir);
    if (&before != &was.fact.start() || &after != &is.fact.start())
      compare_start(what + " of " + described(character), was, before, is, after, update);
  }
}

}  // namespace

void compare_fact(const Match& match, Update& update) {
  const std::string what = described(match.thing);
  const FactIn was(update.before, match.number);
  const FactIn is(update.after, match.heir);
  if (is.fact.of_world() != was.fact.of_world()) {
    return update.add(
        Effect::orphaned,
        what + (is.fact.of_world() ? " is now the world's" : " is no longer the world's"),
        "keep its scope, and add a new fact beside it");
  }
  const bool has_targets = detail::is_relationship_fact(update.after.catalog, match.heir);
  if (has_targets != detail::is_relationship_fact(update.before.catalog, match.number)) {
    return update.add(
        Effect::orphaned,
        what + (has_targets ? " is now a relationship" : " is no longer a relationship"),
        "keep its scope, and add a new fact beside it");
  }
  // A conversion rounds, so it may lead to an integer.
  const bool is_converted = was.is_number() && is.scale.earlier.size() > was.scale.earlier.size();
  if (!is_converted && !compare_types(what, was.fact.typed(), is.fact.typed(), update)) return;
  if (is.is_number() && !compare_scales(what, was.scale, is.scale, Direction::unknown, update))
    return;
  compare_starts(what, was, is, update);
}

}  // namespace mien::compiler::diff
