#include "editor/forms/type_changes.hpp"

#include "compiler/core/keys.hpp"

namespace mien::editor::forms {

namespace type_keys = compiler::catalog::type_keys;
namespace yaml = compiler::yaml;

std::string_view type_name_of(const yaml::Node* type) {
  if (type == nullptr) return {};
  if (type->kind != yaml::Kind::map) return type->text;
  if (type->find(type_keys::choice.key) != nullptr) return choice_type;
  const yaml::Entry* name = type->find(type_keys::type.key);
  return name != nullptr ? name->value->text : std::string_view();
}

bool takes_range(std::string_view type_name) {
  return type_name == "number" || type_name == "integer";
}

Change retyping(const Address& type, const yaml::Node* written, std::string_view name) {
  const bool is_choice = name == choice_type;
  const std::string key((is_choice ? type_keys::choice : type_keys::type).key);
  const edit::Value value = is_choice ? edit::list({edit::scalar("first"), edit::scalar("second")})
                                      : edit::scalar(std::string(name));
  Change change{"Change type"};
  const auto add = [&](edit::Operation operation) {
    change.steps.emplace_back(EditFile{type.file, std::move(operation)});
  };
  if (written == nullptr || written->kind != yaml::Kind::map) {
    add(edit::Set{type.path, is_choice ? edit::map({{key, value}}, true) : value});
    return change;
  }
  add(edit::Set{type.path / key, value});
  add(edit::Erase{type.path / std::string((is_choice ? type_keys::type : type_keys::choice).key)});
  if (!takes_range(name)) {
    add(edit::Erase{type.path / std::string(type_keys::range.key)});
    add(edit::Erase{type.path / std::string(compiler::catalog::rescaled_from_field.key)});
  }
  if (!takes_range(name) || !takes_range(type_name_of(written))) {
    add(edit::Erase{type.path / "default"});
  }
  return change;
}

}  // namespace mien::editor::forms
