// Reading single values. Lists, maps and records are in collections.cpp.

#include "compiler/shape/slot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "compiler/diagnostics/suggest.hpp"
#include "compiler/shape/slips.hpp"
#include "compiler/text/characters.hpp"
#include "runtime/catalog/finite.hpp"

namespace mien::compiler {
namespace {

std::string expectation(const Shape& shape, std::string_view label) {
  const std::string_view noun = shape.noun.empty() ? any_shape.noun : shape.noun;
  const bool says_nothing_new = label.empty() || noun.ends_with(fmt::format(" {}", label));
  return says_nothing_new ? std::string(noun) : fmt::format("{} for {}", noun, cite(label));
}

std::string spell_bound(const Shape& shape, double bound) {
  return shape.type == Type::duration ? format_number(bound / 1e6) + "s" : format_number(bound);
}

/// Applies the shape's bounds to `amount`, which is the parsed value as a number.
template <class T>
Parsed<T> within_bounds(Parsed<T> parsed, double amount, const Shape& shape) {
  if (!parsed) {
    if (shape.allows_non_finite && !detail::is_finite(amount)) parsed.fault.reset();
    return parsed;
  }
  std::string cause;
  if (amount < shape.min) {
    cause = shape.min == 0 ? "is negative" : "is below " + spell_bound(shape, shape.min);
  } else if (amount == shape.min && shape.excludes_min) {
    cause = "is not above " + spell_bound(shape, shape.min);
  } else if (amount > shape.max) {
    cause = "is above " + spell_bound(shape, shape.max);
  }
  if (!cause.empty()) parsed.fault = {.cause = std::move(cause)};
  return parsed;
}

Parsed<std::size_t> parse_choice(std::string_view text, const Shape& shape) {
  const std::string word = ascii_lower(text);
  for (std::size_t i = 0; i < shape.choices.size(); ++i) {
    if (word == ascii_lower(shape.choices[i])) return {.value = i};
  }
  const auto offered = shape.choices.first(shape.choices.size() - shape.retired_choices);
  return {.fault = ScalarFault{.advice = advise_one_of(offered),
                               .correction = std::string(nearest(text, offered).value_or(""))}};
}

bool shape_takes(const Shape& shape, yaml::Kind kind) {
  switch (shape.type) {
    case Type::any:
      return true;
    case Type::one_of:
      return std::any_of(shape.alternatives.begin(), shape.alternatives.end(),
                         [&](const Shape* other) { return shape_takes(*other, kind); });
    case Type::range:
    case Type::list:
      return kind == yaml::Kind::list;
    case Type::map:
    case Type::record:
      return kind == yaml::Kind::map;
    default:
      return kind == yaml::Kind::scalar;
  }
}

void report_wrong_kind(const yaml::Node& node, const Shape& shape, std::string_view label,
                       Report& report) {
  const bool wants_map = shape_takes(shape, yaml::Kind::map);
  if (shape.type == Type::text && looks_like_text(node)) return report_unquoted_text(node, report);
  if (wants_map && !key_without_space(node).empty()) {
    return report_missing_space(node, Code::bad_value, report);
  }
  const std::string found = node.kind == yaml::Kind::scalar ? cite(node.text)
                            : node.kind == yaml::Kind::list ? "a list"
                                                            : "a map";
  Report::Details details =
      report.add(Code::bad_value, yaml::place(node),
                 fmt::format("expected {}, but found {}", expectation(shape, label), found));
  if (shape.type == Type::range) {
    details.fix("write it as `[min, max]`");
  } else if (shape.type == Type::list && node.kind == yaml::Kind::map) {
    details.fix("start each item with `- `");
  } else if (shape.type == Type::list) {
    const std::string list = fmt::format("[{}]", node.span.text());
    std::vector<Edit> edits;
    if (shape_takes(*shape.item, yaml::Kind::scalar) &&
        list.find_first_of("\r\n{}") == std::string::npos) {
      edits.push_back({node.span, list});
    }
    details.fix("put it in `[ ]`, or start each item with `- `", edits);
  } else if (wants_map) {
    details.fix(node.kind == yaml::Kind::list ? "write `name: value` lines, with no `- ` or `[ ]`"
                                              : "write it as `key: value` pairs");
  }
}

}  // namespace

Slot::Slot(const yaml::Node* node, const Shape& shape, Report& report, std::string_view label,
           const Field* field)
    : written_(node),
      node_(node != nullptr && node->kind == yaml::Kind::null ? nullptr : node),
      shape_(&shape),
      report_(&report),
      label_(label),
      field_(field) {}

bool Slot::holds(yaml::Kind kind) const {
  if (node_ == nullptr || node_->kind == yaml::Kind::faulty) return false;
  if (node_->kind != kind) report_wrong_kind(*node_, *shape_, label_, *report_);
  return node_->kind == kind;
}

template <class T, class Parse>
Read<T> Slot::scalar(const Parse& parse) const {
  if (holds(yaml::Kind::scalar)) {
    const auto split = shape_->type == Type::text ? std::nullopt : number_split_by_comma(*node_);
    const std::string_view text = split ? split->text() : node_->text;
    Parsed<T> parsed = parse(text);
    if (parsed) return {.value = std::move(parsed.value), .node = node_};
    report_scalar_fault(*report_, {split.value_or(node_->span), yaml::place(*node_).path},
                        expectation(*shape_, label_), text, *parsed.fault);
  }
  Read<T> read{.node = node_,
               .valid = node_ == nullptr && (field_ == nullptr || !field_->required)};
  if (field_ != nullptr && !field_->fallback.empty()) read.value = parse(field_->fallback).value;
  return read;
}

Read<bool> Slot::boolean() const {
  return scalar<bool>(parse_boolean);
}

Read<double> Slot::number() const {
  return scalar<double>([&](std::string_view text) {
    const Parsed<double> parsed = parse_number(text);
    return within_bounds(parsed, parsed.value, *shape_);
  });
}

Read<std::int64_t> Slot::integer() const {
  return scalar<std::int64_t>([&](std::string_view text) {
    const Parsed<std::int64_t> parsed = parse_integer(text);
    return within_bounds(parsed, static_cast<double>(parsed.value), *shape_);
  });
}

Read<Rate> Slot::rate() const {
  return scalar<Rate>([&](std::string_view text) {
    const Parsed<Rate> parsed = parse_rate(text);
    return within_bounds(parsed, parsed.value.per_hour, *shape_);
  });
}

Read<Duration> Slot::duration() const {
  return scalar<Duration>([&](std::string_view text) {
    const Parsed<Duration> parsed = parse_duration(text);
    const std::int64_t length = parsed.value.microseconds;
    const bool endless = length == endless_duration.microseconds;
    return within_bounds(parsed, endless ? HUGE_VAL : static_cast<double>(length), *shape_);
  });
}

Read<std::int64_t> Slot::time_of_day() const {
  return scalar<std::int64_t>(parse_time_of_day);
}

Read<std::string_view> Slot::id() const {
  Read<std::string_view> read = scalar<std::string_view>(parse_id);
  if (node_ != nullptr && node_->kind == yaml::Kind::scalar) read.value = node_->text;
  return read;
}

Read<std::string> Slot::language() const {
  return scalar<std::string>(parse_language);
}

Read<std::size_t> Slot::choice() const {
  return scalar<std::size_t>([&](std::string_view text) { return parse_choice(text, *shape_); });
}

Read<std::string_view> Slot::text() const {
  return scalar<std::string_view>(
      [](std::string_view text) { return Parsed<std::string_view>{.value = text}; });
}

Read<Range> Slot::range() const {
  const bool valid = node_ == nullptr && (field_ == nullptr || !field_->required);
  Read<Range> read{.value = {{.valid = valid}, {.valid = valid}}, .node = node_, .valid = valid};
  if (!holds(yaml::Kind::list)) return read;

  const auto items = node_->items;
  const auto is_empty = [](const yaml::Node* item) { return item->kind == yaml::Kind::null; };
  const auto count =
      items.size() - static_cast<std::size_t>(std::count_if(items.begin(), items.end(), is_empty));
  if (count == 2 && items.size() == 2) {
    Shape end = *shape_;
    end.type = Type::number;
    end.noun = number_shape.noun;
    read.value.min = Slot(items[0], end, *report_, label_).number();
    read.value.max = Slot(items[1], end, *report_, label_).number();
    read.valid = read.value.min.valid && read.value.max.valid;
  } else if (count <= 2 ||
             !report_split_range(*node_, expectation(number_shape, label_), *report_)) {
    const std::string found = count < items.size() ? "an empty item" : std::to_string(count);
    report_
        ->add(Code::bad_value, yaml::place(*node_),
              fmt::format("expected two numbers for {}, but found {}",
                          label_.empty() ? "a range" : cite(label_), found))
        .fix(count > 2 ? "write it as `[min, max]`, with a point for any decimal comma"
                       : "write it as `[min, max]`");
  }
  return read;
}

Slot Slot::alternative() const {
  if (shape_->type != Type::one_of) return *this;
  Slot chosen = *this;
  chosen.shape_ = shape_->alternatives.front();
  if (node_ == nullptr) return chosen.alternative();

  const bool is_text =
      node_->kind == yaml::Kind::map && may_be(*shape_, Type::text) && looks_like_text(*node_);
  for (const Shape* shape : shape_->alternatives) {
    if (is_text ? may_be(*shape, Type::text) : shape_takes(*shape, node_->kind)) {
      chosen.shape_ = shape;
      break;
    }
  }
  return chosen.alternative();
}

}  // namespace mien::compiler
