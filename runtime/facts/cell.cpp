#include "runtime/facts/cell.hpp"

#include <bit>
#include <cmath>
#include <limits>

#include "runtime/catalog/finite.hpp"

// What the words hold:
//   bool           when it was last true, or true_now or never_true
//   number         its bits
//   choice         its position, from 1
//   target, text   a name's index, from 1; for a default text, a slice with its count above bit 31
//   point          three numbers, of which the first is NaN for none

namespace mien::detail {
namespace {

constexpr std::uint64_t never_true = true_now + 1;

Names& names_of(const World& world) {
  return reinterpret_cast<Core*>(Access::memory(world))->names;
}

double number_in(std::uint64_t word) {
  return std::bit_cast<double>(word);
}

}  // namespace

std::uint32_t ordinal_of(const Catalog& catalog, const blob::Typed& typed,
                         std::string_view choice) {
  const Texts texts(catalog);
  const auto choices = choices_of(catalog, typed);
  for (std::uint32_t position = 0; position < choices.size(); ++position) {
    if (texts[choices[position]] == choice) return position + 1;
  }
  return 0;
}

Status check_value(const Catalog& catalog, const blob::Typed& typed, const Value& value) {
  const blob::Type type = typed.type();
  if (type == blob::Type::boolean) {
    return value.kind == Value::Kind::boolean ? Status::ok : Status::wrong_type;
  }
  if (type == blob::Type::number || type == blob::Type::integer) {
    if (value.kind != Value::Kind::number) return Status::wrong_type;
    if (!is_finite(value.number)) return Status::not_finite;
    const bool is_whole = value.number == std::floor(value.number);
    return is_whole || type == blob::Type::number ? Status::ok : Status::bad_value;
  }
  if (value.kind == Value::Kind::none) return Status::ok;
  if (type == blob::Type::point) {
    if (value.kind != Value::Kind::point) return Status::wrong_type;
    const auto [x, y, z] = value.point;
    return is_finite(x) && is_finite(y) && is_finite(z) ? Status::ok : Status::not_finite;
  }
  if (value.kind != Value::Kind::text) return Status::wrong_type;
  if (type != blob::Type::choice || value.text.empty()) return Status::ok;
  return ordinal_of(catalog, typed, value.text) != 0 ? Status::ok : Status::bad_value;
}

Value value_in(const Catalog& catalog, const blob::Fact& fact, const blob::FactValue& stored) {
  const Texts texts(catalog);
  const blob::Type type = fact.typed().type();
  if (type == blob::Type::boolean) return stored.ordinal() != 0;
  if (type == blob::Type::number || type == blob::Type::integer) return stored.number();
  if (type == blob::Type::text)
    return stored.text().count() > 0 ? Value(texts[stored.text()]) : Value();
  if (stored.ordinal() == 0) return {};
  if (type == blob::Type::point) return Point{stored.number(), stored.y(), stored.z()};
  if (type == blob::Type::choice)
    return texts[choices_of(catalog, fact.typed())[stored.ordinal() - 1]];
  return texts[all(content(catalog).state()->targets())[stored.ordinal() - 1].name()];
}

double FactCell::number() const {
  const blob::Type type = fact_.typed().type();
  if (type == blob::Type::boolean) return *words_ == true_now ? 1 : 0;
  if (type == blob::Type::number || type == blob::Type::integer) return number_in(*words_);
  if (type == blob::Type::choice) return static_cast<double>(*words_);
  return value().kind == Value::Kind::none ? 0 : 1;
}

Value FactCell::value() const {
  const Catalog& catalog = world_.catalog();
  const std::uint64_t word = *words_;
  switch (fact_.typed().type()) {
    case blob::Type::boolean:
      return word == true_now;
    case blob::Type::number:
    case blob::Type::integer:
      return number_in(word);
    case blob::Type::point:
      if (is_nan(number_in(word))) return {};
      return Point{number_in(word), number_in(words_[1]), number_in(words_[2])};
    case blob::Type::choice:
      if (word == 0) return {};
      return Texts(catalog)[choices_of(catalog, fact_.typed())[static_cast<std::size_t>(word - 1)]];
    case blob::Type::target:
    case blob::Type::text:
      if (word == 0) return {};
      if (!is_default_text()) return core(world_).names.text(catalog, name());
      return Texts(
          catalog)[{static_cast<std::uint32_t>(word), static_cast<std::uint32_t>(word >> 32)}];
  }
  return {};
}

std::optional<Time> FactCell::since() const {
  if (*words_ == never_true) return std::nullopt;
  if (*words_ == true_now) return Time::zero();
  // Unsigned, because a save can put the moment long before time 0.
  const std::uint64_t length = static_cast<std::uint64_t>(now(world_).count()) - *words_;
  return Time(static_cast<std::int64_t>(std::min<std::uint64_t>(length, INT64_MAX)));
}

Link FactCell::name() const {
  if (!holds_names(fact_) || *words_ == 0 || is_default_text()) return {};
  return Link(static_cast<std::uint32_t>(*words_ - 1));
}

bool FactCell::is_default_text() const {
  return fact_.typed().type() == blob::Type::text && *words_ > UINT32_MAX;
}

void FactCell::write(const Value& value) const {
  const blob::Typed& typed = fact_.typed();
  if (typed.type() == blob::Type::boolean) {
    if (value.boolean) *words_ = true_now;
    if (!value.boolean && *words_ == true_now) write_since(Time::zero());
  } else if (typed.type() == blob::Type::point) {
    const bool is_none = value.kind == Value::Kind::none;
    words_[0] = word_of_number(is_none ? std::numeric_limits<double>::quiet_NaN() : value.point.x);
    words_[1] = word_of_number(value.point.y);
    words_[2] = word_of_number(value.point.z);
  } else if (typed.type() == blob::Type::choice) {
    *words_ = value.text.empty() ? 0 : ordinal_of(world_.catalog(), typed, value.text);
  } else if (holds_names(fact_)) {
    // The new name first, since the text may be a view of the old one.
    Names& names = names_of(world_);
    const Link held = value.text.empty() ? Link() : names.hold(world_.catalog(), value.text);
    release();
    if (held) *words_ = std::uint64_t{held.index()} + 1;
  } else {
    *words_ = word_of_number(bounded(typed, value.number));
  }
}

void FactCell::write_since(Time since) const {
  *words_ = static_cast<std::uint64_t>((now(world_) - since).count());
}

void FactCell::start(const blob::FactValue& value) const {
  release();
  const blob::Type type = fact_.typed().type();
  if (type == blob::Type::boolean) {
    *words_ = value.ordinal() != 0 ? true_now : never_true;
  } else if (type == blob::Type::text && value.text().count() > 0) {
    *words_ = std::uint64_t{value.text().count()} << 32U | value.text().first();
  } else {
    write(value_in(world_.catalog(), fact_, value));  // a declared target is always a name
  }
}

void FactCell::release() const {
  if (const Link held = name()) names_of(world_).release(world_.catalog(), held);
  if (holds_names(fact_)) *words_ = 0;
}

}  // namespace mien::detail
