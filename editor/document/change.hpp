#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "compiler/edit/operation.hpp"
#include "compiler/l10n/confirmation.hpp"
#include "mien/diagnostic.hpp"

namespace mien::editor {

namespace edit = compiler::edit;

/// A value of a document, written or not.
struct Address {
  /// Source::name(), as in a diagnostic's location.
  std::string file;
  edit::Path path;
  friend bool operator==(const Address&, const Address&) = default;
};

[[nodiscard]] inline Address operator/(Address address, edit::Step step) {
  address.path.push_back(std::move(step));
  return address;
}

/// `inner` is `outer`, or a part of it.
[[nodiscard]] inline bool is_within(const Address& inner, const Address& outer) {
  return inner.file == outer.file && inner.path.size() >= outer.path.size() &&
         std::equal(outer.path.begin(), outer.path.end(), inner.path.begin());
}

struct EditFile {
  std::string file;
  edit::Operation operation;
};

/// Replaces all of a file's text, as the source view does. A file that is not there is added.
struct ReplaceText {
  std::string file;
  std::string text;
};

/// Renames what is declared at `thing` (a named thing, an axis's band or a machine's state), and
/// every reference to it in the catalog and its scenarios.
struct Rename {
  Address thing;
  std::string name;
};

/// Refused if the text has changed since the snapshot that offered the fix.
struct ApplyFix {
  Fix fix;
  std::uint64_t revision = 0;
};

using Step = std::variant<EditFile, ReplaceText, Rename, ApplyFix>;

/// What a designer does at once: all of its steps or none, in order, and one step of undo.
struct Change {
  /// For the menu: "Move band edge".
  std::string label;
  std::vector<Step> steps;
  /// Consecutive changes with the same gesture, other than 0, are one step of undo: a drag, or the
  /// typing in one field. Each must set all that the gesture has set so far, so that of those still
  /// waiting only the last needs to be carried out.
  std::uint64_t gesture = 0;
  /// Translations that fit their sources once the steps are done. Undo does not take this back.
  std::vector<compiler::l10n::Confirmation> confirmations;
};

}  // namespace mien::editor
