// The keys are read on a second connection to the display, since GLFW empties its own of all that
// the input method sends back.

#include <GLFW/glfw3.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <optional>
#include <utility>

#include "compiler/text/characters.hpp"
#include "editor/platform/native_keyboard.hpp"
// Xlib comes last, for its macros.
#include <X11/XKBlib.h>

#include "editor/platform/x11/input_method.hpp"
#include "editor/platform/x11/keys.hpp"

// Weak, since a GLFW that was built for Wayland alone lacks them.
extern "C" [[gnu::weak]] Display* glfwGetX11Display();
extern "C" [[gnu::weak]] Window glfwGetX11Window(GLFWwindow*);

namespace mien::editor::platform {
namespace {

/// Xlib reverses the keys that come back while it waits for another answer of the input method, so
/// the method is asked nothing until the keyboard has been still for this long.
constexpr double typing_pause_seconds = 0.3;

/// An input method does not say when it has finished with a key that it keeps, and mixes up its
/// answers if it gets the next too soon. It counts as finished after this much silence.
constexpr double method_silence_seconds = 0.03;

/// The clock wraps at 32 bits.
bool is_after(Time one, Time other) {
  return static_cast<std::int32_t>(one - other) > 0;
}

/// Whether it is from the input method: a message, a text, or a key up to `*last` that it passes
/// on.
Bool is_answer(Display* /*display*/, XEvent* event, XPointer last) {
  if (event->type != KeyPress && event->type != KeyRelease) return event->type == ClientMessage;
  return event->xkey.keycode == 0 || !is_after(event->xkey.time, *reinterpret_cast<Time*>(last));
}

Display* keyboard_display = nullptr;
XErrorHandler former_error_handler = nullptr;

/// Xlib ends the program at any error, and it is one to answer an input method that has just ended.
int pass_over_lost_method(Display* display, XErrorEvent* error) {
  if (display == keyboard_display && error->error_code == BadWindow) return 0;
  return former_error_handler(display, error);
}

class X11Keyboard final : public NativeKeyboard {
 public:
  X11Keyboard(Display* display, ::Window window, Listener listener)
      : display_(display), window_(window), listener_(std::move(listener)) {
    keyboard_display = display_;
    former_error_handler = XSetErrorHandler(pass_over_lost_method);
    XkbSetDetectableAutoRepeat(display_, True, nullptr);
    XSelectInput(display_, window_, KeyPressMask | KeyReleaseMask | FocusChangeMask);
    method_.emplace(display_, window_);
    method_->set_focus(true);
    XSync(display_, False);
    if (pipe2(wake_pipe_.data(), O_CLOEXEC | O_NONBLOCK) != 0) wake_pipe_ = {-1, -1};
  }
  X11Keyboard(const X11Keyboard&) = delete;
  X11Keyboard& operator=(const X11Keyboard&) = delete;
  ~X11Keyboard() override {
    method_.reset();
    XCloseDisplay(display_);
    XSetErrorHandler(former_error_handler);
    for (const int end : wake_pipe_) close(end);
  }

  [[nodiscard]] bool works() const { return method_->is_open() && wake_pipe_[0] >= 0; }

  void read() override { read_through(-1); }

  void read_through(int scancode) override {
    for (bool found = false; !found && XPending(display_) > 0;) {
      XEvent event;
      XPeekEvent(display_, &event);
      if (event.type == KeyPress && is_answer(display_, &event, last_key()) == False)
        await_method();
      if (XPending(display_) == 0) return;
      XNextEvent(display_, &event);
      found = event.type == KeyPress && static_cast<int>(event.xkey.keycode) == scancode;
      take(event);
    }
  }

  void wait(double seconds) override {
    Display* const glfw_display = glfwGetX11Display();
    if (XPending(display_) > 0 || XPending(glfw_display) > 0) return;
    std::array<pollfd, 3> sources{{{XConnectionNumber(display_), POLLIN, 0},
                                   {XConnectionNumber(glfw_display), POLLIN, 0},
                                   {wake_pipe_[0], POLLIN, 0}}};
    poll(sources.data(), sources.size(), static_cast<int>(std::ceil(seconds * 1000)));
    std::array<char, 256> wakes{};
    [[maybe_unused]] const auto count = ::read(wake_pipe_[0], wakes.data(), wakes.size());
  }

  void wake() override { [[maybe_unused]] const auto count = write(wake_pipe_[1], "", 1); }

  [[nodiscard]] std::string composition() const override {
    std::string text;
    for (const char32_t code : method_->composition()) compiler::append_utf8(text, code);
    return text;
  }

  void commit_composition() override {
    await_method();
    if (method_->composition().empty()) return;
    for (const char32_t code : method_->end_composition()) listener_(code);
    read();
  }

  void show_candidates_at(ImVec2 place) override {
    candidates_ = {static_cast<short>(place.x), static_cast<short>(place.y)};
  }

 private:
  [[nodiscard]] XPointer last_key() { return reinterpret_cast<XPointer>(&last_key_time_); }

  void await_method() {
    while (method_busy_until_ > 0) {
      XEvent event;
      if (XCheckIfEvent(display_, &event, is_answer, last_key()) != False) {
        take(event);
      } else if (const double left = method_busy_until_ - glfwGetTime(); left > 0) {
        pollfd source{XConnectionNumber(display_), POLLIN, 0};
        poll(&source, 1, static_cast<int>(std::ceil(left * 1000)));
      } else {
        method_busy_until_ = 0;
      }
    }
  }

  void take(XEvent& event) {
    const bool is_release = event.type == KeyRelease;
    if (event.type == KeyPress) prepare_method();
    if ((event.type == KeyPress || is_release) && event.xkey.keycode != 0 &&
        (last_key_time_ == 0 || is_after(event.xkey.time, last_key_time_))) {
      last_key_time_ = event.xkey.time;
    }
    // The method may keep a release whose press it has passed on.
    if (is_release) {
      release_times_[event.xkey.keycode] = event.xkey.time;
      release(event.xkey.keycode);
    }
    const bool is_filtered = XFilterEvent(&event, None) != False;
    if (event.type == KeyPress && !is_filtered && event.xkey.keycode != 0) {
      method_busy_until_ = 0;
    } else if (!is_release && (is_filtered || event.type == KeyPress)) {
      method_busy_until_ = glfwGetTime() + method_silence_seconds;
    }
    if (is_filtered) return;
    if (event.type == KeyPress) press(event.xkey);
    if (event.type == MappingNotify) XRefreshKeyboardMapping(&event.xmapping);
    if (event.type == FocusIn || event.type == FocusOut) change_focus(event.xfocus);
  }

  void prepare_method() {
    if (!method_->is_open()) {
      method_.emplace(display_, window_);
      method_->set_focus(true);
    }
    const double now = glfwGetTime();
    if (now - std::exchange(last_press_, now) > typing_pause_seconds) {
      method_->show_candidates_at(candidates_);
    }
  }

  void change_focus(const XFocusChangeEvent& event) {
    while (!keys_down_.empty()) release(keys_down_.begin()->first);
    if (event.mode != NotifyGrab && event.mode != NotifyUngrab) {
      method_->set_focus(event.type == FocusIn);
    }
  }

  void press(XKeyEvent& event) {
    // Committed text comes as a press of no key.
    const bool is_key = event.keycode != 0;
    const ui::Modifiers held = is_key ? modifiers_of(event) : ui::Modifiers{};
    const std::u32string text = method_->text_of(event);
    listener_(held);
    if (const auto key = is_key ? key_of(event) : std::nullopt) hold(*key, event);
    if (held.ctrl || held.alt) return;
    for (const char32_t code : text) listener_(code);
  }

  void hold(const ui::AnyKey& key, const XKeyEvent& event) {
    // Shift changes what a key is while it repeats.
    const auto former = keys_down_.find(event.keycode);
    if (former != keys_down_.end() && former->second != key) release(event.keycode);
    listener_(ui::KeyEvent{key, true});
    keys_down_[event.keycode] = key;
    // The method may pass a press on when the key is already up.
    const auto released = release_times_.find(event.keycode);
    if (released != release_times_.end() && !is_after(event.time, released->second)) {
      release(event.keycode);
    }
  }

  void release(unsigned keycode) {
    if (auto down = keys_down_.extract(keycode)) listener_(ui::KeyEvent{down.mapped(), false});
  }

  Display* display_;
  ::Window window_;
  Listener listener_;
  std::optional<InputMethod> method_;
  std::array<int, 2> wake_pipe_{};
  std::map<unsigned, ui::AnyKey> keys_down_;
  std::map<unsigned, Time> release_times_;
  XPoint candidates_{};
  double last_press_ = 0;
  Time last_key_time_ = 0;
  double method_busy_until_ = 0;
};

}  // namespace

bool init_glfw() {
  const char* const variable = std::getenv("XMODIFIERS");
  const std::string method = variable == nullptr ? "" : variable;
  if (method.empty() || method == "@im=none") return glfwInit() == GLFW_TRUE;
#ifdef GLFW_PLATFORM
  // GLFW has no input methods on Wayland, so whoever has one gets XWayland.
  if (std::getenv("DISPLAY") != nullptr && glfwPlatformSupported(GLFW_PLATFORM_X11) != 0) {
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
  }
#endif
  setenv("XMODIFIERS", "@im=none", 1);
  const bool started = glfwInit() == GLFW_TRUE;
  setenv("XMODIFIERS", method.c_str(), 1);
  return started;
}

std::unique_ptr<NativeKeyboard> open_native_keyboard(GLFWwindow* window,
                                                     const NativeKeyboard::Listener& listener) {
  if (glfwGetX11Display == nullptr || glfwGetX11Display() == nullptr) return nullptr;
  XSync(glfwGetX11Display(), False);
  Display* const display = XOpenDisplay(XDisplayString(glfwGetX11Display()));
  if (display == nullptr) return nullptr;
  auto keyboard = std::make_unique<X11Keyboard>(display, glfwGetX11Window(window), listener);
  return keyboard->works() ? std::move(keyboard) : nullptr;
}

}  // namespace mien::editor::platform
