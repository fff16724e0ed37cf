#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "compiler/characters/characters.hpp"
#include "compiler/core/model.hpp"
#include "compiler/core/section.hpp"
#include "compiler/core/tables.hpp"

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

/// Reads it from the first file that has it, and reports it in any other.
void read_setting(const Section& section, std::span<const Record> files, Model& model,
                  Report& report) {
  const Field& field = section.field;
  const yaml::Node* first_key = nullptr;
  for (const Record& file : files) {
    const Slot slot = file[field];
    if (slot.node() == nullptr) continue;
    const yaml::Node* key = file.node()->find(field.key)->key;
    if (first_key == nullptr || section.kind == Section::Kind::file_setting) {
      first_key = key;
      section.read.pointer(slot, model);
      continue;
    }
    // The repeat has no effect, but its own faults count.
    Model discarded;
    section.read.pointer(slot, discarded);
    report_duplicate(fmt::format("`{}`", field.key), *first_key, *key,
                     "keep it in one file; it holds for the whole catalog", report);
  }
  if (first_key == nullptr) section.read.pointer(Slot(nullptr, *field.shape, report), model);
}

}  // namespace

bool Model::has_behavior() const {
  const auto count = [&](NameKind kind) { return names.all(kind).size(); };
  return count(NameKind::event) > 1 || count(NameKind::action) > 1 ||
         !behavior.topics.all().empty() ||
         std::ranges::any_of(std::array{NameKind::cue, NameKind::rule, NameKind::script,
                                        NameKind::machine, NameKind::object, NameKind::goal},
                             [&](NameKind kind) { return count(kind) > 0; });
}

bool Behavior::has_room_for(std::size_t more_parts, const yaml::Node& cause, Report& report) {
  if (parts > max_behavior_parts) return false;
  parts += more_parts;
  if (parts <= max_behavior_parts) return true;
  report.add(Code::limit, yaml::place(cause),
             fmt::format("behavior can have at most {} parts: steps, arguments, terms of formulas, "
                         "and what each character can come to run",
                         max_behavior_parts));
  return false;
}

Model build_model(std::span<const yaml::Node* const> roots, Report& report) {
  using Kind = Section::Kind;
  Model model;
  const std::vector<Record> files = open_files(roots, model, report);
  for (const Record& file : files) {
    if (model.first_root == nullptr) model.first_root = file.node();
  }
  for (const Section& section : sections()) {
    if (section.kind == Kind::setting || section.kind == Kind::file_setting)
      read_setting(section, files, model, report);
  }
  for (const Section& section : sections()) {
    if (section.start != nullptr) section.start(model, report);
  }
  for (const Record& file : files) {
    for (const Section& section : sections()) {
      if (section.kind == Kind::things) section.read.pointer(file[section.field], model);
    }
  }
  for (const Section* section : sections_for(Pass::check)) {
    if (section->check.pointer != nullptr) section->check.pointer(model, report);
  }
  return model;
}

std::vector<std::byte> emit_blob(const Model& model) {
  Tables tables;
  for (const Character& character : model.characters) tables.heirs.emplace_back(character.heirs);
  for (const Section* section : sections_for(Pass::emit)) {
    if (section->emit.pointer != nullptr) section->emit.pointer(model, tables);
  }
  return serialize(tables, model.names);
}

}  // namespace mien::compiler::catalog
