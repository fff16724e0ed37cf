#include "runtime/conditions/variable.hpp"

#include <bit>

#include "runtime/conditions/evaluate.hpp"
#include "runtime/facts/cell.hpp"

namespace mien::detail {
namespace {

std::uint64_t word_of(const blob::Slice& slice) {
  return std::uint64_t{slice.count()} << 32U | slice.first();
}

bool is_named(const Catalog& catalog, const blob::Typed& typed, const Value& value) {
  if (value.text.empty() || typed.type() == blob::Type::choice) return false;
  return typed.type() == blob::Type::target || !slice_of(catalog, value.text);
}

}  // namespace

std::optional<blob::Slice> slice_of(const Catalog& catalog, std::string_view text) {
  const auto* pool = content(catalog).text();
  const std::uintptr_t first = reinterpret_cast<std::uintptr_t>(text.data()) -
                               reinterpret_cast<std::uintptr_t>(pool->data());
  if (first > pool->size() || text.size() > pool->size() - first) return std::nullopt;
  return blob::Slice(static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(text.size()));
}

bool needs_name(const World& world, const blob::Typed& typed, const Value& value) {
  return is_named(world.catalog(), typed, value) &&
         !core(world).names.find(world.catalog(), value.text);
}

void Variable::take(World& world, const blob::Typed& typed, const Value& value) {
  const Catalog& catalog = world.catalog();
  *this = {};
  if (value.kind == Value::Kind::boolean) {
    holds_ = Holds::truth;
    words_[0] = word_of_number(value.boolean ? 1 : 0);
  } else if (value.kind == Value::Kind::number) {
    holds_ = Holds::number;
    words_[0] = word_of_number(bounded(typed, value.number));
  } else if (value.kind == Value::Kind::point) {
    holds_ = Holds::point;
    words_ = {word_of_number(value.point.x), word_of_number(value.point.y),
              word_of_number(value.point.z)};
  } else if (value.text.empty()) {
    holds_ = Holds::none;
  } else if (is_named(catalog, typed, value)) {
    holds_ = Holds::name;
    words_[0] = core(world).names.hold(catalog, value.text).index();
  } else if (typed.type() == blob::Type::choice) {
    const std::uint32_t ordinal = ordinal_of(catalog, typed, value.text);
    holds_ = Holds::literal;
    words_ = {word_of(choices_of(catalog, typed)[ordinal - 1]), ordinal};
  } else {
    holds_ = Holds::literal;
    words_ = {word_of(slice_of(catalog, value.text).value_or(blob::Slice())), 1};
  }
}

void Variable::take_name(World& world, Link name) {
  core(world).names.hold(name);
  holds_ = Holds::name;
  words_ = {name.index()};
}

void Variable::copy(World& world, const Variable& other) {
  *this = other;
  if (holds_ == Holds::name) core(world).names.hold(Link(static_cast<std::uint32_t>(words_[0])));
}

void Variable::release(World& world) {
  if (holds_ == Holds::name) {
    core(world).names.release(world.catalog(), Link(static_cast<std::uint32_t>(words_[0])));
  }
  *this = {};
}

std::optional<Value> Variable::value(const World& world) const {
  const auto low = static_cast<std::uint32_t>(words_[0]);
  switch (holds_) {
    case Holds::unknown:
      break;
    case Holds::none:
      return Value();
    case Holds::truth:
      return words_[0] != 0;
    case Holds::number:
      return number();
    case Holds::name:
      return core(world).names.text(world.catalog(), Link(low));
    case Holds::literal:
      return Texts(world.catalog())[{low, static_cast<std::uint32_t>(words_[0] >> 32U)}];
    case Holds::point:
      return Point{std::bit_cast<double>(words_[0]), std::bit_cast<double>(words_[1]),
                   std::bit_cast<double>(words_[2])};
  }
  return std::nullopt;
}

double Variable::number() const {
  if (holds_ == Holds::truth || holds_ == Holds::number) return std::bit_cast<double>(words_[0]);
  if (holds_ == Holds::unknown) return unknown_number;
  if (holds_ == Holds::literal) return static_cast<double>(words_[1]);
  return holds_ == Holds::none ? 0 : 1;
}

}  // namespace mien::detail
