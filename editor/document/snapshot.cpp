#include "editor/document/snapshot.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace mien::editor {
namespace {

bool address_precedes(const Address& a, const Address& b) {
  if (a.file != b.file) return a.file < b.file;
  return std::lexicographical_compare(a.path.begin(), a.path.end(), b.path.begin(), b.path.end());
}

/// The greater, the better a home the file is for this top-level key.
auto fitness_for_section(const ParsedFile& file, std::string_view key) {
  const auto holds = [&](std::string_view name) { return file.tree.root().find(name) != nullptr; };
  const std::string stem = std::filesystem::path(file.source->name()).stem().string();
  return std::tuple(holds(key), stem == key, holds(compiler::catalog::languages_key),
                    stem == "catalog", holds("mien"), file.readable());
}

}  // namespace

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

std::vector<const Problem*> Snapshot::problems_at(const Address& address, bool inside) const {
  std::vector<const Problem*> found;
  auto at = std::partition_point(problem_index.begin(), problem_index.end(), [&](std::size_t i) {
    return address_precedes(problems[i].address, address);
  });
  for (; at != problem_index.end(); ++at) {
    const Problem& problem = problems[*at];
    if (!(inside ? is_within(problem.address, address) : problem.address == address)) break;
    found.push_back(&problem);
  }
  std::sort(found.begin(), found.end(), [](const Problem* a, const Problem* b) {
    return std::tie(a->diagnostic.severity, a) < std::tie(b->diagnostic.severity, b);
  });
  return found;
}

void Snapshot::index_problems() {
  problem_index.resize(problems.size());
  std::iota(problem_index.begin(), problem_index.end(), std::size_t{0});
  std::sort(problem_index.begin(), problem_index.end(), [&](std::size_t a, std::size_t b) {
    return address_precedes(problems[a].address, problems[b].address);
  });
}

Address Snapshot::section(std::string_view key) const {
  const ParsedFile* best = nullptr;
  for (const auto& parsed : files) {
    if (parsed->is_scenario) continue;
    if (best == nullptr || fitness_for_section(*best, key) < fitness_for_section(*parsed, key)) {
      best = parsed.get();
    }
  }
  return {best != nullptr ? best->source->name() : path.generic_string(), {std::string(key)}};
}

Address address_of(const compiler::yaml::Node& node) {
  return {node.span.source->name(), edit::path_of(node)};
}

const compiler::catalog::Section* section_at(const edit::Step& step) {
  const auto* key = std::get_if<std::string>(&step);
  return key != nullptr ? compiler::catalog::find_section(*key) : nullptr;
}

std::optional<compiler::catalog::NameKind> kind_in_section(const edit::Step& step) {
  const compiler::catalog::Section* section = section_at(step);
  return section != nullptr ? section->names : std::nullopt;
}

}  // namespace mien::editor
