#pragma once

#include <imgui.h>

#include <cstddef>
#include <optional>
#include <utility>

#include "editor/ui/input.hpp"
#include "editor/ui/text_buffer.hpp"

namespace mien::editor::ui {

/// The list under a text field of what its word may become.
class CompletionList {
 public:
  CompletionList() = default;
  explicit CompletionList(Completions offered) : offered_(std::move(offered)) {}

  [[nodiscard]] bool is_open() const { return !offered_.words.empty(); }
  [[nodiscard]] bool covers(ImVec2 point) const;

  /// True if the stroke was meant for the list. Any other closes it.
  bool take(const Stroke& stroke, TextBuffer& buffer);
  /// Takes the word that the pointer has pressed, if any.
  void take_click(TextBuffer& buffer);
  /// Below the field, or above it at the foot of the screen. `x` is the cursor's.
  void draw(float x, float field_top, float field_bottom);

 private:
  void accept(std::size_t position, TextBuffer& buffer);
  [[nodiscard]] std::optional<std::size_t> word_at(ImVec2 point) const;

  Completions offered_;
  std::size_t marked_ = 0;
  /// Until then, Enter ends the typing as usual.
  bool has_used_arrows_ = false;
  /// These three are as it was last drawn.
  std::size_t first_shown_ = 0;
  ImVec2 min_;
  ImVec2 max_;
};

}  // namespace mien::editor::ui
