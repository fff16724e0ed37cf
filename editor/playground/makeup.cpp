#include "editor/playground/makeup.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace mien::editor {
namespace {

/// The two largest units, rounded up to a second: `1 d 2 h`.
std::string short_length(Time length) {
  struct Unit {
    std::int64_t seconds;
    const char* name;
  };
  constexpr auto units =
      std::array{Unit{86'400, "d"}, Unit{3600, "h"}, Unit{60, "min"}, Unit{1, "s"}};
  const std::int64_t seconds = std::chrono::ceil<std::chrono::seconds>(length).count();
  std::size_t at = 0;
  while (at + 1 < units.size() && seconds < units[at].seconds) ++at;
  std::string text = fmt::format("{} {}", seconds / units[at].seconds, units[at].name);
  if (at + 1 == units.size()) return text;
  const std::int64_t more = seconds % units[at].seconds / units[at + 1].seconds;
  return more == 0 ? text : fmt::format("{} {} {}", text, more, units[at + 1].name);
}

std::vector<ThoughtAmount> amounts_of(const playtest::Stage& stage, const std::string& who,
                                      const Thought& thought) {
  const auto list = [&](std::span<ThoughtAmount> into) {
    return list_thought_amounts(stage.world(), stage.handle(who), thought.name, thought.about,
                                into);
  };
  std::vector<ThoughtAmount> amounts(list({}).value_or(0));
  (void)list(amounts);
  return amounts;
}

/// Finer than spell_value(), so that parts add up.
std::string spell_part(double value) {
  return fmt::format("{:.4g}", value + 0.0);
}

std::string spell_change(double amount) {
  return (amount > 0 ? "+" : "") + spell_part(amount);
}

}  // namespace

int decimals_of(const AxisInfo& axis) {
  // Ends are halved, so that no width overflows.
  const double half_range = axis.max / 2 - axis.min / 2;
  return half_range > 0 ? -static_cast<int>(std::floor(std::log10(half_range / 50) + 1e-9)) : 0;
}

std::string spell_value(const AxisInfo& axis, double value) {
  const int decimals = decimals_of(axis);
  const bool fits = std::abs(value) < 1e5 && decimals <= 4;
  return fits ? fmt::format("{:.{}f}", value, std::max(decimals, 0)) : fmt::format("{:.2g}", value);
}

std::vector<Thought> thoughts_of(const playtest::Stage& stage, const std::string& who) {
  std::vector<Thought> thoughts(list_thoughts(stage.world(), stage.handle(who), {}).value_or(0));
  (void)list_thoughts(stage.world(), stage.handle(who), thoughts);
  return thoughts;
}

std::string thought_line(const Thought& thought, std::string_view known) {
  std::string line(thought.name);
  if (!thought.about.empty() && thought.about != known) line += fmt::format(" ({})", thought.about);
  if (thought.copies == 2) line += " twice";
  if (thought.copies > 2) line += fmt::format(" {} times", thought.copies);
  if (thought.left) return fmt::format("{}, {} left", line, short_length(*thought.left));
  return line + (thought.held ? ", while its condition holds" : ", until it is forgotten");
}

std::string thought_details(const playtest::Stage& stage, const std::string& who,
                            const Thought& thought) {
  const auto describe_into = [&](std::span<char> buffer) {
    DescribeOptions options;
    if (!thought.about.empty()) options.toward = thought.about;
    return describe_thought(stage.world(), stage.handle(who), thought.name, buffer, options);
  };
  std::string buffer(describe_into({}).size, '\0');
  const std::string_view text = describe_into(buffer).text;
  std::vector<std::string> effects;
  for (const ThoughtAmount& amount : amounts_of(stage, who, thought)) {
    std::string value(stage.world().catalog().axis(amount.axis).name);
    if (!amount.toward.empty() && amount.toward != thought.about)
      value += fmt::format(" ({})", amount.toward);
    if (amount.adds != 0) effects.push_back(value + " " + spell_change(amount.adds));
    if (amount.pulls != 0) effects.push_back("pulls " + value + " " + spell_change(amount.pulls));
  }
  return fmt::format("{}{}{}", text, text.empty() || effects.empty() ? "" : "; ",
                     fmt::join(effects, ", "));
}

double added_by_thoughts(const playtest::Stage& stage, const std::string& who, AxisId axis,
                         std::string_view toward) {
  double sum = 0;
  for (const Thought& thought : thoughts_of(stage, who)) {
    for (const ThoughtAmount& amount : amounts_of(stage, who, thought)) {
      if (amount.axis == axis && amount.toward == toward) sum += amount.adds;
    }
  }
  return sum;
}

std::string makeup_of(const Playground& playground, const std::string& who, AxisId axis,
                      std::string_view toward) {
  const playtest::Stage& stage = playground.stage();
  const Catalog& catalog = stage.world().catalog();
  const AxisInfo info = catalog.axis(axis);
  const Reading reading = playground.read(who, axis, toward);
  const double own = own_value_of(stage.world(), stage.handle(who), axis, toward).value_or(0);
  std::string adds;
  std::string pulls;
  double rest = reading.baseline;
  for (const Thought& thought : thoughts_of(stage, who)) {
    for (const ThoughtAmount& amount : amounts_of(stage, who, thought)) {
      if (amount.axis != axis || amount.toward != toward) continue;
      const std::string line = thought_line(thought, toward);
      if (amount.adds != 0) adds += fmt::format("\n    {}  {}", spell_change(amount.adds), line);
      if (amount.pulls != 0) pulls += fmt::format("\n    {}  {}", spell_change(amount.pulls), line);
      rest += amount.pulls;
    }
  }

  const std::string_view band = catalog.band(reading.band).name;
  std::string text =
      fmt::format("{}'s {}{}{}: {:.6g}, {}", who, info.name, toward.empty() ? "" : " toward ",
                  toward, reading.value, band.empty() ? "in no band" : band);
  if (!adds.empty()) text += fmt::format("{}\n    {}  its own value", adds, spell_part(own));
  const double sum = own + added_by_thoughts(stage, who, axis, toward);
  if (sum < info.min || sum > info.max) text += "\nThe sum is past the end of the range.";
  if (pulls.empty()) return fmt::format("{}\nThe baseline is {:.6g}.", text, reading.baseline);
  return fmt::format("{}\nIts own value drifts toward {}:{}\n    {}  the baseline", text,
                     spell_part(std::clamp(rest, info.min, info.max)), pulls,
                     spell_part(reading.baseline));
}

}  // namespace mien::editor
