#include "compiler/catalog/inheritance.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <span>
#include <string>
#include <utility>

#include "compiler/catalog/limits.hpp"
#include "compiler/diagnostics/suggest.hpp"

namespace mien::compiler::catalog {
namespace {

using Numbers = std::vector<std::uint32_t>;

/// Who inherits from whom, with every loop cut.
struct Ancestry {
  std::vector<Numbers> parents;
  /// Every character, each after its parents.
  Numbers order;
};

/// A character whose `is` the walk is in the middle of.
struct Visit {
  std::uint32_t character = 0;
  std::size_t next_parent = 0;
};

void report_loop(std::span<const Visit> loop, const Name& parent, const Model& model,
                 Report& report) {
  constexpr std::size_t max_names_shown = 6;
  const std::string child = cite(model.characters[loop.back().character].name.value);
  std::string path = child;
  for (const Visit& visit : loop.first(std::min(loop.size() - 1, max_names_shown))) {
    path += " is " + cite(model.characters[visit.character].name.value);
  }
  report
      .add(Code::cycle, yaml::place(*parent.node),
           fmt::format("{} inherits from itself: {}{} is {}", child, path,
                       loop.size() - 1 > max_names_shown ? " ..." : "", child))
      .fix(fmt::format("take {} out of this `is`", cite(parent.value)));
}

/// A depth-first walk with a stack of its own, since a chain may be of any length.
Ancestry trace_ancestry(Model& model, Report& report) {
  constexpr std::size_t unvisited = SIZE_MAX;
  constexpr std::size_t finished = SIZE_MAX - 1;
  Ancestry ancestry{std::vector<Numbers>(model.characters.size())};
  std::vector<std::size_t> depths(model.characters.size(), unvisited);
  std::vector<Visit> stack;
  const auto enter = [&](std::uint32_t character) {
    if (depths[character] != unvisited) return;
    depths[character] = stack.size();
    stack.push_back({character});
  };

  for (std::uint32_t start = 0; start < model.characters.size(); ++start) {
    for (enter(start); !stack.empty();) {
      const std::uint32_t child = stack.back().character;
      const std::vector<Name>& names = model.characters[child].is;
      if (stack.back().next_parent == names.size()) {
        depths[child] = finished;
        ancestry.order.push_back(child);
        stack.pop_back();
        continue;
      }
      const Name& name = names[stack.back().next_parent++];
      const auto parent = model.names.resolve(NameKind::character, name, model.unread, report);
      if (!parent) continue;
      if (depths[*parent] < finished) {
        report_loop(std::span(stack).subspan(depths[*parent]), name, model, report);
        continue;
      }
      ancestry.parents[child].push_back(*parent);
      enter(*parent);
    }
  }
  return ancestry;
}

/// Joins lists in time that grows with their length alone.
class Joiner {
 public:
  explicit Joiner(const Model& model)
      : marks_(std::max({model.axes.size(), model.traits.size(), model.verbs.size()})) {}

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

/// `lines` are the parents' makeups and then the character's own, so that the later one overrides.
Makeup combine(std::span<const Makeup* const> lines, std::size_t axis_count, Joiner& joiner) {
  const Makeup& own = *lines.back();
  Makeup makeup{.traits = joiner.join(lines, &Makeup::traits, own.traits_taken_out),
                .verbs = joiner.join(lines, &Makeup::verbs, own.verbs_taken_out)};
  makeup.facts = latest_facts(lines);
  std::vector<const Makeup*> limiting;
  for (const Makeup* line : lines) {
    if (line->limits_axes) limiting.push_back(line);
    if (line->subject_of) makeup.subject_of = line->subject_of;
    if (line->persona_of) makeup.persona_of = line->persona_of;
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
    names += line->facts.size() * names_per_fact;
    names += line->traits.size() + line->verbs.size() +
             (line->axes_taken_out.empty() ? line->axes.size() : axis_count);
  }
  return names;
}

}  // namespace

void inherit(Model& model, Report& report) {
  const Ancestry ancestry = trace_ancestry(model, report);
  Joiner joiner(model);
  std::size_t names = 0;
  std::vector<const Makeup*> lines;
  for (const std::uint32_t number : ancestry.order) {
    Character& character = model.characters[number];
    if (names > max_inherited_names) {
      character.makeup = {};
      continue;
    }

    lines.clear();
    for (const std::uint32_t parent : ancestry.parents[number]) {
      lines.push_back(&model.characters[parent].makeup);
    }
    lines.push_back(&character.makeup);
    names += names_to_join(lines, model.axes.size());
    if (names <= max_inherited_names) {
      character.makeup = combine(lines, model.axes.size(), joiner);
      continue;
    }
    character.makeup = {};
    report.add(Code::limit, yaml::place(*character.name.node),
               fmt::format("all characters together inherit at most {} traits, axes and verbs",
                           max_inherited_names));
  }
}

}  // namespace mien::compiler::catalog
