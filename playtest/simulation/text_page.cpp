#include <fmt/format.h>

#include <algorithm>

#include "compiler/diagnostics/render.hpp"
#include "playtest/calls/syntax.hpp"
#include "playtest/simulation/pages.hpp"

namespace mien::playtest::simulation {
namespace {

constexpr std::size_t page_width = 100;
constexpr std::size_t label_width = 14;
constexpr std::size_t most_in_a_row = 40;
constexpr std::size_t most_counts_told = 8;
constexpr std::size_t most_failures_told = 5;

std::string and_more(std::uint64_t more) {
  return more > 0 ? fmt::format("  and {} more\n", more) : "";
}

/// A label, and items with commas that wrap under each other.
std::string labelled_row(std::string_view label, std::vector<std::string> items) {
  if (items.empty()) return {};
  if (const std::size_t count = items.size(); count > most_in_a_row + 1) {
    items.resize(most_in_a_row);
    items.push_back(fmt::format("and {} more", count - most_in_a_row));
  }
  const compiler::TerminalText name = compiler::measure_for_terminal(label);
  std::size_t column = std::max(label_width, name.columns + 3);
  std::string text = "  " + name.text + std::string(column - name.columns - 2, ' ');
  for (const std::string& item : items) {
    const compiler::TerminalText word = compiler::measure_for_terminal(item);
    if (&item != &items.front()) {
      const bool wraps = column + word.columns + 3 > page_width;
      text += wraps ? ",\n" + std::string(label_width, ' ') : ", ";
      column = wraps ? label_width : column + 2;
    }
    text += word.text;
    column += word.columns;
  }
  return text + '\n';
}

std::vector<std::string> spell_shares(const auto& parts, std::string_view nameless) {
  std::vector<std::string> items;
  items.reserve(parts.size());
  for (const auto& part : parts) {
    items.push_back(fmt::format("{} {}", part.name.empty() ? nameless : std::string_view(part.name),
                                spell_share(part.share)));
  }
  return items;
}

std::string character_text(const CharacterReport& character) {
  std::string text = fmt::format(
      "\n{} ({})\n", character.name.empty() ? "no character" : compiler::printable(character.name),
      character.members);
  for (const AxisReport& axis : character.axes) {
    std::vector<std::string> items = spell_shares(axis.bands, "no band");
    if (items.empty() && !axis.plot.empty()) {
      double sum = 0;
      for (const PlotPoint& point : axis.plot) sum += point.mean;
      items.push_back(fmt::format("about {:.3g}", sum / static_cast<double>(axis.plot.size())));
    }
    text += labelled_row(axis.name, items);
  }
  return text + labelled_row("scripts", spell_shares(character.scripts, "no script"));
}

std::string counts_text(std::string_view heading, const std::vector<Count>& counts) {
  if (counts.empty()) return fmt::format("{}: none\n", heading);
  std::string text = fmt::format("{}\n", heading);
  const std::size_t told = std::min(counts.size(), most_counts_told);
  for (const Count& count : std::span(counts).first(told)) {
    text += fmt::format("  {:>7}  {}{}{}\n", count.times, compiler::printable(count.name),
                        count.detail.empty() ? "" : ": ", compiler::printable(count.detail));
  }
  return text + and_more(counts.size() - told);
}

std::string failures_text(const Report& report) {
  if (report.failures.empty()) return {};
  std::string text = "\nFailures\n";
  const std::size_t told = std::min(report.failures.size(), most_failures_told);
  for (const Failure& failure : std::span(report.failures).first(told)) {
    text += fmt::format("  seed {}, {}:{}: {}\n    {}\n", failure.seed,
                        compiler::printable(failure.location.file), failure.location.line,
                        compiler::printable(failure.check), compiler::printable(failure.found));
  }
  return text + and_more(report.failure_count - told);
}

}  // namespace

std::string spell_share(double share) {
  if (share <= 0 || share >= 1) return share <= 0 ? "0%" : "100%";
  if (share < 0.0005 || share >= 0.9995) return share < 0.5 ? "<0.1%" : ">99.9%";
  return fmt::format("{:.1f}%", share * 100);
}

std::string spell_extent(const Report& report) {
  std::size_t cast = 0;
  for (const CharacterReport& character : report.characters) cast += character.members;
  return fmt::format("{} seed{} of {}, with a cast of {}", report.seeds,
                     report.seeds == 1 ? "" : "s", write_duration(report.length), cast);
}

std::string spell_verdict(const Report& report) {
  if (report.failures.empty()) return "No check failed.";
  return fmt::format("{} of {} seed{} failed. The first is seed {}.", report.failed_seeds,
                     report.seeds, report.seeds == 1 ? "" : "s", report.failures.front().seed);
}

std::string text_page(const Report& report) {
  std::string text = spell_extent(report) + '\n';
  for (const CharacterReport& character : report.characters) text += character_text(character);

  std::string unreached;
  for (const auto& [label, list] : unreached_lists)
    unreached += labelled_row(label, report.unreached.*list);
  text +=
      unreached.empty() ? "\nEverything was reached.\n\n" : "\nNever reached\n" + unreached + '\n';
  for (const auto& [heading, list] : counted_lists) text += counts_text(heading, report.*list);

  std::vector<std::string> peaks;
  peaks.reserve(report.capacities.size());
  for (const CapacityPeak& one : report.capacities)
    peaks.push_back(fmt::format("{} {}", one.name, one.peak));
  return text + "\nCapacities\n" + labelled_row("most used", peaks) + failures_text(report) + '\n' +
         spell_verdict(report) + '\n';
}

}  // namespace mien::playtest::simulation
