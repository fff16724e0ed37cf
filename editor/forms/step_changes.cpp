#include "editor/forms/step_changes.hpp"

#include <utility>

#include "compiler/catalog/keys/catalog.hpp"
#include "editor/forms/type_changes.hpp"

namespace mien::editor::forms {

namespace catalog = compiler::catalog;

const catalog::StepKind* kind_of_step(const yaml::Node* step) {
  for (const catalog::StepKind& kind : catalog::step_kinds) {
    if (child_of(step, kind.key->key) != nullptr) return &kind;
  }
  return nullptr;
}

bool takes_no_time(const Address& list) {
  const auto has = [&](std::size_t depth, const compiler::Field& field) {
    return depth < list.path.size() && list.path[depth] == edit::Step(std::string(field.key));
  };
  return has(0, catalog::file_keys::rules) || has(0, catalog::file_keys::machines) ||
         has(2, catalog::script_keys::cleanup);
}

Change insertion(std::string label, const Snapshot& snapshot, const Address& list,
                 std::size_t position, edit::Value item) {
  edit::Operation operation = edit::Insert{list.path / position, item};
  if (items_of(snapshot.find(list)).empty()) {
    operation = edit::Set{list.path, edit::list({std::move(item)}, false)};
  }
  return {std::move(label), {EditFile{list.file, std::move(operation)}}};
}

std::size_t drop_position(std::span<const float> edges, std::size_t dragged, float y) {
  std::size_t position = 0;
  for (std::size_t at = 0; at + 1 < edges.size(); ++at) {
    if (at != dragged && y > (edges[at] + edges[at + 1]) / 2) ++position;
  }
  return position;
}

std::string_view invoked_name(const yaml::Node* invocation) {
  if (invocation == nullptr || invocation->kind == yaml::Kind::null) return {};
  return invocation->entries.empty() ? invocation->text : invocation->entries.front().key->text;
}

Change rewriting(const Snapshot& snapshot, const Address& entry, const compiler::Shape& map,
                 const std::string& name) {
  const auto type_of = [&](std::string_view written) {
    const std::string_view type =
        type_name_of(declaration_of(snapshot, catalog::NameKind::fact, written));
    return takes_range(type) ? std::string_view() : type;
  };
  Change change{"Change step"};
  const std::string_view type = type_of(name);
  if (type != type_of(std::get<std::string>(entry.path.back())) || type == choice_type) {
    change.steps.emplace_back(
        EditFile{entry.file, edit::Set{entry.path, example_entry(snapshot, map, name)}});
  }
  change.steps.emplace_back(EditFile{entry.file, edit::RenameKey{entry.path, name}});
  return change;
}

}  // namespace mien::editor::forms
