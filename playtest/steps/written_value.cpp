#include "playtest/steps/written_value.hpp"

#include <algorithm>
#include <utility>

#include "compiler/shape/slips.hpp"

namespace mien::playtest {

using compiler::Code;
using compiler::catalog::TypeKind;
namespace yaml = compiler::yaml;

namespace {

mien::Value read_written_scalar(const yaml::Node& node, const DeclaredType& type,
                                StepContext& context) {
  if (compiler::number_split_by_comma(node)) {
    // Which reports it.
    return compiler::Slot(&node, written_coordinate, context.report).number().value;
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

}  // namespace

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
      return compiler::Slot(node.items[index], written_coordinate, report).number().value;
    };
    return {at(0), at(1), at(2)};
  }
  if (node.kind != yaml::Kind::faulty) {
    report.add(Code::bad_value, yaml::place(node), "this is not a point")
        .fix("write three numbers, as `[x, y, z]`");
  }
  return {};
}

WrittenValue read_written_value(const yaml::Node* node, const DeclaredType& type,
                                StepContext& context) {
  if (node == nullptr) return {};
  if (node->kind == yaml::Kind::scalar) {
    WrittenValue written{read_written_scalar(*node, type, context)};
    written.text = std::exchange(written.value.text, {});
    if (!written.text.empty()) ++context.world.names;
    make_room(context.world.name_length, written.text);
    return written;
  }
  if (node->items.size() == 3) return {read_written_point(*node, context.report)};
  if (node->kind != yaml::Kind::faulty) {
    context.report
        .add(Code::bad_value, yaml::place(*node), "no fact or parameter can have this value")
        .fix("write one value, or a point as `[x, y, z]`");
  }
  return {};
}

}  // namespace mien::playtest
