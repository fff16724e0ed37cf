#include "compiler/catalog/inheritance.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <span>
#include <string>
#include <utility>

#include "compiler/catalog/limits.hpp"
#include "compiler/catalog/links.hpp"
#include "compiler/diagnostics/suggest.hpp"

namespace mien::compiler::catalog {
namespace {

using Numbers = std::vector<std::uint32_t>;

/// Who inherits from whom.
std::vector<Links> parents_of_all(Model& model, Report& report) {
  std::vector<Links> parents;
  for (const Character& character : model.characters) {
    Links& links = parents.emplace_back();
    for (const Name& name : character.is) {
      const auto parent = model.names.resolve(NameKind::character, name, model.unread, report);
      if (parent) links.push_back({*parent, name.node});
    }
  }
  return parents;
}

/// Every character, each after its parents.
Numbers order_by_ancestry(std::vector<Links>& parents, const Model& model, Report& report) {
  const auto names = model.names.all(NameKind::character);
  return order_by_links(parents, [&](std::span<const std::uint32_t> loop, const Link& link) {
    report
        .add(Code::cycle, yaml::place(*link.node),
             fmt::format("{} inherits from itself: {}", cite(names[loop.back()]),
                         spell_loop(loop, names, "is")))
        .fix(fmt::format("take {} out of this `is`", cite(names[link.to])));
  });
}

/// Joins lists in time that grows with their length alone.
class Joiner {
 public:
  explicit Joiner(const Model& model)
      : marks_(std::max({model.axes.size(), model.traits.size(), model.verbs.size(),
                         model.behavior.rules.size(), model.behavior.scripts.size(),
                         model.behavior.machines.size(), model.behavior.goals.size()})) {}

  /// One list of each makeup, in order, without repeats and without `taken_out`.
  Numbers join(std::span<const Makeup* const> makeups, Numbers Makeup::*list,
               const Numbers& taken_out) {
    ++round_;
    for (const std::uint32_t number : taken_out) marks_[number] = round_;
    Numbers joined;
    for (const Makeup* makeup : makeups) {
      for (const std::uint32_t number : makeup->*list) {
        if (std::exchange(marks_[number], round_) != round_) joined.push_back(number);
      }
    }
    return joined;
  }

 private:
  std::vector<std::size_t> marks_;
  std::size_t round_ = 0;
};

std::vector<FactStart> latest_facts(std::span<const Makeup* const> lines) {
  std::map<std::uint32_t, FactValue> latest;
  for (const Makeup* line : lines) {
    for (const FactStart& start : line->facts) latest[start.fact] = start.value;
  }
  std::vector<FactStart> starts;
  starts.reserve(latest.size());
  for (const auto& [fact, value] : latest) starts.push_back({fact, value});
  return starts;
}

std::vector<HeldValue> latest_values(std::span<const Makeup* const> lines) {
  std::map<std::uint32_t, HeldValue> latest;
  for (const Makeup* line : lines) {
    for (const HeldValue& value : line->values) latest[value.topic] = value;
  }
  for (const std::uint32_t topic : lines.back()->topics_taken_out) latest.erase(topic);
  std::vector<HeldValue> values;
  values.reserve(latest.size());
  for (const auto& [topic, value] : latest) values.push_back(value);
  return values;
}

/// `lines` are the parents' makeups and then the character's own, so that the later one overrides.
Makeup combine(std::span<const Makeup* const> lines, std::size_t axis_count, Joiner& joiner) {
  const Makeup& own = *lines.back();
  Makeup makeup{.traits = joiner.join(lines, &Makeup::traits, own.traits_taken_out),
                .verbs = joiner.join(lines, &Makeup::verbs, own.verbs_taken_out),
                .rules = joiner.join(lines, &Makeup::rules, own.rules_taken_out),
                .scripts = joiner.join(lines, &Makeup::scripts, own.scripts_taken_out),
                .machines = joiner.join(lines, &Makeup::machines, own.machines_taken_out),
                .goals = joiner.join(lines, &Makeup::goals, own.goals_taken_out),
                .values = latest_values(lines)};
  makeup.facts = latest_facts(lines);
  std::vector<const Makeup*> limiting;
  for (const Makeup* line : lines) {
    if (line->limits_axes) limiting.push_back(line);
    if (line->subject_of) makeup.subject_of = line->subject_of;
    if (line->persona_of) makeup.persona_of = line->persona_of;
    if (line->profile) makeup.profile = line->profile;
    if (line->gender) makeup.gender = line->gender;
    if (line->language) makeup.language = line->language;
  }

  if (!limiting.empty()) {
    makeup.limits_axes = true;
    makeup.axes = joiner.join(limiting, &Makeup::axes, own.axes_taken_out);
    std::sort(makeup.axes.begin(), makeup.axes.end());
    return makeup;
  }
  makeup.axes_taken_out = joiner.join(lines, &Makeup::axes_taken_out, {});
  if (!makeup.axes_taken_out.empty()) {
    Makeup everything{.axes = Numbers(axis_count)};
    std::iota(everything.axes.begin(), everything.axes.end(), 0U);
    const Makeup* only = &everything;
    makeup.axes = joiner.join({&only, 1}, &Makeup::axes, makeup.axes_taken_out);
  }
  return makeup;
}

std::size_t names_to_join(std::span<const Makeup* const> lines, std::size_t axis_count) {
  std::size_t names = 0;
  for (const Makeup* line : lines) {
    names += (line->facts.size() + line->values.size()) * names_per_fact;
    names += line->rules.size() + line->scripts.size() + line->machines.size() + line->goals.size();
    names += line->traits.size() + line->verbs.size() +
             (line->axes_taken_out.empty() ? line->axes.size() : axis_count);
  }
  return names;
}

}  // namespace

void inherit(Model& model, Report& report) {
  std::vector<Links> parents = parents_of_all(model, report);
  Joiner joiner(model);
  std::size_t names = 0;
  std::vector<const Makeup*> lines;
  for (const std::uint32_t number : order_by_ancestry(parents, model, report)) {
    Character& character = model.characters[number];
    if (names > max_inherited_names) {
      character.makeup = {};
      continue;
    }

    lines.clear();
    for (const Link& parent : parents[number]) {
      if (parent.closes_loop) continue;
      lines.push_back(&model.characters[parent.to].makeup);
      model.characters[parent.to].heirs.push_back(number);
    }
    lines.push_back(&character.makeup);
    names += names_to_join(lines, model.axes.size());
    if (names <= max_inherited_names) {
      character.makeup = combine(lines, model.axes.size(), joiner);
      continue;
    }
    character.makeup = {};
    report.add(
        Code::limit, yaml::place(*character.name.node),
        fmt::format("all characters together inherit at most {} names", max_inherited_names));
  }
}

}  // namespace mien::compiler::catalog
