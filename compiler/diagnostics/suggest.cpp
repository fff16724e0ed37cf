#include "compiler/diagnostics/suggest.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "compiler/text/characters.hpp"

namespace mien::compiler {
namespace {

/// In bytes. Nobody types a longer name, and comparing two takes quadratic time.
constexpr std::size_t longest_compared = 127;
constexpr std::size_t most_slips = 3;

void fold_case(std::string_view text, std::u32string& folded) {
  folded.clear();
  while (!text.empty()) {
    const auto character = static_cast<UChar32>(take_character(text));
    folded += static_cast<char32_t>(u_foldCase(character, U_FOLD_CASE_DEFAULT));
  }
}

/// Insertions, deletions, changes and swaps of neighbors. Past `limit` it is merely too many.
std::size_t count_slips(std::u32string_view a, std::u32string_view b, std::size_t limit) {
  if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) > limit) return limit + 1;
  std::array<std::array<std::size_t, longest_compared + 1>, 3> rows;
  std::iota(rows[0].data(), rows[0].data() + b.size() + 1, std::size_t{0});
  for (std::size_t i = 1; i <= a.size(); ++i) {
    auto& row = rows[i % 3];
    const auto& above = rows[(i + 2) % 3];
    const auto& two_above = rows[(i + 1) % 3];
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
    }
    if (*std::min_element(row.data(), row.data() + b.size() + 1) > limit) return limit + 1;
  }
  return rows[a.size() % 3][b.size()];
}

/// One slip in three characters; but any single character is one slip from any other.
std::size_t slips_allowed(std::size_t length) {
  return length < 2 ? 0 : std::clamp<std::size_t>(length / 3, 1, most_slips);
}

/// It comes with text that is pasted, and looks like a plain space or like nothing. Joiners are
/// left out, since some scripts spell with them.
bool hides_in_a_word(char32_t character) {
  constexpr std::u32string_view hidden = U"\u00A0\u00AD\u2009\u200B\u202F\u2060\u3000\uFEFF";
  return hidden.find(character) != std::u32string_view::npos;
}

}  // namespace

std::optional<std::string_view> nearest(std::string_view word,
                                        std::span<const std::string_view> known) {
  if (word.size() > longest_compared) return std::nullopt;
  std::u32string typed;
  std::u32string meant;
  fold_case(word, typed);
  std::optional<std::string_view> best;
  std::size_t fewest = most_slips + 1;
  for (const std::string_view name : known) {
    if (name.size() > longest_compared) continue;
    fold_case(name, meant);
    const std::size_t limit =
        std::min(slips_allowed(std::max(typed.size(), meant.size())), fewest - 1);
    const std::size_t slips = count_slips(typed, meant, limit);
    if (slips > limit) continue;
    if (slips == 0) return name;
    best = name;
    fewest = slips;
  }
  return best;
}

void report_unknown(Report& report, Code code, const Place& place, std::string message,
                    std::string_view word, std::span<const std::string_view> known) {
  const auto meant = report.may_search(known.size()) ? nearest(word, known) : std::nullopt;
  Report::Details details = report.add(code, place, std::move(message));
  if (meant) {
    details.fix(fmt::format("change it to {}", cite(*meant)), {{place.span, std::string(*meant)}});
  } else if (!known.empty()) {
    details.fix(advise_one_of(known));
  }
}

std::string advise_one_of(std::span<const std::string_view> known) {
  constexpr std::size_t most_listed = 12;
  const std::size_t listed = std::min(known.size(), most_listed);
  std::string advice = "use ";
  for (std::size_t i = 0; i < listed; ++i) {
    if (i > 0) advice += i + 1 == known.size() ? " or " : ", ";
    advice += cite(known[i]);
  }
  if (listed < known.size()) advice += fmt::format(" or one of {} more", known.size() - listed);
  return advice;
}

std::string cite(std::string_view text) {
  constexpr int most_characters = 60;
  std::string shown;
  for (int i = 0; i < most_characters && !text.empty(); ++i) {
    const std::string_view before = text;
    const char32_t character = take_character(text);
    if (hides_in_a_word(character)) {
      shown += fmt::format("<U+{:04X}>", static_cast<std::uint32_t>(character));
    } else {
      shown += before.substr(0, before.size() - text.size());
    }
  }
  return fmt::format("`{}{}`", shown, text.empty() ? "" : "...");
}

}  // namespace mien::compiler
