#include "editor/document/snapshot.hpp"

namespace mien::editor {

const ParsedFile* Snapshot::file(std::string_view name) const {
  for (const auto& parsed : files) {
    if (parsed->source->name() == name) return parsed.get();
  }
  return nullptr;
}

const compiler::yaml::Node* Snapshot::find(const Address& address) const {
  const ParsedFile* parsed = file(address.file);
  return parsed != nullptr ? edit::find(parsed->tree.root(), address.path) : nullptr;
}

Address address_of(const compiler::yaml::Node& node) {
  return {node.span.source->name(), edit::path_of(node)};
}

}  // namespace mien::editor
