#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/core/reference.hpp"
#include "compiler/shape/slot.hpp"

namespace mien {
class Catalog;
}
namespace mien::blob {
enum class Named : std::uint8_t;
}
namespace mien::compiler::diff {
struct Match;
struct Update;
}  // namespace mien::compiler::diff

namespace mien::compiler::catalog {

struct Dump;
struct Model;
struct Tables;

/// A member that every row must give, if only as `nullptr`.
template <class Pointer>
struct Required {
  // NOLINTBEGIN(*-explicit-*): rows give the bare pointer.
  constexpr Required(Pointer given) : pointer(given) {}
  // NOLINTEND(*-explicit-*)
  Pointer pointer;
};

/// How saves name a section's things, which then take `renamed_from` and appear in `mien diff`.
struct Saved {
  /// Says that saves do not name them.
  // NOLINTNEXTLINE(*-explicit-*): rows give a bare `nullptr`.
  constexpr Saved(std::nullptr_t /*none*/) {}

  using List = std::vector<std::string_view> (*)(const Catalog& catalog);
  using Compare = void (*)(const diff::Match& match, diff::Update& update);
  constexpr Saved(blob::Named saved_as, List names, Compare comparison)
      : as(saved_as), list(names), compare(comparison) {}

  std::optional<blob::Named> as;
  /// Their names in a blob, by number.
  List list = nullptr;
  /// Reports what else a change to one does to saves, beside a new name. May be null.
  Compare compare = nullptr;
};

/// A choice that the designer makes when adding a thing, such as an axis's kind.
struct Variety {
  std::string_view name;
  std::string_view help;
  /// In place of Presentation::example.
  std::string_view example;
};

/// How the editor lists a section's things and makes a new one.
struct Presentation {
  /// The caption over it and its neighbors in the outline, which is sorted by `place`.
  std::string_view group;
  int place = 0;
  /// What it is for, shown while it is empty.
  std::string_view purpose;
  /// How to put one to use. With this, its form ends in a list of what uses it.
  std::string_view advice;
  std::string_view example_name;
  /// A valid new one, as YAML. editor/panels/outline_examples.cpp lists the `$` placeholders.
  std::string_view example = "{}";
  /// The key of a thing that says which of the varieties it is.
  const Field* variety_key = nullptr;
  std::span<const Variety> varieties;
  /// The names that exist even where no file writes them.
  std::vector<std::string> (*built_in)(const Model& model) = nullptr;
};

/// A top-level key of a catalog, and all that the tools do with it. The rows are in
/// compiler/catalog/sections.cpp.
struct Section {
  enum class Kind : std::uint8_t {
    /// A map of things, which any number of files add to.
    things,
    /// One file has it for the whole catalog. Settings are read before things.
    setting,
    /// A setting that each file has for itself.
    file_setting,
    /// Work that spans several sections. It is no key of a catalog, and has only a label there.
    shared_work,
  };

  Field field;
  Kind kind = Kind::things;
  /// What messages call one of its things.
  std::string_view noun;
  /// The kind of the names that its keys declare, if they do.
  std::optional<NameKind> names;
  /// Conditions use its names, so it shares one namespace with the other such sections.
  bool in_conditions = false;

  /// Adds what is built in, after the settings are read and before the things are.
  void (*start)(Model& model, Report& report) = nullptr;
  /// Called for each file. A setting that no file has is read once, from an empty slot.
  Required<void (*)(const Slot& slot, Model& model)> read;
  /// Called once every name is declared.
  Required<void (*)(Model& model, Report& report)> check;
  Required<void (*)(const Model& model, Tables& tables)> emit;
  Required<void (*)(Dump& dump)> dump;
  Saved diff;

  Presentation editor;
};

/// All rows, in the order in which they are read.
[[nodiscard]] std::span<const Section> sections();
[[nodiscard]] const Section& section_of(NameKind kind);
/// Null unless it is a top-level key.
[[nodiscard]] const Section* find_section(std::string_view key);
/// Null for the parts of things: a choice, a state and a line.
[[nodiscard]] const Section* section_saved_as(blob::Named kind);

enum class Pass : std::uint8_t { check, emit, dump };
[[nodiscard]] std::span<const Section* const> sections_for(Pass pass);

/// The shape of a catalog file's top level.
extern const Shape file_shape;

}  // namespace mien::compiler::catalog
