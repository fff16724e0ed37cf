#include <utility>

#include "compiler/edit/operation.hpp"
#include "compiler/shape/scalars.hpp"

namespace mien::compiler::edit {

Value scalar(std::string text) {
  return {.text = std::move(text)};
}

Value number(double value) {
  return scalar(format_number(value));
}

Value list(std::vector<Value> items, bool flow) {
  return {.kind = Value::Kind::list, .items = std::move(items), .flow = flow};
}

Value map(std::vector<std::pair<std::string, Value>> entries, bool flow) {
  Value result{.kind = Value::Kind::map, .flow = flow};
  for (auto& entry : entries) {
    result.keys.push_back(std::move(entry.first));
    result.items.push_back(std::move(entry.second));
  }
  return result;
}

Value value_of(const yaml::Node& node) {
  if (node.kind == yaml::Kind::null) return {.is_null = true};
  if (node.kind == yaml::Kind::scalar) return scalar(std::string(node.text));
  if (node.kind == yaml::Kind::faulty) {
    throw Refusal("a value that this change must copy has a mistake in it; mend that first");
  }
  Value result{.kind = node.kind == yaml::Kind::list ? Value::Kind::list : Value::Kind::map,
               .flow = node.style == yaml::Style::flow};
  for (const yaml::Node* item : node.items) result.items.push_back(value_of(*item));
  for (const yaml::Entry& entry : node.entries) {
    result.keys.emplace_back(entry.key->text);
    result.items.push_back(value_of(*entry.value));
  }
  return result;
}

}  // namespace mien::compiler::edit
