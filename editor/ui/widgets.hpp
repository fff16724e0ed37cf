#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/ui/theme.hpp"

// A designer's text reaches the screen only through these, never as an ImGui label or format
// string: they load its glyphs, join and order Arabic and Hebrew, and take `##` and `%` as text.
// A color of 0 is the usual one.

namespace mien::editor::ui {

/// Japanese, Korean and Chinese draw some Han characters differently. Within this scope, text has
/// the shapes of a language such as "zh-Hant". Elsewhere it has those of the user's own.
class LanguageScope {
 public:
  explicit LanguageScope(std::string_view language);
  LanguageScope(const LanguageScope&) = delete;
  LanguageScope& operator=(const LanguageScope&) = delete;
  ~LanguageScope();

 private:
  std::uint8_t outer_;
};

void text(std::string_view content, ImU32 color = 0);
void wrapped(std::string_view content, ImU32 color = 0);
/// A section's title, with space above it.
void heading(std::string_view content);
/// A small rounded label, such as a count or a language.
void badge(std::string_view content, ImU32 color = 0);

/// For custom drawing. Text that is wider than `max_width` ends in an ellipsis.
void draw_text(ImDrawList& list, ImVec2 at, ImU32 color, std::string_view content,
               float max_width = FLT_MAX);
[[nodiscard]] float text_width(std::string_view content);
/// Lines that don't fit in `max_height` give way to an ellipsis. Returns the height that it took.
float draw_wrapped(ImDrawList& list, ImVec2 at, ImU32 color, std::string_view content, float width,
                   float max_height = FLT_MAX);
[[nodiscard]] float wrapped_height(std::string_view content, float width);

/// For the last item, after a short rest of the pointer.
void tooltip(std::string_view content);
/// At once, for a part of a custom drawing.
void show_tooltip(std::string_view content);

enum class Icon : std::uint8_t {
  add,
  remove,
  duplicate,
  up,
  down,
  left,
  right,
  close,
  search,
  play,
  pause,
  restart,
  undo,
  redo,
  folder,
  file,
  home,
  error,
  warning,
  check,
  more,
};

enum class ButtonStyle : std::uint8_t { normal, primary, quiet, danger };

bool button(std::string_view label, std::string_view help = {},
            ButtonStyle style = ButtonStyle::normal);
bool icon_button(Icon icon, std::string_view help);
void draw_icon(ImDrawList& list, ImVec2 center, float size, Icon icon, ImU32 color);
/// A row that fills the width.
bool selectable(std::string_view label, bool selected);
/// Takes the item width. Returns the position that was picked in this frame.
std::optional<std::size_t> choose(const char* id, std::string_view current,
                                  std::span<const std::string_view> options);

/// What the word before a field's cursor may become.
struct Completions {
  struct Word {
    std::string text;
    /// What it names, such as "axis".
    std::string kind;
  };

  /// The bytes of it that have been typed.
  std::size_t typed = 0;
  std::vector<Word> words;
};

struct FieldOptions {
  /// Shown while it is empty.
  std::string_view hint;
  /// Wraps, and grows with its text. Shift+Enter starts a line.
  bool multiline = false;
  /// An outline, for a field that has a problem.
  ImU32 outline = 0;
  bool take_focus = false;
  /// Is given the text before the cursor, after each change. Tab takes the marked word.
  std::function<Completions(std::string_view)> complete;
};

struct FieldResult {
  bool began = false;
  bool changed = false;
  bool active = false;
  bool finished = false;
  /// It finished with Enter.
  bool entered = false;
  /// It finished with Escape or undo, and has its first text back. Only Escape counts as a change:
  /// undo is left to the document.
  bool cancelled = false;
  /// Its list of completions is open.
  bool completing = false;
};

/// Takes the item width. While it is active it keeps its own text and ignores `content`, which it
/// sets on each change and at the finish. Any character survives an edit, even one that cannot be
/// drawn.
FieldResult text_field(const char* id, std::string& content, const FieldOptions& options = {});

[[nodiscard]] bool is_typing_in(ImGuiID field);
/// Ends the active field's edit, which then reports nothing and shows its `content` again.
void abandon_typing();

enum class Key : std::uint8_t {
  enter,
  escape,
  del,
  backspace,
  tab,
  up,
  down,
  left,
  right,
  home,
  end,
  page_up,
  page_down,
  space,
  f1,
  f2,
  f3,
  f5,
  f8,
};

/// Ctrl (or Command) and a capital letter, a digit, '+' or '-', pressed in this frame.
[[nodiscard]] bool shortcut(char letter, bool shift = false);
[[nodiscard]] bool pressed(Key key);
/// For the rest of this frame, no key counts as pressed.
void use_up_stroke();

/// The window draws only when something happens. Call this in each frame of an animation.
void keep_drawing();
/// Has a frame drawn after this long at the latest. Call it in each frame while waiting.
void draw_again_in(double seconds);

struct TabLabel {
  const char* label;
  const char* help;
  /// A dot of this color asks for attention.
  ImU32 dot = 0;
};

/// A row of tabs, closer together where room is short. Returns the position of the one in front.
std::size_t tabs(std::span<const TabLabel> labels, std::size_t front);

/// The same for an enum whose values are in the order of the labels.
template <class Enum>
void tabs(Enum& front, std::initializer_list<TabLabel> labels) {
  front = static_cast<Enum>(tabs({labels.begin(), labels.size()}, static_cast<std::size_t>(front)));
}

/// A gap between two panes, at a place in the window. While it is dragged, gives the pointer's
/// place in the window along the way that it moves.
std::optional<float> splitter(const char* id, ImVec2 at, ImVec2 size);

/// The triangle of something that folds.
void draw_fold_mark(ImDrawList& list, ImVec2 center, bool is_folded, ImU32 color);

}  // namespace mien::editor::ui
