#include "runtime/verbs/numbers.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "runtime/json/decimal.hpp"

namespace mien::detail {
namespace {

/// A number that is not negative, in the fewest decimal digits that read back as it. Reading rounds
/// in order, so any decimal between two of these reads as a number between theirs.
class Decimal {
 public:
  explicit Decimal(double number) {
    char* const start = text_.data();
    char* const end = start + fixed_decimal(std::abs(number), text_).size();
    whole_size = static_cast<std::size_t>(std::find(start, end, '.') - start);
    size_ = static_cast<std::size_t>(std::remove(start, end, '.') - start);
  }

  [[nodiscard]] std::string_view digits() const { return {text_.data(), size_}; }
  [[nodiscard]] std::size_t decimals() const { return size_ - whole_size; }

  std::size_t whole_size = 0;

 private:
  FixedDecimalRoom text_{};
  std::size_t size_ = 0;
};

/// Writes the rule for numbers with one count of digits before the point, a digit at a time.
struct DigitRule {
  Writer& out;
  std::size_t whole_size;
  std::size_t decimals;

  /// The digits from `place` on. Those so far equal the lower bound's unless `low` is empty, and
  /// the upper bound's if there is a `high`. Both hold the digits that are left, and zeros follow.
  /// It recurses once for each digit of a bound.
  void write(std::size_t place, std::string_view low, std::optional<std::string_view> high) const {
    if (are_zeros(low)) low = {};
    if (low.empty() && !high) return write_any(place, "[0-9]");
    if (high && are_zeros(*high)) return write_any(place, "[0]");
    const char least = low.empty() ? '0' : low[0];
    const char most = high ? high->front() : '9';
    const bool is_optional = place >= whole_size && low.empty();
    out.raw(place == whole_size ? R"( ("." ()" : " (");
    if (least == most) {
      write_digits(least, most).write(place + 1, after_first(low), after_first(high));
    } else {
      write_digits(least, least).write(place + 1, after_first(low), std::nullopt);
      if (most - least > 1) {
        out.raw(" | ");
        write_digits(static_cast<char>(least + 1), static_cast<char>(most - 1))
            .write_any(place + 1, "[0-9]");
      }
      out.raw(" | ");
      write_digits(most, most).write(place + 1, {}, after_first(high));
    }
    out.raw(place == whole_size ? "))" : ")").raw(is_optional ? "?" : "");
  }

  void write_any(std::size_t place, std::string_view digit) const {
    if (place < whole_size) write_repeated(digit, whole_size - place, whole_size - place);
    if (place > whole_size) return write_repeated(digit, 0, whole_size + decimals - place);
    if (decimals == 0) return;
    out.raw(R"( (".")");
    write_repeated(digit, 1, decimals);
    out.raw(")?");
  }

  void write_repeated(std::string_view digit, std::size_t least, std::size_t most) const {
    if (most == 0) return;
    out.raw(" ").raw(digit).raw("{").integer(static_cast<std::int64_t>(least));
    out.raw(",").integer(static_cast<std::int64_t>(most)).raw("}");
  }

 private:
  static bool are_zeros(std::string_view digits) {
    return digits.find_first_not_of('0') == std::string_view::npos;
  }

  static std::string_view after_first(std::string_view digits) {
    if (!digits.empty()) digits.remove_prefix(1);
    return digits;
  }

  static std::optional<std::string_view> after_first(std::optional<std::string_view> digits) {
    return digits ? std::optional(after_first(*digits)) : std::nullopt;
  }

  [[nodiscard]] const DigitRule& write_digits(char first, char last) const {
    out.raw("[").raw({&first, 1});
    if (last != first) out.raw("-").raw({&last, 1});
    out.raw("]");
    return *this;
  }
};

/// The numbers from `least` to `most`, without their sign.
void write_magnitudes(double least, double most, bool has_fractions, Writer& out) {
  const Decimal low(least);
  const Decimal high(most);
  const std::size_t decimals =
      has_fractions ? std::max({std::size_t{2}, low.decimals(), high.decimals()}) + 2 : 0;
  const DigitRule shortest{out, low.whole_size, decimals};
  if (low.whole_size == high.whole_size) return shortest.write(0, low.digits(), high.digits());

  out.raw(" (");
  shortest.write(0, low.digits(), std::nullopt);
  if (high.whole_size - low.whole_size > 1) {
    out.raw(" | [1-9]");
    shortest.write_repeated("[0-9]", low.whole_size, high.whole_size - 2);
    shortest.write_any(low.whole_size, "[0-9]");
  }
  out.raw(" |");
  DigitRule{out, high.whole_size, decimals}.write(0, "1", high.digits());
  out.raw(")");
}

}  // namespace

void write_number_rule(const Parameter& parameter, Writer& out) {
  const bool has_fractions = parameter.type == blob::Type::number;
  if (!parameter.has_range()) {
    out.raw(has_fractions ? "number" : "integer");
    return;
  }
  out.raw("(");
  if (parameter.min < 0) {
    const double nearest_zero = std::min(parameter.max, has_fractions ? 0.0 : -1.0);
    write_magnitudes(nearest_zero, parameter.min, has_fractions, out.raw(R"("-")"));
  }
  if (parameter.max >= 0) {
    write_magnitudes(std::max(parameter.min, 0.0), parameter.max, has_fractions,
                     out.raw(parameter.min < 0 ? " |" : ""));
  }
  out.raw(")");
}

}  // namespace mien::detail
