#pragma once

#include <optional>
#include <string>

#include "editor/document/live_document.hpp"
#include "editor/document/rename.hpp"

namespace mien::editor {

/// A band whose words are to be tried on a language model.
struct AskedProbe {
  std::string axis;
  std::string band;
  /// Its text, as a claim about the speaker.
  std::string claim;
};

/// What the panels of one open catalog share. Each panel is a class with `draw(Workspace&)`, which
/// fills the current ImGui window, and keeps to itself whatever else it must remember.
struct Workspace {
  LiveDocument& document;
  /// Taken at the start of each frame.
  DocumentView view;

  /// What the inspector shows: a named thing (`axes`, `trust`), a language's phrasing, or with an
  /// empty path the catalog's settings.
  Address selection;
  /// A field for the inspector to scroll to and focus. It clears this when it has.
  std::optional<Address> reveal_field;
  /// The same for the source view.
  std::optional<Location> reveal_source;
  /// A panel's wish that the inspector come to the front. The window clears it.
  bool show_inspector = false;
  /// Set by the window.
  bool source_in_front = false;
  /// Until offer_former_name() has dealt with it.
  std::optional<AskedRename> asked_rename;
  /// The preview takes it, and opens its dialog.
  std::optional<AskedProbe> asked_probe;

  [[nodiscard]] const Snapshot& snapshot() const { return *view.snapshot; }
};

}  // namespace mien::editor
