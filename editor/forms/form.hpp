#pragma once

#include <imgui.h>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "editor/forms/curve_changes.hpp"
#include "editor/forms/step_changes.hpp"
#include "editor/forms/workspace.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::forms {

namespace yaml = compiler::yaml;

/// What the form of one selection remembers between frames.
struct FormMemory {
  struct Typing {
    std::uint64_t gesture = 0;
    std::string text;
  };
  std::map<ImGuiID, Typing> typing;
  /// The active field and its value, once the document has caught up with what was typed.
  std::pair<ImGuiID, std::string> settled;
  /// What was typed or picked, until a snapshot has it.
  std::vector<std::pair<Address, std::string>> unconfirmed;
  /// A list has changed, so the snapshot's positions can't be trusted yet.
  bool restructuring = false;
  /// The selection is being renamed. Changes wait in `held` until its name is known.
  bool renaming = false;
  std::vector<Change> held;
  std::string search;
  /// As they were last drawn, for those that are out of sight.
  std::vector<float> card_heights;

  /// It lasts until the document has caught up.
  struct PointDrag {
    ImGuiID plot = 0;
    /// As it was at the start, so that the scale holds still.
    CurveView view;
    Curve before;
    Curve now;
    std::size_t point = 0;
    std::uint64_t gesture = 0;
    bool held = true;
  };
  std::optional<PointDrag> drag;
  /// Those of this frame so far, and all of the last frame's.
  std::vector<StepGap> new_gaps;
  std::vector<StepGap> gaps;
  /// The steps whose own steps are hidden.
  std::vector<Address> folded;

  /// The room that the problems of one field have. It changes only between edits.
  struct RemarkRoom {
    Address address;
    bool inside = false;
    std::string messages;
    float height = 0;
  };
  std::vector<RemarkRoom> remark_rooms;
  int frames_drawn = 0;
  /// The things that refer to the selection, and the revision in which they do.
  std::pair<std::optional<std::uint64_t>, std::vector<Address>> users;
};

/// One frame of a text field.
struct Typed {
  std::string text;
  std::uint64_t gesture = 0;
  bool changed = false;
  /// It has lost the focus after some change.
  bool finished = false;
  bool active = false;
};

/// One frame of a form: reads the document, writes to it, and knows the room that there is.
class Form {
 public:
  Form(Workspace& workspace, FormMemory& memory);

  [[nodiscard]] Workspace& workspace() { return *workspace_; }
  [[nodiscard]] FormMemory& memory() { return *memory_; }
  [[nodiscard]] const Snapshot& snapshot() const { return workspace_->snapshot(); }
  [[nodiscard]] const compiler::catalog::Model& model() const { return snapshot().model; }

  /// Null for what is left out, which includes a key with no value.
  [[nodiscard]] const yaml::Node* find(const Address& address) const;
  /// A scalar as the designer last saw or typed it. Empty for anything else.
  [[nodiscard]] std::string text_at(const Address& address) const;
  void remember(const Address& address, std::string text);

  void apply(Change change);
  /// For a change that goes by positions in a list. One at a time, so that a double click on
  /// "remove" takes out one item.
  void restructure(Change change);
  void restructure(std::string label, const Address& address, edit::Operation operation);

  /// A text field for the scalar at `address`. The caller writes what is typed.
  Typed text_field(const Address& address, ui::FieldOptions options);
  /// The same with a text of the caller's, such as a key.
  Typed text_field(const Address& address, std::string text, ui::FieldOptions options);

  /// True once, for the first field at or around the one to reveal, and scrolls to it.
  bool reveals(const Address& address);
  /// For a field that takes no typing, and so answers only if it is the very one to reveal.
  void scroll_here_if_wanted(const Address& address);

  [[nodiscard]] std::vector<const Problem*> problems(const Address& address, bool inside) const;
  /// The color of the worst problem at or inside an address, or 0.
  [[nodiscard]] ImU32 outline(const Address& address) const;
  /// The problems with their fixes, and where a value from an alias or a merge is written. During
  /// typing or a drag they keep their room, so that nothing moves, and new ones float over the
  /// form.
  void draw_remarks(const Address& address, bool inside);

  /// From the cursor to the right edge.
  [[nodiscard]] float width() const;
  /// In screen coordinates.
  float right = 0;
  /// Of the rows that draw_field() makes.
  float label_width = ui::em(7);

 private:
  void draw_held_remarks(const Address& address, const std::vector<const Problem*>& found,
                         float height);
  void draw_problem(const Problem& problem);
  void draw_origin(const Address& address);

  Workspace* workspace_;
  FormMemory* memory_;
  /// Lookups start here, which spares them the search among all of the catalog's things.
  Address selection_;
  const yaml::Node* selected_;
  /// The designer is typing, or holds the button.
  bool holds_still_ = false;
  /// The field that is typed in, once it has been drawn, unless it shows completions.
  std::optional<Address> typed_at_;
};

}  // namespace mien::editor::forms
