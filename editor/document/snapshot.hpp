#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/core/model.hpp"
#include "compiler/core/section.hpp"
#include "compiler/l10n/source_record.hpp"
#include "editor/document/change.hpp"
#include "playtest/stage/compiled_catalog.hpp"

namespace mien::editor {

struct ParsedFile {
  std::shared_ptr<const compiler::Source> source;
  compiler::yaml::Tree tree;
  /// Those of parsing alone.
  std::vector<Diagnostic> diagnostics;
  bool is_scenario = false;

  /// False if its text is not YAML, or its bytes are not text.
  [[nodiscard]] bool readable() const { return tree.root().kind != compiler::yaml::Kind::faulty; }
};

/// By Source::name().
using ParsedFiles = std::map<std::string, std::shared_ptr<const ParsedFile>>;

/// A diagnostic, and the value that it is about.
struct Problem {
  Diagnostic diagnostic;
  Address address;
};

/// A document's text at one moment and all that the compiler makes of it. It never changes, so any
/// thread may read it.
struct Snapshot {
  /// Rises with each change of text, or of what is outdated.
  std::uint64_t revision = 0;
  /// The catalog's file or folder.
  std::filesystem::path path;
  /// The catalog's files in the compiler's order, then the scenarios among them.
  std::vector<std::shared_ptr<const ParsedFile>> files;
  compiler::catalog::Model model;
  compiler::l10n::Outdated outdated;
  /// In the order of the files, and then by position.
  std::vector<Problem> problems;
  /// Positions in `problems`, sorted by address.
  std::vector<std::size_t> problem_index;
  /// What `mien build` would write. Empty while the catalog has an error.
  std::vector<std::byte> blob;
  /// Never null. Made despite errors, and kept from before while a file is not readable YAML.
  std::shared_ptr<const playtest::CompiledCatalog> playable;

  /// These give null for what is not there.
  [[nodiscard]] const ParsedFile* file(std::string_view name) const;
  [[nodiscard]] const compiler::yaml::Node* find(const Address& address) const;

  /// The problems at an address, and with `inside` those of its parts too; errors first. Quick
  /// enough to call for every field of a frame.
  [[nodiscard]] std::vector<const Problem*> problems_at(const Address& address, bool inside) const;

  /// Makes `problem_index`, once `problems` is complete.
  void index_problems();

  /// Where a top-level key is written, or else where a new one belongs.
  [[nodiscard]] Address section(std::string_view key) const;
};

[[nodiscard]] Address address_of(const compiler::yaml::Node& node);

/// The section that a path's first step names. Null if it names none.
[[nodiscard]] const compiler::catalog::Section* section_at(const edit::Step& step);
/// The kind of the names that this section declares.
[[nodiscard]] std::optional<compiler::catalog::NameKind> kind_in_section(const edit::Step& step);

}  // namespace mien::editor
