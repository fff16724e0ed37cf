#include "runtime/verbs/numbers.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "runtime/json/reader.hpp"

namespace mien::detail {
namespace {

/// The double nearest to `digits` × 10^`exponent`, which multiplying would miss. 0 if there is
/// none.
double decimal_number(std::int64_t digits, std::int64_t exponent) {
  std::array<char, 32> room{};
  return Json(Writer(room).integer(digits).raw("e").integer(exponent).result().text)
      .number()
      .value_or(0);
}

/// 1 or 5, times a power of ten.
struct RoundStep {
  std::int64_t digit = 1;
  std::int64_t exponent = 0;

  [[nodiscard]] double times(std::int64_t count) const {
    return decimal_number(count * digit, exponent);
  }
};

RoundStep finest_step(double width, std::uint32_t steps) {
  const auto power_of_two =
      static_cast<std::int64_t>(std::bit_cast<std::uint64_t>(width) >> 52U) - 1023;
  // It starts too fine: log10(2) is 0.301.
  RoundStep step{.exponent = power_of_two * 301 / 1000 - 4};
  while (step.times(1) * steps < width) {
    step = step.digit == 1 ? RoundStep{5, step.exponent} : RoundStep{1, step.exponent + 1};
  }
  return step;
}

/// Lists the ends, and between them the multiples of a step unless `steps` is 0.
std::size_t write_listed_numbers(double min, double max, std::uint32_t steps, Writer& out) {
  out.raw(R"({"type":"number","enum":[)").number(min);
  std::size_t count = 1;
  if (min < max && steps > 0) {
    const RoundStep step = finest_step(max - min, steps);
    const auto first = static_cast<std::int64_t>(min / step.times(1));
    double last = min;
    for (std::int64_t multiple = first; multiple <= first + steps; ++multiple) {
      const double value = step.times(multiple);
      if (value <= last || value >= max) continue;
      out.next().number(last = value);
      ++count;
    }
  }
  if (min < max) out.next().number(max);
  out.raw("]}");
  return min < max ? count + 1 : count;
}

void write_whole_numbers(double min, double max, Writer& out) {
  out.raw(R"({"type":"integer")").key("minimum").integer(static_cast<std::int64_t>(min));
  out.key("maximum").integer(static_cast<std::int64_t>(max)).raw("}");
}

}  // namespace

std::size_t write_number_schema(const Parameter& parameter, std::uint32_t steps, Writer& out) {
  const bool has_range = parameter.has_range();
  const double first = has_range ? whole_number_inside(parameter.min, true) : -largest_integer;
  const double last = has_range ? whole_number_inside(parameter.max, false) : largest_integer;
  if (parameter.type == blob::Type::integer) {
    write_whole_numbers(first, last, out);
    return 0;
  }
  if (!has_range || steps == 0) {
    out.raw(R"({"type":"number")");
    if (has_range) out.key("minimum").number(parameter.min).key("maximum").number(parameter.max);
    out.raw("}");
    return 0;
  }
  if ((last - first) * 2 <= steps) {
    return write_listed_numbers(parameter.min, parameter.max, steps, out);
  }
  if (first == parameter.min && last == parameter.max) {
    write_whole_numbers(first, last, out);
    return 0;
  }
  write_whole_numbers(first, last, out.raw(R"({"anyOf":[)"));
  const std::size_t count = write_listed_numbers(parameter.min, parameter.max, 0, out.next());
  out.raw("]}");
  return count;
}

}  // namespace mien::detail
