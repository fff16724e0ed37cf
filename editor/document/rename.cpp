#include "editor/document/rename.hpp"

#include "compiler/edit/replace.hpp"
#include "compiler/shape/scalars.hpp"

namespace mien::editor {

std::vector<compiler::Edit> plan_rename(const Snapshot& snapshot, const Rename& rename) {
  using compiler::catalog::NameKind;
  const compiler::yaml::Node* thing = snapshot.find(rename.thing);
  if (thing == nullptr || rename.thing.path.size() < 2) throw edit::Refusal("it is not there");
  if (!compiler::parse_id(rename.name)) throw edit::Refusal("use only letters, digits and `_`");
  const compiler::yaml::Node& root = snapshot.file(rename.thing.file)->tree.root();
  if (thing->key == nullptr) {
    return edit::plan(root, edit::Set{rename.thing.path / "id", edit::scalar(rename.name)});
  }
  const auto& section = std::get<std::string>(rename.thing.path.front());
  const NameKind kind = section == "axes"      ? NameKind::axis
                        : section == "traits"  ? NameKind::trait
                        : section == "targets" ? NameKind::target
                                               : NameKind::character;
  std::vector<compiler::Edit> edits =
      edit::plan(root, edit::RenameKey{rename.thing.path, rename.name});
  for (const auto& reference : snapshot.model.names.references()) {
    if (reference.kind == kind && reference.name == thing->key->text) {
      edits.push_back(edit::respell(*reference.node, rename.name));
    }
  }
  return edits;
}

}  // namespace mien::editor
