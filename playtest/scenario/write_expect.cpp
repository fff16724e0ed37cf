#include "playtest/scenario/write_expect.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <utility>

#include "compiler/text/characters.hpp"
#include "playtest/calls/reading.hpp"

namespace mien::playtest {

namespace yaml = compiler::yaml;

namespace {

constexpr std::size_t scenario_line_width = 100;

/// `show` spells a relationship as `trust(player)`, and never quotes the target.
std::string expected_key(std::string_view shown) {
  const std::size_t open = shown.find('(');
  if (open == std::string_view::npos) return yaml::spell(shown);
  return write_address(
      {{}, shown.substr(0, open), shown.substr(open + 1, shown.size() - open - 2)});
}

std::string expected_scalar(const Json& value) {
  if (value.is_number()) {
    // An expectation matches a whole number exactly, and any other to six significant digits.
    const auto number = value.get<double>();
    return number == std::floor(number) ? fmt::format("{}", number) : fmt::format("{:.6g}", number);
  }
  return value.is_null() ? "null" : yaml::spell(value.get<std::string>());
}

/// In braces, on as many lines as it takes.
std::string expected_map(const Json& shown, const char* name) {
  const Json map = shown.value(name, Json());
  if (map.empty()) return {};
  std::string text;
  std::string line = fmt::format("        {}: {{", name);
  const std::size_t indent = line.size();
  for (auto item = map.begin(); item != map.end(); ++item) {
    const std::string entry = expected_key(item.key()) + ": " + expected_scalar(*item);
    if (item != map.begin() && line.size() + entry.size() + 3 > scenario_line_width) {
      text += std::exchange(line, std::string(indent, ' ')) + ",\n";
    } else if (item != map.begin()) {
      line += ", ";
    }
    line += entry;
  }
  return text + line + "}\n";
}

/// A script and an action are expected even if there is none.
std::string expected_doings(const Json& shown) {
  std::string text;
  for (const std::string key : {"script", "action", "goal", "object", "emote", "gaze"}) {
    const auto name = shown.find(key);
    if (name == shown.end() || (!name->is_string() && key != "script" && key != "action")) continue;
    text += fmt::format("        {}: {}\n", key, expected_scalar(*name));
  }
  return text + expected_map(shown, "states");
}

/// Nothing for a prompt that is not in NFC, since a scenario's texts are read in NFC.
std::string expected_prompt(std::string_view prompt) {
  return compiler::is_nfc(prompt) ? fmt::format("        prompt: {}\n", yaml::spell(prompt)) : "";
}

std::string write_expect_step(std::string_view who, std::string_view parts, const View& view) {
  if (parts.empty()) return {};
  parts.remove_suffix(1);
  std::string text = fmt::format("  - expect:\n      {}:\n{}", yaml::spell(who), parts);
  if (!view.language.empty())
    text += write_modifier(view_language_field, yaml::spell(view.language));
  if (view.toward != View().toward)
    text += write_modifier(view_toward_field, yaml::spell(view.toward));
  return text + '\n';
}

}  // namespace

std::string write_expect(const Stage& stage, const std::string& who, const std::string& toward,
                         bool all_languages) {
  View view{.toward = toward};
  const Result<Json> shown = show(stage, who, view);
  if (!shown) return {};
  const auto own_prompt = (*shown)["prompt"].get<std::string>();
  const std::string doings = stage.catalog().has_behavior() ? expected_doings(*shown) : "";
  std::string text = write_expect_step(
      who,
      doings + expected_map(*shown, shown_values) + expected_map(*shown, shown_bands) +
          expected_map(*shown, shown_thoughts) + expected_prompt(own_prompt),
      view);
  const Catalog& catalog = stage.world().catalog();
  for (std::uint32_t i = 0; all_languages && i < catalog.language_count(); ++i) {
    view.language = catalog.language(i);
    const std::string prompt = show(stage, who, view).value_or(*shown)["prompt"].get<std::string>();
    if (prompt != own_prompt) text += write_expect_step(who, expected_prompt(prompt), view);
  }
  return text;
}

}  // namespace mien::playtest
