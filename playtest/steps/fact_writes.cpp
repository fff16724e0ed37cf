#include "playtest/steps/fact_writes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "compiler/diagnostics/suggest.hpp"
#include "compiler/shape/slips.hpp"
#include "mien/facts.hpp"

namespace mien::playtest {

using compiler::Code;
using compiler::catalog::TypeKind;
namespace yaml = compiler::yaml;

namespace {

constexpr compiler::Shape written_coordinate{
    .type = compiler::Type::number, .noun = "a number", .allows_non_finite = true};

struct FactWrite {
  /// Empty for the world.
  std::string who;
  std::string fact;
  /// Without its text, which is `text`.
  mien::Value value;
  std::string text;
  RefusedRecord attempt;

  void operator()(Stage& stage) const {
    mien::Value whole = value;
    whole.text = text;
    stage.conclude(who.empty() ? set_fact(stage.world(), fact, whole)
                               : set_fact(stage.world(), stage.handle(who), fact, whole),
                   attempt);
  }
};

std::optional<double> number_written(std::string_view text) {
  const compiler::Parsed<double> parsed = compiler::parse_number(text);
  if (parsed || parsed.fault->code == Code::not_finite) return parsed.value;
  return std::nullopt;
}

mien::Value read_written_point(const yaml::Node& node, compiler::Report& report) {
  if (node.items.size() == 3) {
    const auto at = [&](std::size_t index) {
      return compiler::Slot(node.items[index], written_coordinate, report).number().value;
    };
    return Point{at(0), at(1), at(2)};
  }
  if (node.kind != yaml::Kind::faulty) {
    report.add(Code::bad_value, yaml::place(node), "no fact can have this value")
        .fix("write one value, or a point as `[x, y, z]`");
  }
  return {};
}

/// YAML's scalars have no type, so the fact's own decides where it can.
mien::Value read_written_fact(const yaml::Node* node, const Result<FactId>& fact,
                              StepContext& context) {
  if (node == nullptr) return {};
  if (node->kind != yaml::Kind::scalar) return read_written_point(*node, context.report);
  if (compiler::number_split_by_comma(*node)) {
    return compiler::Slot(node, written_coordinate, context.report)
        .number()
        .value;  // which reports it
  }
  const TypeKind type = fact ? context.catalog->type_of(*fact) : TypeKind::number;
  if (node->text == "none" && node->style == yaml::Style::plain) {
    const auto choices =
        fact ? context.catalog->choice_names(*fact) : std::vector<std::string_view>();
    if (std::count(choices.begin(), choices.end(), node->text) == 0) return {};
  }
  if (type == TypeKind::target) context.references.push_back({NameKind::target, node->text, node});
  if (type == TypeKind::target || type == TypeKind::text || type == TypeKind::choice) {
    return node->text;
  }
  if (const auto number = number_written(node->text)) return *number;
  if (const auto truth = compiler::parse_boolean(node->text)) return truth.value;
  return node->text;
}

void check_fact_owner(const yaml::Node& key, const Address& address, const Result<FactId>& fact,
                      StepContext& context) {
  const std::string name = compiler::cite(address.name);
  const compiler::Place place = yaml::place(key);
  if (!address.target.empty()) {
    context.report.add(Code::bad_value, place, name + " is a fact, so it takes no target")
        .fix("remove the target and its parentheses");
  } else if (!fact && address.who.empty()) {
    report_unknown(context.report, Code::unknown_name, place, "the catalog has no fact " + name,
                   address.name, context.catalog->fact_names());
  } else if (fact && address.who.empty() && !context.catalog->is_of_world(*fact)) {
    context.report.add(Code::bad_value, place, name + " does not say whose it is")
        .fix(fmt::format("start it with a cast member, as in `mara.{}`", address.name));
  } else if (fact && !address.who.empty() && context.catalog->is_of_world(*fact)) {
    context.report.add(Code::bad_value, place, name + " is a fact of the world")
        .fix("write it by itself", {{key.span, std::string(address.name)}});
  }
}

}  // namespace

bool writes_fact(const compiler::SlotEntry& entry, const StepContext& context) {
  const Address address = split_address(entry.key.node()->text);
  const yaml::Node* value = entry.value.node();
  const bool suits_axis =
      !address.target.empty() ||
      (!address.who.empty() && (value == nullptr || number_written(value->text)));
  if (context.catalog == nullptr) return !suits_axis;
  if (find_fact(context.catalog->runtime(), address.name)) return true;
  const std::vector<std::string_view> facts = context.catalog->fact_names();
  if (facts.empty() || context.catalog->runtime().find_axis(address.name)) return false;
  return !suits_axis || (address.target.empty() && compiler::nearest(address.name, facts) &&
                         !compiler::nearest(address.name, context.catalog->axis_names()));
}

Action read_fact_write(const compiler::SlotEntry& entry, StepContext& context) {
  const yaml::Node& key = *entry.key.node();
  const Address address = split_address(key.text);
  FactWrite write{.fact = std::string(address.name)};
  if (!address.who.empty()) write.who = read_cast_id(key, address.who, context);
  if (context.catalog == nullptr) return {};

  const Result<FactId> fact = find_fact(context.catalog->runtime(), address.name);
  check_fact_owner(key, address, fact, context);
  context.references.push_back({NameKind::fact, address.name, &key});
  write.value = read_written_fact(entry.value.node(), fact, context);
  write.text = std::exchange(write.value.text, {});
  write.attempt = {.who = write.who,
                   .attempt = fmt::format("set {}", key.text),
                   .hint = fact ? did_you_mean(write.text, context.catalog->choice_names(*fact))
                                : did_you_mean(write.fact, context.catalog->fact_names())};
  if (!write.text.empty()) ++context.world.names;
  make_room(context.world.name_length, write.text);
  return write;
}

}  // namespace mien::playtest
