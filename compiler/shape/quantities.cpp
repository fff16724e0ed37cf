// The scalars that are made of digits: numbers, rates and times.

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <utility>

#include "compiler/shape/scalars.hpp"
#include "compiler/text/characters.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/json/decimal.hpp"

namespace mien::compiler {
namespace {

constexpr std::int64_t us_per_second = 1'000'000;
constexpr std::int64_t us_per_minute = 60 * us_per_second;
constexpr std::int64_t us_per_hour = 60 * us_per_minute;
constexpr std::int64_t us_per_day = 24 * us_per_hour;

std::string_view take_while(std::string_view& text, std::string_view bytes) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(bytes));
  text.remove_prefix(taken.size());
  return taken;
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

/// True for a minus.
bool take_sign(std::string_view& text) {
  return !take_prefix(text, "+") && take_prefix(text, "-");
}

std::string_view without_spaces(std::string_view text) {
  take_while(text, " \t");
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

bool take_real_suffix(std::string_view& text) {
  constexpr std::string_view suffix = " real";
  if (!text.ends_with(suffix)) return false;
  text = without_spaces(text.substr(0, text.size() - suffix.size()));
  return true;
}

/// An unsigned number as written: 0.`digits` × 10^`point`, with no zero at either end of `digits`.
struct Decimal {
  std::string digits;
  std::int64_t point = 0;
};

std::optional<Decimal> take_decimal(std::string_view& text) {
  Decimal decimal{.digits = std::string(take_while(text, ascii_digits))};
  decimal.point = std::ssize(decimal.digits);
  if (take_prefix(text, ".")) decimal.digits += take_while(text, ascii_digits);
  if (decimal.digits.empty()) return std::nullopt;

  std::string_view rest = text;
  if (take_prefix(rest, "e") || take_prefix(rest, "E")) {
    const bool negative = take_sign(rest);
    if (!starts_with_digit(rest)) return std::nullopt;
    std::int32_t exponent = std::numeric_limits<std::int32_t>::max();  // stays, on overflow
    const std::string_view digits = take_while(rest, ascii_digits);
    std::from_chars(digits.data(), digits.data() + digits.size(), exponent);
    decimal.point += negative ? -exponent : exponent;
    text = rest;
  }
  const std::size_t zeros = std::min(decimal.digits.find_first_not_of('0'), decimal.digits.size());
  decimal.digits.erase(0, zeros).erase(decimal.digits.find_last_not_of('0') + 1);
  decimal.point = decimal.digits.empty() ? 0 : decimal.point - static_cast<std::int64_t>(zeros);
  return decimal;
}

/// `decimal` × `unit`, exactly.
Parsed<std::int64_t> scale_exactly(const Decimal& decimal, std::int64_t unit,
                                   std::string_view too_large, std::string_view too_fine) {
  const auto digit = [&](std::int64_t place) -> std::int64_t {
    const bool written = place >= 0 && place < std::ssize(decimal.digits);
    return written ? decimal.digits[static_cast<std::size_t>(place)] - '0' : 0;
  };
  // Both loops end within a few dozen digits: the first runs out of factors of ten, and the second
  // out of room.
  std::int64_t fraction = 0;
  for (std::int64_t place = std::ssize(decimal.digits) - 1; place >= decimal.point; --place) {
    fraction += digit(place) * unit;
    if (fraction % 10 != 0) return {.fault = ScalarFault{.cause = std::string(too_fine)}};
    fraction /= 10;
  }
  const std::int64_t most = (std::numeric_limits<std::int64_t>::max() - fraction) / unit;
  std::int64_t whole = 0;
  for (std::int64_t place = 0; place < decimal.point; ++place) {
    if (whole > (most - digit(place)) / 10) {
      return {.fault = ScalarFault{.cause = std::string(too_large)}};
    }
    whole = whole * 10 + digit(place);
  }
  return {.value = whole * unit + fraction};
}

/// Apple's library has no std::from_chars for doubles.
std::optional<double> unsigned_number(std::string_view text) {
  if (!starts_with_digit(text)) {
    const std::string word = ascii_lower(text);
    if (word == "inf" || word == ".inf" || word == "infinity" || word == "∞") {
      return std::numeric_limits<double>::infinity();
    }
    if (word == "nan" || word == ".nan") return std::numeric_limits<double>::quiet_NaN();
  }
  const std::optional<Decimal> decimal = take_decimal(text);
  if (!decimal || !text.empty()) return std::nullopt;
  if (decimal->digits.empty()) return 0;
  return detail::read_decimal(fmt::format("0.{}e{}", decimal->digits, decimal->point));
}

Parsed<double> strict_number(std::string_view text) {
  const bool negative = take_sign(text);
  const std::optional<double> size = unsigned_number(text);
  if (!size) return {.fault = ScalarFault{}};
  const double value = negative && *size != 0 ? -*size : *size;
  if (detail::is_finite(value)) return {.value = value};
  return {value, ScalarFault{.code = Code::not_finite,
                             .cause = "is not finite",
                             .advice = "write an ordinary number, between -1e308 and 1e308"}};
}

Parsed<std::int64_t> strict_integer(std::string_view text) {
  if (const Parsed<double> number = strict_number(text); !number) return {.fault = number.fault};
  const bool negative = take_sign(text);
  Parsed<std::int64_t> whole = scale_exactly(take_decimal(text).value_or(Decimal{}), 1,
                                             "is too large", "is not a whole number");
  if (negative) whole.value = -whole.value;
  return whole;
}

Parsed<Rate> strict_rate(std::string_view text) {
  const bool real = take_real_suffix(text);
  const std::size_t slash = text.find('/');
  const Parsed<double> amount = strict_number(without_spaces(text.substr(0, slash)));
  if (!amount && amount.fault->code == Code::bad_value) {
    return {.fault = ScalarFault{.advice = "write it like `4`, `4/h`, `0.5/m` or `30/d`"}};
  }
  std::string_view unit =
      slash == std::string_view::npos ? "h" : without_spaces(text.substr(slash + 1));
  const std::string_view written_count = take_while(unit, ascii_digits);
  const double count = written_count.empty() ? 1 : strict_number(written_count).value;
  if (count < 1 || count > 1e9) return {.fault = ScalarFault{.advice = "write it like `5/12h`"}};
  Parsed<Rate> rate{{amount.value / count, real, amount.value}, amount.fault};
  if (unit == "d") {
    rate.value.per_hour /= 24;
    rate.value.seconds = 86'400;
  } else if (unit == "m") {
    rate.value.per_hour *= 60;
    rate.value.seconds = 60;
  } else if (unit == "s") {
    rate.value.per_hour *= 3600;
    rate.value.seconds = 1;
  } else if (unit != "h") {
    return {.fault = ScalarFault{.cause = "has an unknown unit",
                                 .advice = "end it with `/d`, `/h`, `/m` or `/s`"}};
  }
  rate.value.seconds *= count;
  if (rate && !detail::is_finite(rate.value.per_hour)) {
    rate.fault = {.code = Code::not_finite, .cause = "is infinite when counted per hour"};
  }
  return rate;
}

std::int64_t microseconds_in(std::string_view unit) {
  if (unit == "d") return us_per_day;
  if (unit == "h") return us_per_hour;
  if (unit == "m") return us_per_minute;
  if (unit == "s") return us_per_second;
  return unit == "ms" ? us_per_second / 1000 : 0;
}

/// Why the text is not finite, if that is what is wrong with it: `.inf`, `1e999s`.
std::optional<ScalarFault> infinite_time(std::string_view text) {
  const auto number = strict_number(text.substr(0, text.find_last_not_of("dhms ") + 1));
  return !number && number.fault->code == Code::not_finite ? number.fault : std::nullopt;
}

Parsed<Duration> strict_duration(std::string_view text) {
  constexpr std::string_view too_long = "is more than 292,000 years";
  const auto refuse = [](std::string_view cause) {
    return Parsed<Duration>{
        .fault = ScalarFault{.cause = std::string(cause),
                             .advice = "write it like `1h30m`, with `d`, `h`, `m`, `s` or `ms`"}};
  };
  const bool real = take_real_suffix(text);
  if (auto fault = infinite_time(text)) return {endless_duration, std::move(fault)};
  if (strict_number(text)) return refuse("is a bare number with no unit");

  const bool negative = take_sign(text);
  std::int64_t total = 0;
  do {
    const std::optional<Decimal> amount = take_decimal(text);
    if (!amount || text.starts_with(':')) return refuse("");
    if (text.empty()) return refuse("ends in a number with no unit");
    take_while(text, " ");
    const std::int64_t unit = microseconds_in(take_while(text, "dhms"));
    take_while(text, " ");
    if (unit == 0 || !(text.empty() || starts_with_digit(text))) {
      return refuse("has an unknown unit");
    }
    const auto part = scale_exactly(*amount, unit, too_long, "is finer than a microsecond");
    if (!part && part.fault->cause != too_long) return {.fault = part.fault};
    if (!part || part.value > endless_duration.microseconds - total) {
      return {endless_duration, ScalarFault{.cause = std::string(too_long)}};
    }
    total += part.value;
  } while (!text.empty());
  return {.value = {negative ? -total : total, real}};
}

/// Parses strictly. Where that fails only for how a sign or a comma is written, the fault says so.
template <class T>
Parsed<T> parse_explaining(std::string_view text, Parsed<T> (*strict)(std::string_view)) {
  text = without_spaces(text);
  Parsed<T> parsed = strict(text);
  if (parsed || parsed.fault->code == Code::not_finite) return parsed;

  ScalarFault slip;
  std::string meant(text);
  for (const std::string_view dash : {"−", "–", "—", "－"}) {
    if (!text.starts_with(dash)) continue;
    meant.replace(0, dash.size(), "-");
    slip.cause = "starts with a typographic dash, not the keyboard's minus";
  }
  const std::size_t comma = meant.find(',');
  if (comma == std::string::npos) {
    if (!strict(meant)) return parsed;
    slip.correction = meant;
    return {.fault = slip};
  }

  std::string grouped = meant;
  std::erase(grouped, ',');
  meant[comma] = '.';
  std::string_view after = std::string_view(meant).substr(comma + 1);
  const bool may_group = take_while(after, ascii_digits).size() == 3 &&
                         meant.find_first_of("123456789") < comma && strict(grouped);
  if (may_group && strict(meant)) {
    slip.cause = "has a decimal comma, or a comma between thousands";
    slip.advice = fmt::format("write `{}` or `{}`", meant, grouped);
  } else if (may_group) {
    slip = {.cause = "has a comma between thousands", .correction = grouped};
  } else if (strict(meant)) {
    slip = {.cause = "has a decimal comma", .correction = meant};
  } else {
    return parsed;
  }
  return {.fault = slip};
}

/// Below `limit`, or else -1.
std::int64_t take_clock_field(std::string_view& text, std::size_t least_digits, int limit) {
  const std::string_view digits = take_while(text, ascii_digits);
  if (digits.size() < least_digits || digits.size() > 2) return -1;
  int value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return value < limit ? value : -1;
}

}  // namespace

Parsed<double> parse_number(std::string_view text) {
  return parse_explaining(text, strict_number);
}

Parsed<std::int64_t> parse_integer(std::string_view text) {
  return parse_explaining(text, strict_integer);
}

std::string format_number(double value) {
  return fmt::format("{}", value == 0 ? 0.0 : value);
}

Parsed<Rate> parse_rate(std::string_view text) {
  return parse_explaining(text, strict_rate);
}

Parsed<Duration> parse_duration(std::string_view text) {
  return parse_explaining(text, strict_duration);
}

Parsed<std::int64_t> parse_time_of_day(std::string_view text) {
  text = without_spaces(text);
  if (auto fault = infinite_time(text)) return {.fault = std::move(fault)};
  ScalarFault fault{.advice = "write it like `06:30`, from `00:00` to `24:00`"};
  if (strict_number(text)) fault.cause = "is a bare number";

  const std::int64_t hours = take_clock_field(text, 1, 25);
  const std::int64_t minutes = take_prefix(text, ":") ? take_clock_field(text, 2, 60) : -1;
  const std::int64_t seconds = take_prefix(text, ":") ? take_clock_field(text, 2, 60) : 0;
  const std::int64_t time = hours * us_per_hour + minutes * us_per_minute + seconds * us_per_second;
  if (std::min({hours, minutes, seconds}) < 0 || !text.empty() || time > us_per_day) {
    return {.fault = fault};
  }
  return {.value = time};
}

}  // namespace mien::compiler
