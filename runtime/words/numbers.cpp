#include "runtime/words/numbers.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/json/decimal.hpp"

namespace mien::detail {
namespace {

constexpr double too_large_for_digits = 1e18;
constexpr std::size_t most_whole_digits = 18;
constexpr std::size_t most_decimals = 3;

struct Rounded {
  std::uint64_t whole = 0;
  std::uint64_t thousandths = 0;
};

/// Rounds the shortest decimal that reads back as `size`, and a half to even, as ICU does.
Rounded to_thousandths(double size) {
  if (size < 0.0001) return {};
  if (size >= 0x1p52) return {static_cast<std::uint64_t>(size)};
  FixedDecimalRoom room;
  const char* end = room.data() + fixed_decimal(size, room).size();
  const char* point = std::find<const char*>(room.data(), end, '.');
  std::uint64_t scaled = static_cast<std::uint64_t>(size);
  for (std::ptrdiff_t place = 1; place <= 3; ++place)
    scaled = scaled * 10 + (end - point > place ? static_cast<unsigned>(point[place] - '0') : 0);
  const std::string_view rest(end - point > 4 ? point + 4 : end, end);
  if (rest == "5" ? scaled % 2 == 1 : rest > "5") ++scaled;
  return {scaled / 1000, scaled % 1000};
}

}  // namespace

blob::Test category_of(double number, const blob::Words& table, const blob::Slice& rules) {
  const auto whole = static_cast<std::uint64_t>(std::min(std::abs(number), too_large_for_digits));
  bool holds = true;
  for (const blob::PluralRelation& relation : part(all(table.plural_relations()), rules)) {
    const std::uint64_t tested = relation.modulus() != 0 ? whole % relation.modulus() : whole;
    const bool is_within = std::ranges::any_of(
        part(all(table.plural_ranges()), relation.ranges()),
        [&](const blob::Slice& run) { return tested - run.first() < run.count(); });
    holds = holds && is_within != relation.is_negated();
    if (!relation.ends_clause()) continue;
    if (holds) return relation.category();
    holds = true;
  }
  return blob::Test::other;
}

void write_number(double number, const blob::Numbering& numbering, const Texts& texts,
                  Writer& out) {
  if (std::abs(number) >= too_large_for_digits) return (void)out.number(number);
  const std::string_view digits = texts[numbering.digits()];
  const auto write_digit = [&](std::uint64_t digit) {
    out.raw({digits.data() + digit * (digits.size() / 10), digits.size() / 10});
  };
  auto [whole, thousandths] = to_thousandths(std::abs(number));
  if (number < 0) out.raw(texts[numbering.before_negative()]);
  std::uint64_t unit = 1;
  unsigned left = 0;
  for (; unit <= whole / 10; ++left) unit *= 10;
  for (; unit > 0; unit /= 10, --left) {
    write_digit(whole / unit % 10);
    const unsigned last = numbering.last_group();
    if (last > 0 && left >= last && (left - last) % numbering.other_groups() == 0)
      out.raw(texts[numbering.group_mark()]);
  }
  if (thousandths > 0) out.raw(texts[numbering.decimal_mark()]);
  for (; thousandths > 0; thousandths = thousandths % 100 * 10) write_digit(thousandths / 100);
  if (number < 0) out.raw(texts[numbering.after_negative()]);
}

std::uint64_t longest_number(const blob::Numbering& numbering) {
  constexpr std::uint64_t longest_in_json = 24;
  const std::uint64_t in_digits =
      (most_whole_digits + most_decimals) * (numbering.digits().count() / 10) +
      most_whole_digits / numbering.other_groups() * numbering.group_mark().count() +
      numbering.decimal_mark().count() + numbering.before_negative().count() +
      numbering.after_negative().count();
  return std::max(in_digits, longest_in_json);
}

}  // namespace mien::detail
