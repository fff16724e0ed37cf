#include "playtest/calls/reading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "compiler/diagnostics/suggest.hpp"
#include "compiler/shape/slips.hpp"

namespace mien::playtest {

using compiler::Code;
using compiler::Field;
using compiler::Shape;
using compiler::Slot;
using compiler::Type;
using compiler::catalog::TypeKind;
namespace yaml = compiler::yaml;

namespace {

// Every status but `ok`, in order. The runtime gives one name to all that lie past the last.
std::vector<std::string_view> refusal_names() {
  const std::string_view past_the_last = name(static_cast<Status>(UINT8_MAX));
  std::vector<std::string_view> names;
  for (std::uint8_t i = 1; name(static_cast<Status>(i)) != past_the_last; ++i) {
    names.emplace_back(name(static_cast<Status>(i)));
  }
  return names;
}

const std::vector<std::string_view> refusal_choices = refusal_names();
const Shape refusal_shape{.type = Type::choice, .noun = "a status", .choices = refusal_choices};
constexpr std::array refused_forms{&compiler::boolean_shape, &refusal_shape};
constexpr Shape refused_shape{
    .type = Type::one_of, .noun = "true or a status", .alternatives = refused_forms};

Value read_written_scalar(const yaml::Node& node, const DeclaredType& type, StepContext& context) {
  if (compiler::number_split_by_comma(node)) {
    // Reading it as a number reports the comma.
    return compiler::Slot(&node, any_number_shape, context.report).number().value;
  }
  if (node.text == "none" && node.style == yaml::Style::plain &&
      std::count(type.choices.begin(), type.choices.end(), node.text) == 0) {
    return {};
  }
  if (type.kind == TypeKind::target) {
    context.references.push_back({NameKind::target, node.text, &node});
  }
  if (type.kind == TypeKind::target || type.kind == TypeKind::text ||
      type.kind == TypeKind::choice) {
    return node.text;
  }
  if (const auto number = number_written(node.text)) return *number;
  if (const auto truth = compiler::parse_boolean(node.text)) return truth.value;
  return node.text;
}

std::string read_view_target(const compiler::Slot& slot, StepContext& context) {
  const auto target = slot.text();
  if (target.given() && target.value.empty()) {
    context.report.add(compiler::Code::bad_value, compiler::yaml::place(*target.node),
                       "a target can't be empty");
  }
  if (target.given())
    context.references.push_back({NameKind::target, target.node->text, target.node});
  make_room(context.world.name_length, target.value);
  return std::string(target.value);
}

}  // namespace

constexpr Field refused_field{"refused", &refused_shape,
                              "The runtime must refuse this step: `true`, or the status."};

void StepContext::add(Call call, std::string attempt, std::string hint) {
  step.calls.push_back({std::move(call), std::move(attempt), std::move(hint)});
}

std::optional<Status> read_refused(const Slot& slot) {
  if (slot.node() == nullptr) return std::nullopt;
  // Both forms are scalars, so only the text tells them apart.
  if (const auto flag = compiler::parse_boolean(slot.node()->text)) {
    return flag.value ? std::optional(Status::ok) : std::nullopt;
  }
  const auto choice = Slot(slot.node(), refusal_shape, slot.report(), refused_field.key).choice();
  return static_cast<Status>(choice.value + 1);
}

View read_view(const compiler::Record& step, StepContext& context) {
  View view{.language = std::string(step[view_language_field].text().value),
            .toward = read_view_target(step[view_toward_field], context)};
  const compiler::Slot targets = step[view_targets_field];
  if (targets.node() != nullptr) view.targets.clear();
  for (const compiler::Slot& item : targets.items())
    view.targets.push_back(read_view_target(item, context));
  return view;
}

std::string read_cast_id(const yaml::Node& scalar, std::string_view id, StepContext& context) {
  if (!context.cast.has(id)) {
    const auto begin = static_cast<std::size_t>(id.data() - scalar.text.data());
    const compiler::Place place{yaml::span_within(scalar, begin, begin + id.size()),
                                yaml::place(scalar).path};
    report_unknown(context.report, Code::unknown_name, place,
                   fmt::format("the cast has no `{}`", id), id, context.cast.suggestions());
  }
  if (context.cast.is_written(id)) context.references.push_back({NameKind::target, id, &scalar});
  return std::string(id);
}

std::string read_cast_id(const Slot& slot, StepContext& context) {
  if (slot.node() != nullptr && slot.node()->kind == yaml::Kind::list) {
    context.report
        .add(Code::bad_value, yaml::place(*slot.node()), "expected one id, but found a list")
        .fix("give each its own step");
    return {};
  }
  const auto id = slot.text();
  return id.given() ? read_cast_id(*id.node, id.node->text, context) : std::string();
}

void refer_to_address(const yaml::Node& scalar, const Address& address, StepContext& context) {
  context.references.push_back({NameKind::axis, address.name, &scalar});
  if (!address.target.empty())
    context.references.push_back({NameKind::target, address.target, &scalar});
}

std::string read_target_id(const yaml::Node& scalar, StepContext& context) {
  context.references.push_back({NameKind::target, scalar.text, &scalar});
  ++context.world.names;
  make_room(context.world.name_length, scalar.text);
  return std::string(scalar.text);
}

std::optional<Address> read_addressed(const yaml::Node& scalar, const AddressedKind& kind,
                                      StepContext& context) {
  const Address address = split_address(scalar.text);
  if (address.who.empty() || address.name.empty() || !address.target.empty()) {
    context.report
        .add(Code::bad_value, yaml::place(scalar),
             fmt::format("`{}` does not name a character and {}", scalar.text, kind.noun))
        .fix(fmt::format("write it as `mara.{}`", kind.example));
    return std::nullopt;
  }
  read_cast_id(scalar, address.who, context);
  context.references.push_back({kind.kind, address.name, &scalar});
  return address;
}

std::vector<compiler::SlotEntry> written_entries(const Slot& map) {
  if (map.node()->kind == yaml::Kind::map && map.node()->entries.empty()) {
    map.report().add(Code::bad_value, yaml::place(*map.node()), "this step writes nothing");
  }
  return map.entries();
}

bool require_value(const compiler::SlotEntry& entry) {
  if (entry.value.node() != nullptr) return true;
  const yaml::Node& key = *entry.key.node();
  entry.value.report()
      .add(Code::missing_field, yaml::place(key),
           fmt::format("`{}` needs {}", key.text, entry.value.shape().noun))
      .fix(entry.value.shape().type == Type::text
               ? "write it after a colon and a space, in single quotes"
               : "write it after a colon and a space, with a point for decimals");
  return false;
}

std::vector<compiler::SlotEntry> required_entries(const Slot& map) {
  std::vector<compiler::SlotEntry> entries;
  for (const compiler::SlotEntry& entry : written_entries(map)) {
    if (require_value(entry)) entries.push_back(entry);
  }
  return entries;
}

std::vector<Slot> one_or_listed(const Slot& slot) {
  if (slot.shape().type != Type::list) return {slot};
  if (slot.node()->items.empty()) {
    slot.report().add(Code::bad_value, yaml::place(*slot.node()), "this list names nothing");
  }
  return slot.items();
}

void refer_to_argument(NameKind kind, std::string_view owner, const yaml::Node& key,
                       const yaml::Node* value, References& references) {
  if (key.text.empty()) return;
  references.push_back({kind, owner, &key, key.text});
  if (value == nullptr || value->text.empty()) return;
  references.push_back({kind, owner, value, value->text, false, key.text});
}

std::optional<double> number_written(std::string_view text) {
  const compiler::Parsed<double> parsed = compiler::parse_number(text);
  if (parsed || parsed.fault->code == Code::not_finite) return parsed.value;
  return std::nullopt;
}

Point read_written_point(const yaml::Node& node, compiler::Report& report) {
  if (node.items.size() == 3) {
    const auto at = [&](std::size_t index) {
      return compiler::Slot(node.items[index], any_number_shape, report).number().value;
    };
    return {at(0), at(1), at(2)};
  }
  if (node.kind != yaml::Kind::faulty) {
    report.add(Code::bad_value, yaml::place(node), "this is not a point")
        .fix("write three numbers, as `[x, y, z]`");
  }
  return {};
}

OwnedValue read_written_value(const yaml::Node* node, const DeclaredType& type,
                              StepContext& context) {
  if (node == nullptr) return {};
  if (node->kind == yaml::Kind::scalar) {
    const Value written = read_written_scalar(*node, type, context);
    if (!written.text.empty()) ++context.world.names;
    make_room(context.world.name_length, written.text);
    return written;
  }
  if (node->items.size() == 3) return Value(read_written_point(*node, context.report));
  if (node->kind != yaml::Kind::faulty) {
    context.report
        .add(Code::bad_value, yaml::place(*node), "no fact or parameter can have this value")
        .fix("write one value, or a point as `[x, y, z]`");
  }
  return {};
}

void make_room(std::uint32_t& length, std::string_view text) {
  length = static_cast<std::uint32_t>(std::clamp<std::size_t>(text.size(), length, UINT16_MAX));
}

std::string did_you_mean(std::string_view word, std::span<const std::string_view> known) {
  const std::optional<std::string_view> near = compiler::nearest(word, known);
  return near && *near != word ? fmt::format("did you mean `{}`?", *near) : std::string();
}

}  // namespace mien::playtest
