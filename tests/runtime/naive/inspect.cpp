#include <fmt/format.h>

#include <algorithm>

#include "tests/runtime/naive/world.hpp"

namespace naive {
namespace {

const char* script_standing(const World& world, const Character& who, const Run& run) {
  if (run.place == Place::running) return "current";
  if (run.disabled) return "disabled";
  if (run.place == Place::no_object && !could_go_on(world, who, run.step())) return "no_object";
  if (run.place != Place::off) return run.place == Place::waiting ? "waiting" : "paused";
  if (run.watch.spent) return "spent";
  if (!run.watch.eligible) return "not_eligible";
  return is_cooling(world, run.watch) ? "resting" : "idle";
}

const char* goal_standing(const World& world, const Character& who, const std::string& name) {
  const Pursuit& pursuit = who.goals.at(name);
  if (name == who.acting) return "current";
  if (is_met(world, who, name)) return pursuit.fallen ? "idle" : "spent";
  if (!pursuit.open) return "idle";
  if (world.now < pursuit.rests_until) return "resting";
  if (name == who.volunteered) return "short_of_roles";
  if (name == who.chosen && !who.acting.empty()) return "preparing";
  return has(who.kind->goals, name) ? "waiting" : "not_eligible";
}

std::string line_of(const World& world, const Character& who) {
  std::string line = who.id;
  for (const auto& [name, value] : who.facts.values) {
    line += fmt::format(" {}={}", name, name == "pal" ? value.text : text_of(value));
  }
  for (const std::string& target : who.sees) line += " sees " + target;
  for (const auto& [name, drift] : who.axes) {
    line += fmt::format(" {}={}", name, felt_at(world.catalog.axes.at(name), drift, world.now));
  }
  for (const std::string& trait : who.traits) line += " " + trait;
  std::set<std::string> thoughts;
  for (const Copy& copy : who.thoughts) {
    const auto is_like = [&](const Copy& x) {
      return x.thought == copy.thought && x.about == copy.about;
    };
    const Time ends = std::ranges::find_if(who.thoughts, is_like)->ends;
    thoughts.insert(fmt::format(" {}({})x{}:{}", copy.thought, copy.about,
                                std::ranges::count_if(who.thoughts, is_like),
                                ends == never ? -1 : ends - world.now));
  }
  for (const std::string& thought : thoughts) line += thought;
  for (const auto& [machine, state] : who.states) line += fmt::format(" {}={}", machine, state);
  for (const auto& [name, run] : who.scripts) {
    line += fmt::format(" {}:{}", name, script_standing(world, who, run));
  }
  for (const auto& [name, pursuit] : who.goals) {
    line += fmt::format(" {}:{}", name, goal_standing(world, who, name));
    line += pursuit.open ? score_text(worth(world, who, name), cost(world, who, name))
                         : score_text(0, 0);
  }
  return fmt::format("{} script={} goal={} object={} action={}", line,
                     who.running != nullptr ? who.running->name : "",
                     who.running == who.goal_script ? who.acting : "", who.use.id, who.action);
}

}  // namespace

Names state_of(const World& world) {
  Names lines = {fmt::format("rain={} stock={}", text_of(world.facts.values.at("rain")),
                             text_of(world.facts.values.at("stock")))};
  for (const Character& who : world.characters) lines.push_back(line_of(world, who));
  std::ranges::sort(lines);
  return lines;
}

}  // namespace naive
