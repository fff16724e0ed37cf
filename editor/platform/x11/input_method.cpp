#include <unicode/unistr.h>

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>
// Xlib comes last, for its macros.
#include "editor/platform/x11/input_method.hpp"

namespace mien::editor::platform {
namespace {

std::u32string code_points(const std::string& utf8) {
  const auto text = icu::UnicodeString::fromUTF8(utf8);
  std::u32string codes;
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    codes += static_cast<char32_t>(text.char32At(at));
  }
  return codes;
}

/// Xlib gives it in the locale's encoding.
std::u32string code_points(const XIMText& text) {
  if (text.string.multi_byte == nullptr) return {};
  if (text.encoding_is_wchar != 0) {
    return {text.string.wide_char, text.string.wide_char + text.length};
  }
  std::vector<wchar_t> wide(text.length + 1U);
  const std::size_t count = std::mbstowcs(wide.data(), text.string.multi_byte, text.length);
  return {wide.data(), wide.data() + (count <= text.length ? count : 0)};
}

InputMethod& method_at(XPointer address) {
  return *reinterpret_cast<InputMethod*>(address);
}

}  // namespace

InputMethod::InputMethod(Display* display, ::Window window) {
  if (!open(display, window, "")) open(display, window, "@im=none");
}

InputMethod::~InputMethod() {
  if (context_ != nullptr) XDestroyIC(context_);
  if (method_ != nullptr) XCloseIM(method_);
}

bool InputMethod::open(Display* display, ::Window window, const char* modifiers) {
  XSetLocaleModifiers(modifiers);
  method_ = XOpenIM(display, nullptr, nullptr, nullptr);
  if (method_ == nullptr) return false;
  XIMCallback ended{reinterpret_cast<XPointer>(this), [](XIM, XPointer self, XPointer) {
                      method_at(self).method_ = nullptr;
                      method_at(self).context_ = nullptr;
                      method_at(self).composition_.clear();
                    }};
  XSetIMValues(method_, XNDestroyCallback, &ended, nullptr);
  context_ = create_composing_context(window);
  if (context_ == nullptr) {
    context_ = XCreateIC(method_, XNInputStyle, XIMPreeditNothing | XIMStatusNothing,
                         XNClientWindow, window, XNFocusWindow, window, nullptr);
  }
  if (context_ == nullptr) XCloseIM(std::exchange(method_, nullptr));
  return is_open();
}

/// Null if the method does not let a program draw the composition.
XIC InputMethod::create_composing_context(::Window window) {
  auto* const address = reinterpret_cast<XPointer>(this);
  // The result is the longest composition that fits, and -1 is any.
  XICCallback start{address, [](XIC, XPointer, XPointer) { return -1; }};
  XIMCallback done{address,
                   [](XIM, XPointer self, XPointer) { method_at(self).composition_.clear(); }};
  XIMCallback draw{address, [](XIM, XPointer self, XPointer change) {
                     method_at(self).change_composition(
                         *reinterpret_cast<XIMPreeditDrawCallbackStruct*>(change));
                   }};
  XIMCallback caret{address, [](XIM, XPointer, XPointer) {}};
  XVaNestedList callbacks =
      XVaCreateNestedList(0, XNPreeditStartCallback, &start, XNPreeditDoneCallback, &done,
                          XNPreeditDrawCallback, &draw, XNPreeditCaretCallback, &caret, nullptr);
  XIC context =
      XCreateIC(method_, XNInputStyle, XIMPreeditCallbacks | XIMStatusNothing, XNClientWindow,
                window, XNFocusWindow, window, XNPreeditAttributes, callbacks, nullptr);
  XFree(callbacks);
  return context;
}

void InputMethod::change_composition(const XIMPreeditDrawCallbackStruct& change) {
  // With a length and no string, only the highlighting changes.
  const XIMText* text = change.text;
  if (text != nullptr && text->length > 0 && text->string.multi_byte == nullptr) return;
  composition_.replace(std::min(static_cast<std::size_t>(change.chg_first), composition_.size()),
                       static_cast<std::size_t>(change.chg_length),
                       text == nullptr ? std::u32string() : code_points(*text));
}

void InputMethod::set_focus(bool focused) {
  if (is_open()) (focused ? XSetICFocus : XUnsetICFocus)(context_);
}

void InputMethod::show_candidates_at(XPoint place) {
  if (!is_open()) return;
  XVaNestedList spot = XVaCreateNestedList(0, XNSpotLocation, &place, nullptr);
  XSetICValues(context_, XNPreeditAttributes, spot, nullptr);
  XFree(spot);
}

std::u32string InputMethod::text_of(XKeyEvent& press) {
  if (!is_open()) return {};
  std::string text(64, '\0');
  Status status = 0;
  const auto look_up = [&] {
    const int room = static_cast<int>(text.size());
    const int length = Xutf8LookupString(context_, &press, text.data(), room, nullptr, &status);
    text.resize(static_cast<std::size_t>(length));
  };
  look_up();
  if (status == XBufferOverflow) look_up();
  return code_points(text);
}

std::u32string InputMethod::end_composition() {
  if (composition_.empty()) return {};
  char* text = Xutf8ResetIC(context_);
  std::u32string kept = code_points(text == nullptr ? "" : text);
  XFree(text);
  composition_.clear();
  return kept;
}

}  // namespace mien::editor::platform
