#include "editor/forms/examples.hpp"
#include "editor/forms/step_changes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "compiler/behavior/keys.hpp"
#include "compiler/characters/keys.hpp"
#include "compiler/presence/keys.hpp"
#include "compiler/thoughts/thoughts.hpp"
#include "compiler/verbs/keys.hpp"
#include "editor/forms/ruler_geometry.hpp"
#include "editor/forms/suggestions.hpp"
#include "editor/forms/type_changes.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;
using catalog::NameKind;
using compiler::Field;
using compiler::Shape;
using compiler::Type;

constexpr auto example_scalars = std::to_array<std::pair<const Shape*, const char*>>({
    {&catalog::type_shape, "text"},
    {&catalog::condition_shape, example_condition},
    {&catalog::amount_shape, "1"},
    {&catalog::length_shape, "1m"},
    {&catalog::period_shape, "10m"},
    {&catalog::whom_shape, "player"},
    {&catalog::relation_shape, "like"},
    {&compiler::rate_shape, "0"},
    {&catalog::curve_number_shape, "1"},
});

constexpr auto named_kinds = std::to_array<std::pair<const Field*, NameKind>>({
    {&catalog::trigger_keys::event, NameKind::event},
    {&catalog::exit_keys::event, NameKind::event},
    {&catalog::goal_keys::event, NameKind::event},
    {&catalog::goal_keys::script, NameKind::script},
    {&catalog::goal_keys::required, NameKind::goal},
    {&catalog::goal_keys::after, NameKind::goal},
    {&catalog::role_keys::script, NameKind::script},
    {&catalog::role_keys::who, NameKind::character},
    {&catalog::search_keys::among, NameKind::character},
    {&catalog::state_keys::scripts, NameKind::script},
    {&catalog::state_keys::rules, NameKind::rule},
    {&catalog::verb_keys::script, NameKind::script},
    {&catalog::character_keys::profile, NameKind::profile},
    {&catalog::curve_keys::from, NameKind::axis},
    {&catalog::action_keys::intents, NameKind::channel},
});

edit::Value origin_point() {
  return edit::list({edit::number(0), edit::number(0), edit::number(0)});
}

edit::Value example_for(const TypedName& typed) {
  if (typed.type == "bool") return edit::scalar("true");
  if (typed.type == "target") return edit::scalar("player");
  if (typed.type == "point") return origin_point();
  if (typed.type == "text") return edit::scalar("'something'");
  const std::vector<std::string_view>& listed = typed.choices.empty() ? typed.range : typed.choices;
  return listed.empty() ? edit::number(1) : edit::scalar(std::string(listed.front()));
}

/// The first that suits a step of `list`: no script calls itself, and one that is adopted has a
/// role.
std::optional<std::string_view> name_for_step(const Snapshot& snapshot, const Field& key,
                                              NameKind kind, const Address& list) {
  for (const yaml::Entry& thing : declared_as(snapshot, kind)) {
    const bool is_own = is_within(list, address_of(*thing.value));
    if (key.key == "call" && is_own) continue;
    if (key.key == "adopt" && text_under(thing.value, "role").empty()) continue;
    return thing.key->text;
  }
  return std::nullopt;
}

std::optional<edit::Value> example_under(const Snapshot& snapshot, const catalog::StepKind& step,
                                         const Address& list) {
  const Field& key = step.field;
  if (key.shape == &catalog::remembered_shape) {
    const std::vector<std::string_view> names = remembered_thoughts(snapshot);
    if (names.empty()) return std::nullopt;
    return thought_about(snapshot, list, names.front(),
                         key.key == "remember" && needs_target(snapshot, names.front()));
  }
  if (const std::optional<NameKind> kind = step.names()) {
    const auto name = name_for_step(snapshot, key, *kind, list);
    if (!name) return std::nullopt;
    return key.shape == &catalog::invocation_shape ? invocation_of(snapshot, *kind, *name, nullptr)
                                                   : edit::scalar(std::string(*name));
  }
  if (key.shape->type == Type::map) {
    const std::vector<std::string> names = writable_names(snapshot, list, key.key == "set");
    if (names.empty()) return std::nullopt;
    return edit::map({{names.front(), example_entry(snapshot, *key.shape, names.front())}}, true);
  }
  if (key.key == "use") {
    const auto tags = words_under(snapshot, NameKind::object, catalog::object_keys::tags.key);
    if (tags.empty()) return std::nullopt;
    return edit::scalar(std::string(tags.front()));
  }
  if (key.key == "look") {
    return edit::map({{"at", edit::scalar("player")}, {"for", edit::scalar("3s")}}, true);
  }
  if (key.key == "choose") return edit::map({{"as", edit::scalar("someone")}}, true);
  if (key.key == "fail") return edit::scalar("gave up");
  if (key.shape == &catalog::step_lists_shape || key.shape == &catalog::branches_shape) {
    return edit::list({example_branch(list), example_branch(list)}, false);
  }
  return key.shape == &catalog::steps_shape ? example_steps() : example_of(snapshot, key);
}

}  // namespace

edit::Value example_of(const Snapshot& snapshot, const Shape& shape) {
  for (const auto& [known, text] : example_scalars) {
    if (known == &shape) return edit::scalar(text);
  }
  switch (shape.type) {
    case Type::one_of:
      return example_of(snapshot, *shape.alternatives.front());
    case Type::list:
    case Type::range:
      if (&shape == &catalog::point_shape) return origin_point();
      if (&shape == &catalog::curve_point_shape)
        return edit::list({edit::number(1), edit::number(1)});
      return edit::list({});
    case Type::map:
    case Type::record: {
      std::vector<std::pair<std::string, edit::Value>> entries;
      for (const Field* field : shape.fields) {
        if (field->required) entries.emplace_back(field->key, example_of(snapshot, *field));
      }
      return edit::map(std::move(entries), shape.type == Type::record);
    }
    default:
      return edit::scalar("");
  }
}

edit::Value example_of(const Snapshot& snapshot, const Field& field) {
  if (!field.fallback.empty()) return edit::scalar(std::string(field.fallback));
  if (&field == &catalog::step_keys::within) return edit::number(10);
  const std::optional<NameKind> kind = kind_named_by(field);
  const auto things = kind ? declared_as(snapshot, *kind) : std::vector<yaml::Entry>();
  return things.empty() ? example_of(snapshot, *field.shape)
                        : edit::scalar(std::string(things.front().key->text));
}

edit::Value example_entry(const Snapshot& snapshot, const Shape& map, std::string_view key) {
  if (&map != &catalog::assignments_shape) return example_of(snapshot, *map.item);
  const yaml::Node* fact = fact_written_as(snapshot, key);
  return fact != nullptr ? example_for(typed_name_of(key, fact)) : edit::number(0);
}

std::optional<NameKind> kind_named_by(const Field& field) {
  for (const auto& [known, kind] : named_kinds) {
    if (known == &field) return kind;
  }
  for (const catalog::StepKind& step : catalog::step_kinds) {
    if (&step.field == &field) return step.names();
  }
  return std::nullopt;
}

edit::Value invocation_of(const Snapshot& snapshot, NameKind kind, std::string_view name,
                          const yaml::Node* arguments) {
  std::vector<std::pair<std::string, edit::Value>> given;
  for (const TypedName& param : params_of(snapshot, kind, name)) {
    const yaml::Node* kept = child_of(arguments, param.name);
    const bool is_kept = kept != nullptr && kept->kind == yaml::Kind::scalar;
    given.emplace_back(param.name, is_kept ? edit::value_of(*kept) : example_for(param));
  }
  // A walk takes a target or a point, and not both.
  if (kind == NameKind::action && snapshot.model.names.find(kind, name) == 0U) given.resize(1);
  if (given.empty()) return edit::scalar(std::string(name));
  return edit::map({{std::string(name), edit::map(std::move(given), true)}}, true);
}

std::vector<std::string> writable_names(const Snapshot& snapshot, const Address& address,
                                        bool any_fact) {
  std::vector<std::string> names;
  const auto add = [&](std::string_view name, bool is_relationship) {
    if (!is_relationship) return void(names.emplace_back(name));
    for (const std::string& whom : others_in_sight(snapshot, address))
      names.push_back(std::string(name) + "(" + whom + ")");
  };
  for (const yaml::Entry& fact : declared_as(snapshot, NameKind::fact)) {
    if (any_fact || takes_range(type_name_of(fact.value)))
      add(fact.key->text, is_pair_fact(fact.value));
  }
  const auto facts = std::ssize(names);
  for (const catalog::Axis& axis : snapshot.model.axes)
    add(axis.name.value, axis.kind.value == AxisKind::relationship);
  if (!any_fact) std::rotate(names.begin(), names.begin() + facts, names.end());
  return names;
}

std::vector<std::string_view> remembered_thoughts(const Snapshot& snapshot) {
  std::vector<std::string_view> names;
  for (const catalog::Thought& thought : snapshot.model.thoughts) {
    if (!thought.is_held()) names.push_back(thought.name.value);
  }
  return names;
}

bool needs_target(const Snapshot& snapshot, std::string_view thought) {
  const auto number = snapshot.model.names.find(NameKind::thought, thought);
  return number && snapshot.model.thoughts[*number].uses_target != nullptr;
}

edit::Value thought_about(const Snapshot& snapshot, const Address& step, std::string_view thought,
                          bool with_target) {
  if (!with_target) return edit::scalar(std::string(thought));
  return edit::map({{std::string(thought), edit::scalar(others_in_sight(snapshot, step).front())}},
                   true);
}

std::optional<edit::Value> example_step(const Snapshot& snapshot, const catalog::StepKind& kind,
                                        const Address& list) {
  namespace keys = catalog::step_keys;
  std::optional<edit::Value> value = example_under(snapshot, kind, list);
  if (!value) return std::nullopt;
  const bool has_steps = value->kind == edit::Value::Kind::list || kind.field.key == "if";
  std::vector<std::pair<std::string, edit::Value>> entries;
  entries.emplace_back(kind.field.key, std::move(*value));
  if (kind.field.key == "repeat") entries.emplace_back(keys::times.key, edit::number(3));
  if (kind.field.key == "if") entries.emplace_back(keys::then.key, edit::list({}));
  return edit::map(std::move(entries), !has_steps);
}

std::optional<edit::Value> example_curve(const Snapshot& snapshot, bool is_rhythm) {
  for (const AxisKind kind : {AxisKind::mood, AxisKind::need}) {
    for (const catalog::Axis& axis : snapshot.model.axes) {
      if (axis.kind.value != kind) continue;
      const Stretch range = ruler_of(axis).view;
      const auto point = [](double x, double y) {
        return edit::list({edit::number(x), edit::number(y)});
      };
      return edit::map(
          {{"from", edit::scalar(std::string(axis.name.value))},
           {"curve", edit::list({point(range.min, is_rhythm ? 4 : 0), point(range.max, 1)})}},
          true);
    }
  }
  return std::nullopt;
}

edit::Value example_branch(const Address& list) {
  return takes_no_time(list) ? edit::list({}) : example_steps();
}

edit::Value example_steps() {
  return edit::list({edit::map({{"wait", edit::scalar("1m")}}, true)}, false);
}

}  // namespace mien::editor::forms
