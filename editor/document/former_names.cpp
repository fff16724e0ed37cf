#include "editor/document/former_names.hpp"

#include <algorithm>

#include "compiler/catalog/keys/axes.hpp"
#include "compiler/catalog/keys/catalog.hpp"
#include "compiler/text/unicode.hpp"

namespace mien::editor {

std::optional<Change> keeping_saved_values(const Snapshot& snapshot, const AskedRename& asked) {
  namespace catalog = compiler::catalog;
  const edit::Path& path = asked.rename.thing.path;
  if (path.size() != 2 || path[0] != edit::Step(std::string(catalog::file_keys::axes.key))) {
    return std::nullopt;
  }
  const auto& old = std::get<std::string>(path[1]);
  const catalog::Model& model = snapshot.model;
  const auto number =
      model.names.find(catalog::NameKind::axis, compiler::to_nfc(asked.rename.name));
  if (!number || model.names.find(catalog::NameKind::axis, old)) return std::nullopt;

  const auto lists_old = [&](const catalog::Renamed& one) {
    return std::count(one.former.begin(), one.former.end(), old) > 0;
  };
  const catalog::Axis& axis = model.axes[*number];
  if (!axis.is_saved() || std::any_of(model.renamed.begin(), model.renamed.end(), lists_old)) {
    return std::nullopt;
  }
  const Address list = address_of(*axis.name.node) / std::string(catalog::renamed_from_field.key);
  const compiler::yaml::Node* listed = snapshot.find(list);
  edit::Operation addition = edit::Set{list.path, edit::list({edit::scalar(old)})};
  if (listed != nullptr && listed->kind == compiler::yaml::Kind::list) {
    addition = edit::Insert{(list / listed->items.size()).path, edit::scalar(old)};
  }
  return Change{"Rename " + old, {EditFile{list.file, std::move(addition)}}, asked.gesture};
}

}  // namespace mien::editor
