#include "compiler/core/model.hpp"

#include <fmt/format.h>

#include "compiler/catalog/keys.hpp"
#include "compiler/core/limits.hpp"
#include "compiler/core/tables.hpp"
#include "compiler/presence/presence.hpp"

namespace mien::compiler::catalog {
namespace {

/// A node's text and all of its descendants', and a few bytes for each. The reader's limits keep
/// the walk short.
std::size_t expanded_size(const yaml::Node& root) {
  constexpr std::size_t bytes_per_node = 8;
  std::size_t size = 0;
  std::vector<const yaml::Node*> pending{&root};
  while (!pending.empty()) {
    const yaml::Node& node = *pending.back();
    pending.pop_back();
    size += bytes_per_node + node.text.size();
    pending.insert(pending.end(), node.items.begin(), node.items.end());
    for (const yaml::Entry& entry : node.entries) {
      size += bytes_per_node + entry.key->text.size();
      pending.push_back(entry.value);
    }
  }
  return size;
}

bool is_misnamed_scenario(const yaml::Node& root) {
  return root.parent == nullptr && root.find("steps") != nullptr &&
         (root.find("cast") != nullptr || root.find("catalog") != nullptr);
}

/// None if they are too large together.
std::vector<Record> open_files(std::span<const yaml::Node* const> roots, Model& model,
                               Report& report) {
  std::size_t size = 0;
  for (const yaml::Node* root : roots) {
    size += expanded_size(*root);
    if (size <= max_expanded_bytes) continue;
    report.add(Code::limit, yaml::place(*root),
               fmt::format("with its aliases written out, a catalog holds at most {} MiB",
                           max_expanded_bytes >> 20));
    return {};
  }

  std::vector<Record> files;
  for (const yaml::Node* root : roots) {
    model.unread.add_file(*root);
    if (!is_misnamed_scenario(*root)) {
      files.push_back(Slot(root, file_shape, report).record());
      continue;
    }
    report
        .add(Code::unknown_key, yaml::place(*root->find("steps")->key),
             "`steps` belongs in a scenario, but by its name this file is part of the catalog")
        .fix("rename the file so that it ends in `.scenario.yaml`");
  }
  return files;
}

}  // namespace

Model build_model(std::span<const yaml::Node* const> roots, Report& report) {
  Model model;
  const std::vector<Record> files = open_files(roots, model, report);
  read_settings(files, model, report);
  declare_player(model, report);
  declare_feel(model, report);
  declare_built_in_signatures(model, report);
  declare_built_in_channels(model, report);
  for (const Record& file : files) {
    read_axes(file[file_keys::axes], model);
    read_traits(file[file_keys::traits], model);
    read_targets(file[file_keys::targets], model);
    read_facts(file[file_keys::facts], model);
    read_characters(file[file_keys::characters], model);
    read_verbs(file[file_keys::verbs], model);
    read_behavior(file, model);
    read_presence(file, model);
    read_phrasings(file[file_keys::phrasing], model.phrasings);
  }

  check_settings(model, report);
  check_phrasings(model, report);
  check_axes(model, report);
  read_former_names(model, report);
  read_rescalings(model, report);
  check_traits(model, report);
  check_targets(model, report);
  check_facts(model, report);
  check_characters(model, report);
  check_verbs(model, report);
  check_behavior(model, report);
  check_presence(model, report);
  return model;
}

std::vector<std::byte> emit_blob(const Model& model) {
  Tables tables;
  emit_settings(model, tables);
  emit_axes(model, tables);
  emit_former_names(model, tables);
  emit_rescalings(model, tables);
  emit_traits(model, tables);
  emit_targets(model, tables);
  emit_characters(model, tables);
  emit_facts(model, tables);
  emit_phrasings(model, tables);
  emit_verbs(model, tables);
  emit_behavior(model, tables);
  emit_presence(model, tables);
  return serialize(tables, model.names);
}

}  // namespace mien::compiler::catalog
