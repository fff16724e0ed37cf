#pragma once

#include <string>
// Xlib comes last, for its macros.
#include <X11/Xlib.h>

namespace mien::editor::platform {

/// The input method that XMODIFIERS names, or else Xlib's own, which has dead keys and Compose.
class InputMethod {
 public:
  InputMethod(Display* display, ::Window window);
  InputMethod(const InputMethod&) = delete;
  InputMethod& operator=(const InputMethod&) = delete;
  ~InputMethod();

  /// False if Xlib has no method for the locale, and once the method's program has ended.
  [[nodiscard]] bool is_open() const { return context_ != nullptr; }
  void set_focus(bool focused);
  void show_candidates_at(XPoint place);

  /// Of a press that XFilterEvent() has let through.
  [[nodiscard]] std::u32string text_of(XKeyEvent& press);
  /// Empty with a method that shows it in a window of its own.
  [[nodiscard]] const std::u32string& composition() const { return composition_; }
  /// Returns the text to keep, unless the method commits that itself.
  [[nodiscard]] std::u32string end_composition();

 private:
  bool open(Display* display, ::Window window, const char* modifiers);
  XIC create_composing_context(::Window window);
  void change_composition(const XIMPreeditDrawCallbackStruct& change);

  XIM method_ = nullptr;
  XIC context_ = nullptr;
  std::u32string composition_;
};

}  // namespace mien::editor::platform
