#include "runtime/inspect/spelling.hpp"

#include <array>
#include <cmath>

#include "runtime/catalog/behavior_content.hpp"
#include "runtime/json/decimal.hpp"
#include "runtime/world/core.hpp"

namespace mien::detail {
namespace {

/// To six digits, or to the nearest whole number if that has more.
std::string_view rounded_digits(double number, DecimalRoom& room) {
  if (!(std::abs(number) >= 1e5 && std::abs(number) < 1e15)) return six_digit_decimal(number, room);
  // A sum of this size has no fraction, so adding rounds, and a half to even.
  constexpr double large = 0x1.8p52;
  return Writer(room).integer(static_cast<std::int64_t>(number + large - large)).result().text;
}

/// It has all its digits where fewer would make it look like a number that it is compared with.
void write_rounded(Writer& out, double number, ConditionCode term = {}) {
  DecimalRoom room{};
  const std::string_view size = rounded_digits(std::abs(number), room);
  const bool would_mislead = std::ranges::any_of(term, [&](const blob::Instruction& other) {
    DecimalRoom other_room{};
    return other.op() == blob::Op::constant && other.number() != std::abs(number) &&
           rounded_digits(other.number(), other_room) == size;
  });
  if (would_mislead) {
    out.number(number);
  } else {
    out.raw(number < 0 ? "-" : "").raw(size);
  }
}

void write_clock(Writer& out, std::int64_t microseconds) {
  const std::int64_t seconds = microseconds / 1'000'000;
  const auto two_digits = [&](std::int64_t part) -> Writer& {
    return out.integer(part / 10).integer(part % 10);
  };
  two_digits(seconds / 3600).raw(":");
  two_digits(seconds / 60 % 60);
  if (seconds % 60 == 0) return;
  out.raw(":");
  two_digits(seconds % 60);
}

void write_length(Writer& out, double microseconds) {
  if (microseconds >= 0x1p63) {
    out.raw("longer than any time");
    return;
  }
  struct Unit {
    std::array<char, 4> name;
    std::int32_t milliseconds;
  };
  static constexpr std::array<Unit, 5> units{
      {{{"d"}, 86'400'000}, {{"h"}, 3'600'000}, {{"m"}, 60'000}, {{"s"}, 1000}, {{"ms"}, 1}}};
  auto left = static_cast<std::int64_t>(microseconds) / 1000;
  if (left == 0) out.raw("0s");
  for (const auto& [unit, milliseconds] : units) {
    if (left >= milliseconds) out.integer(left / milliseconds).raw(unit.data());
    left %= milliseconds;
  }
}

void write_held_value(Writer& out, const Value& value, bool is_name, ConditionCode term) {
  switch (value.kind) {
    case Value::Kind::none:
      out.raw("none");
      break;
    case Value::Kind::boolean:
      out.raw(value.boolean ? "true" : "false");
      break;
    case Value::Kind::number:
      write_rounded(out, value.number, term);
      break;
    case Value::Kind::text:
      out.raw(is_name ? "" : "\"").raw(value.text).raw(is_name ? "" : "\"");
      break;
    case Value::Kind::point:
      write_rounded(out.raw("["), value.point.x);
      write_rounded(out.raw(", "), value.point.y);
      write_rounded(out.raw(", "), value.point.z);
      out.raw("]");
  }
}

/// `number` is what the load gives, which is known.
void write_known_value(Writer& out, const blob::Instruction& load, double number,
                       ConditionCode term, const World& world, const ConditionBindings& bindings) {
  const Catalog& catalog = world.catalog();
  const blob::Op op = load.op();
  if (op == blob::Op::clock) return write_clock(out, static_cast<std::int64_t>(number));
  if (op == blob::Op::since) return write_length(out, number);
  if (op == blob::Op::band) {
    out.raw(catalog.band({{load.index()}, static_cast<std::uint32_t>(number)}).name);
  } else if (op == blob::Op::state) {
    const blob::Behavior& tables = *behavior_in(catalog);
    const auto states = part(all(tables.states()), all(tables.machines())[load.index()].states());
    out.raw(texts_of(world)[states[static_cast<std::size_t>(number) - 1].name()]);
  } else if (op == blob::Op::has || op == blob::Op::is ||
             (op == blob::Op::thought && load.number() != 0)) {
    out.raw(number != 0 ? "true" : "false");
  } else if (op == blob::Op::fact || op == blob::Op::variable) {
    const bool is_name =
        op != blob::Op::fact || facts_in(catalog)[load.index()].typed().type() != blob::Type::text;
    write_held_value(out, value_named_by(load, world, bindings).value_or(Value()), is_name, term);
  } else {
    write_rounded(out, number, term);
  }
}

}  // namespace

void write_present_value(Writer& out, const blob::Instruction& load, ConditionCode term,
                         const World& world, const ConditionBindings& bindings) {
  // As it is read beside `none`, no target is 0 and not unknown.
  const bool is_target = load.op() == blob::Op::target || load.op() == blob::Op::held_target;
  const blob::Instruction read(is_target ? 1 : load.number(), load.index(), load.who(),
                               load.target(), load.op());
  const double number = result_of(read, {}, world, bindings);
  if (is_nan(number)) {
    out.raw("unknown");
  } else if (is_target) {
    out.raw(number != 0 ? target_named_by(load, world, bindings) : "none");
  } else {
    write_known_value(out, load, number, term, world, bindings);
  }
}

}  // namespace mien::detail
