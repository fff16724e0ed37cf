#include "editor/forms/suggestions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compiler/behavior/keys.hpp"
#include "compiler/behavior/step_kinds.hpp"
#include "compiler/characters/keys.hpp"
#include "compiler/presence/keys.hpp"
#include "compiler/state/axes.hpp"
#include "editor/forms/examples.hpp"
#include "editor/forms/type_changes.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;
using catalog::NameKind;

/// The parameters in sight, and then the facts.
std::vector<TypedName> typed_names(const Snapshot& snapshot, const Address& address) {
  std::vector<TypedName> all = params_around(snapshot, address);
  for (const yaml::Entry& fact : declared_as(snapshot, NameKind::fact)) {
    if (!is_pair_fact(fact.value)) all.push_back(typed_name_of(fact.key->text, fact.value));
  }
  return all;
}

std::vector<std::string> targets_in_sight(const Snapshot& snapshot, const Address& address) {
  std::vector<std::string> names;
  for (const TypedName& typed : typed_names(snapshot, address)) {
    if (typed.type == "target") names.emplace_back(typed.name);
  }
  names.emplace_back("self");
  const auto targets = declared_targets(snapshot);
  names.insert(names.end(), targets.begin(), targets.end());
  return names;
}

void add_tests_of(const std::string& name, const TypedName& typed,
                  std::vector<std::string>& tests) {
  if (typed.type == "bool") tests.insert(tests.end(), {name, "not " + name});
  if (typed.type == "target") tests.push_back(name + " != none");
  if (takes_range(typed.type)) tests.push_back(name + " > 0");
  for (const std::string_view choice : typed.choices)
    tests.push_back(fmt::format("{} == {}", name, choice));
}

/// What can be asked of one character: with no `owner` of itself, or else as in `pal.asleep`.
void add_tests_about(const Snapshot& snapshot, const Address& address, const std::string& owner,
                     std::span<const std::string> others, std::vector<std::string>& tests) {
  const auto forms_of = [&](std::string_view name, bool plain, bool toward) {
    std::vector<std::string> forms;
    if (plain) forms.push_back(owner + std::string(name));
    for (const std::string& whom : others.first(toward ? others.size() : 0))
      forms.push_back(fmt::format("{}{}({})", owner, name, whom));
    return forms;
  };
  // A rate may not read its own axis, nor a thought itself.
  const auto is_own = [&](const char* section, std::string_view name) {
    return address.path[0] == edit::Step(section) &&
           address.path[1] == edit::Step(std::string(name));
  };
  for (const yaml::Entry& fact : declared_as(snapshot, NameKind::fact)) {
    if (!owner.empty() && text_under(fact.value, "scope") == "world") continue;
    const bool is_pair = is_pair_fact(fact.value);
    for (const std::string& form : forms_of(fact.key->text, !is_pair, is_pair))
      add_tests_of(form, typed_name_of(fact.key->text, fact.value), tests);
  }
  for (const yaml::Entry& machine : declared_as(snapshot, NameKind::machine)) {
    for (const std::string_view state : keys_of(child_of(machine.value, "states")))
      tests.push_back(fmt::format("{}{} == {}", owner, machine.key->text, state));
  }
  for (const catalog::Axis& axis : snapshot.model.axes) {
    if (is_own("axes", axis.name.value)) continue;
    const bool is_pair = axis.kind.value == AxisKind::relationship;
    for (const std::string& form : forms_of(axis.name.value, !is_pair, is_pair)) {
      for (std::size_t at = 0; at < axis.bands.size(); ++at)
        tests.push_back(
            fmt::format("{} {} {}", form, at == 0 ? "==" : ">=", axis.bands[at].id.value));
    }
  }
  for (const std::string_view thought : snapshot.model.names.all(NameKind::thought)) {
    if (is_own("thoughts", thought)) continue;
    for (const std::string& form : forms_of(thought, true, needs_target(snapshot, thought)))
      tests.push_back(form + " > 0");
  }
  for (const std::string_view trait : snapshot.model.names.all(NameKind::trait))
    tests.push_back(fmt::format("{}has({})", owner, trait));
  if (owner.empty()) return;
  for (const std::string_view character : snapshot.model.names.all(NameKind::character))
    tests.push_back(fmt::format("{}is({})", owner, character));
}

std::vector<std::string> tests_in_sight(const Snapshot& snapshot, const Address& address) {
  std::vector<std::string> tests;
  for (const TypedName& param : params_around(snapshot, address))
    add_tests_of(std::string(param.name), param, tests);
  std::vector<std::string> others = others_in_sight(snapshot, address);
  add_tests_about(snapshot, address, "", others, tests);
  others.pop_back();
  const std::string self = "self";
  for (const std::string& other : others)
    add_tests_about(snapshot, address, other + ".", {&self, 1}, tests);
  if (address.path.size() == 3 && address.path.front() == edit::Step("objects"))
    tests.emplace_back("owner == self");
  tests.emplace_back(example_condition);
  return tests;
}

}  // namespace

std::vector<std::string> others_in_sight(const Snapshot& snapshot, const Address& address) {
  std::vector<std::string> names;
  for (const TypedName& param : params_around(snapshot, address)) {
    if (param.type == "target") names.emplace_back(param.name);
  }
  names.emplace_back("player");
  return names;
}

std::vector<std::string_view> words_for(const Snapshot& snapshot, const Address& record,
                                        const compiler::Field& field) {
  if (&field == &catalog::exit_keys::to || &field == &catalog::state_keys::from ||
      &field == &catalog::machine_keys::start) {
    Address machine = record;
    machine.path.resize(2);
    return keys_of(snapshot.find(machine / "states"));
  }
  if (&field == &catalog::object_keys::tags || &field == &catalog::state_keys::seeks ||
      &field == &catalog::step_named("use")->field) {
    std::vector<std::string_view> tags = words_under(snapshot, NameKind::object, "tags");
    if (&field == &catalog::step_named("use")->field) tags.emplace_back("seeks");
    return tags;
  }
  if (&field == &catalog::search_keys::about) {
    const auto thoughts = snapshot.model.names.all(NameKind::thought);
    std::vector<std::string_view> names(thoughts.begin(), thoughts.end());
    for (const catalog::Axis& axis : snapshot.model.axes) {
      if (axis.kind.value == AxisKind::relationship) names.push_back(axis.name.value);
    }
    return names;
  }
  if (&field == &catalog::goal_keys::serves) {
    return words_under(snapshot, NameKind::character, "values");
  }
  if (&field == &catalog::character_keys::values) {
    return words_under(snapshot, NameKind::goal, "serves");
  }
  if (&field == &catalog::emote_keys::face) return words_under(snapshot, NameKind::profile, "face");
  if (&field == &catalog::profile_keys::face) return words_under(snapshot, NameKind::emote, "face");
  return {};
}

std::vector<std::string_view> choices_in_sight(const Snapshot& snapshot, const Address& address,
                                               const TypedName& wanted) {
  std::vector<std::string_view> names = wanted.choices;
  if (names.empty()) return names;
  for (const TypedName& typed : typed_names(snapshot, address)) {
    if (typed.choices == wanted.choices) names.push_back(typed.name);
  }
  return names;
}

bool has_suggestions(const compiler::Shape& shape) {
  return &shape == &catalog::condition_shape || &shape == &catalog::whom_shape ||
         &shape == &catalog::relation_name_shape;
}

std::vector<std::string> suggestions_for(const Snapshot& snapshot, const Address& address,
                                         const compiler::Shape& shape) {
  if (&shape == &catalog::condition_shape) return tests_in_sight(snapshot, address);
  if (&shape == &catalog::whom_shape) return targets_in_sight(snapshot, address);
  return {shape.choices.begin(), shape.choices.end()};
}

std::string with_suggestion(std::string_view text, std::string_view suggestion,
                            const compiler::Shape& shape) {
  while (text.ends_with(' ')) text.remove_suffix(1);
  if (&shape != &catalog::condition_shape || text.empty() || text == example_condition) {
    return std::string(suggestion);
  }
  const std::string_view last = text.substr(text.find_last_of(' ') + 1);
  if (last == "and" || last == "or" || last == "not") return fmt::format("{} {}", text, suggestion);
  const bool has_or = text.find(" or ") != std::string_view::npos;
  return has_or ? fmt::format("({}) and {}", text, suggestion)
                : fmt::format("{} and {}", text, suggestion);
}

}  // namespace mien::editor::forms
