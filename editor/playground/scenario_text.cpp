#include "editor/playground/scenario_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

#include "compiler/text/unicode.hpp"
#include "compiler/yaml/tree.hpp"
#include "editor/playground/fact_text.hpp"
#include "playtest/stage/show.hpp"

namespace mien::editor {

namespace yaml = compiler::yaml;

namespace {

constexpr std::size_t scenario_line_width = 100;

std::string scenario_duration(Time length) {
  using namespace std::chrono_literals;
  constexpr std::array<std::pair<Time, char>, 3> units{{{24h, 'd'}, {1h, 'h'}, {1min, 'm'}}};
  std::string text;
  for (const auto& [unit, letter] : units) {
    if (length >= unit) text += fmt::format("{}{}", length / unit, letter);
    length %= unit;
  }
  if (length == Time::zero()) return text;
  text += fmt::format("{}.{:06}", length / 1s, (length % 1s).count());
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text + 's';
}

/// An address sheds the spaces and one pair of quotes around its target.
std::string scenario_axis(std::string_view axis, std::string_view target) {
  const bool bare = target.find_first_of(" \"'") == std::string_view::npos;
  return playtest::axis_key(axis, bare ? std::string(target) : fmt::format("\"{}\"", target));
}

std::string scenario_member(const CastMember& member) {
  std::vector<std::string> traits(member.traits.size());
  std::transform(member.traits.begin(), member.traits.end(), traits.begin(), yaml::spell);
  if (traits.empty()) return member.character.empty() ? "{}" : yaml::spell(member.character);
  const std::string character =
      member.character.empty() ? "" : fmt::format("character: {}, ", yaml::spell(member.character));
  return fmt::format("{{{}traits: [{}]}}", character, fmt::join(traits, ", "));
}

std::string scenario_steps(const Drag& drag) {
  const std::string key = yaml::spell(drag.who + '.' + scenario_axis(drag.axis, drag.target));
  std::string text;
  if (drag.values.size() > 1) text = "  # The way to this value decides which band is held.\n";
  for (const double value : drag.values) text += fmt::format("  - set: {{{}: {}}}\n", key, value);
  return text;
}

std::string scenario_steps(const Wait& wait) {
  return fmt::format("  - advance: {}\n", scenario_duration(wait.length));
}

std::string scenario_value(const Value& value) {
  std::string text = fact_text(value);
  if (value.kind == Value::Kind::none) text = "null";
  // A bare `none` is no value.
  if (value.kind == Value::Kind::text) text = text == "none" ? "'none'" : yaml::spell(text);
  if (value.kind == Value::Kind::point) text = '[' + text + ']';
  return text;
}

std::string scenario_steps(const FactChange& change) {
  const std::string text = scenario_value(*fact_value(change.text, change.type));
  const std::string key = change.who.empty() ? change.fact : change.who + '.' + change.fact;
  return fmt::format("  - set: {{{}: {}}}\n", yaml::spell(key), text);
}

std::string scenario_steps(const ModelReply& reply) {
  std::string text =
      fmt::format("  - reply: {{{}: {}}}\n", yaml::spell(reply.who), yaml::spell(reply.text));
  if (reply.toward == playtest::View().toward) return text;
  return text + fmt::format("    toward: {0}\n    targets: [{0}]\n", yaml::spell(reply.toward));
}

std::string scenario_steps(const Message& message) {
  // In the order of Message::Kind.
  constexpr std::array steps{"send", "invoke", "disable", "enable"};
  const char* step = steps.at(static_cast<std::size_t>(message.kind));
  const std::string address = yaml::spell(message.who + '.' + message.name);
  if (message.arguments.empty()) return fmt::format("  - {}: {}\n", step, address);
  std::vector<std::string> entries;
  entries.reserve(message.arguments.size());
  for (const auto& [name, text, type] : message.arguments) {
    entries.push_back(yaml::spell(name) + ": " + scenario_value(*fact_value(text, type)));
  }
  return fmt::format("  - {}: {{{}: {{{}}}}}\n", step, address, fmt::join(entries, ", "));
}

std::string scenario_steps(const Finish& finish) {
  return fmt::format("  - finish: {{{}: {}}}\n", yaml::spell(finish.who),
                     finish.outcome == Outcome::done ? "done" : "failed");
}

std::string scenario_steps(const Put& put) {
  return fmt::format("  - move: {{{}: {}}}\n", yaml::spell(put.id),
                     put.to ? scenario_value(*put.to) : "none");
}

std::string scenario_steps(const PlaceObject& place) {
  return fmt::format("  - place: {{{}: {{object: {}, at: {}}}}}\n", yaml::spell(place.id),
                     yaml::spell(place.object), scenario_value(place.at));
}

std::string scenario_steps(const RemoveObject& removal) {
  return fmt::format("  - remove: {}\n", yaml::spell(removal.id));
}

std::string scenario_steps(const Emote& emote) {
  return fmt::format("  - emote: {}\n", yaml::spell(emote.who + '.' + emote.emote));
}

std::string scenario_steps(const Look& look) {
  const std::string who = yaml::spell(look.who);
  if (look.withdraws) return fmt::format("  - unlook: {{{}: {}}}\n", who, yaml::spell(look.at));
  return fmt::format("  - look: {{{}: {{at: {}, priority: {}}}}}\n", who, yaml::spell(look.at),
                     Look::priority);
}

std::string scenario_steps(const Facing& facing) {
  return fmt::format("  - facing: {{{}: {}}}\n", yaml::spell(facing.who), facing.yaw);
}

/// `show` spells a relationship as `trust(player)`, and never quotes the target.
std::string expected_key(std::string_view shown) {
  const std::size_t open = shown.find('(');
  if (open == std::string_view::npos) return yaml::spell(shown);
  return yaml::spell(
      scenario_axis(shown.substr(0, open), shown.substr(open + 1, shown.size() - open - 2)));
}

std::string expected_scalar(const playtest::Value& value) {
  // An expectation matches to six significant digits.
  if (value.kind == playtest::Value::Kind::number) return fmt::format("{:.6g}", value.number);
  return value.kind == playtest::Value::Kind::null ? "null" : yaml::spell(value.text);
}

/// In braces, on as many lines as it takes.
std::string expected_map(const playtest::Value& shown, std::string_view name) {
  const playtest::Value& map = *shown.find(name);
  if (map.keys.empty()) return {};
  std::string text;
  std::string line = fmt::format("        {}: {{", name);
  const std::size_t indent = line.size();
  for (std::size_t i = 0; i < map.keys.size(); ++i) {
    const std::string entry = expected_key(map.keys[i]) + ": " + expected_scalar(map.items[i]);
    if (i > 0 && line.size() + entry.size() + 3 > scenario_line_width) {
      text += std::exchange(line, std::string(indent, ' ')) + ",\n";
    } else if (i > 0) {
      line += ", ";
    }
    line += entry;
  }
  return text + line + "}\n";
}

/// A script and an action are expected even if there is none.
std::string expected_doings(const playtest::Value& shown) {
  std::string text;
  for (const std::string_view key : {"script", "action", "goal", "object", "emote", "gaze"}) {
    const playtest::Value* name = shown.find(key);
    if (name == nullptr || (name->text.empty() && key != "script" && key != "action")) continue;
    text += fmt::format("        {}: {}\n", key, expected_scalar(*name));
  }
  return text + expected_map(shown, "states");
}

/// Nothing for a prompt whose parts join into text that is not in NFC, which YAML cannot expect.
std::string expected_prompt(std::string_view prompt) {
  return compiler::is_nfc(prompt) ? fmt::format("        prompt: {}\n", yaml::spell(prompt)) : "";
}

std::string expect_step(const Playground& playground, std::string_view who, std::string_view parts,
                        std::string_view language = {}) {
  if (parts.empty()) return {};
  std::string text = fmt::format("  - expect:\n      {}:\n{}", yaml::spell(who), parts);
  if (!language.empty()) text += fmt::format("    language: {}\n", yaml::spell(language));
  if (playground.target() != playtest::View().toward) {
    text += fmt::format("    toward: {}\n", yaml::spell(playground.target()));
  }
  return text;
}

std::string expect_member(const Playground& playground, const playtest::Stage& stage,
                          const std::string& who) {
  const auto shown = playtest::show(stage, who, {.toward = playground.target()});
  if (!shown) return {};
  const std::string& own_prompt = shown->find("prompt")->text;
  const std::string doings = playground.is_lively() ? expected_doings(*shown) : "";
  std::string text = expect_step(playground, who,
                                 doings + expected_map(*shown, "values") +
                                     expected_map(*shown, "bands") + expected_prompt(own_prompt));
  if (who != playground.shown().id) return text;
  for (const Prompt& prompt : prompts_of(stage.world(), stage.handle(who), playground.target())) {
    if (prompt.text == own_prompt) continue;
    text += expect_step(playground, who, expected_prompt(prompt.text), prompt.language);
  }
  return text;
}

}  // namespace

std::string scenario_text(const Playground& playground, std::string_view catalog_path) {
  const Recording tidy = tidied(playground.played(), playground.catalog());
  // The playground's own stage may hold what an earlier catalog made of the moves.
  const auto stage = open_stage(playground.catalog(), tidy, ignore_record);
  std::string text = fmt::format("catalog: {}\ncast:\n", yaml::spell(catalog_path));
  for (const CastMember& member : tidy.cast) {
    text += fmt::format("  {}: {}\n", yaml::spell(member.id), scenario_member(member));
  }
  text += "steps:\n";
  for (const Move& move : tidy.moves) {
    (void)perform(*stage, move);
    text += std::visit([](const auto& each) { return scenario_steps(each); }, move);
  }
  if (!tidy.moves.empty()) text += '\n';
  for (const CastMember& member : tidy.cast) text += expect_member(playground, *stage, member.id);
  return text;
}

}  // namespace mien::editor
