#include "editor/platform/window.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdlib>
#include <map>
#include <mutex>
#include <span>
#include <sstream>
#include <string>
#include <utility>

#include "editor/platform/glfw_input.hpp"
#include "editor/platform/native_keyboard.hpp"
#include "editor/platform/system.hpp"
#include "editor/ui/context.hpp"
#include "editor/ui/imgui_versions.hpp"
#include "editor/ui/text_editing.hpp"

// ImGui's GLFW backend is not used: before 1.87 it loses a key or a click that is shorter than a
// frame, and in every release the characters beyond 16 bits.

namespace mien::editor::platform {
namespace {

/// Not every driver waits for the screen.
constexpr double shortest_frame_seconds = 1.0 / 60;

std::mutex glfw_life;
bool glfw_is_running = false;
NativeKeyboard* keyboard_to_wake = nullptr;
std::atomic<bool> frame_is_wanted = false;

std::string with_glfw_reason(const std::string& message) {
  const char* reason = nullptr;
  glfwGetError(&reason);
  return reason == nullptr ? message : message + " (" + reason + ")";
}

struct Glfw {
  Glfw() {
    if (!init_glfw()) {
      throw WindowError(with_glfw_reason("there is no display to open a window on"));
    }
    const std::lock_guard lock(glfw_life);
    glfw_is_running = true;
  }
  Glfw(const Glfw&) = delete;
  Glfw& operator=(const Glfw&) = delete;
  ~Glfw() {
    const std::lock_guard lock(glfw_life);
    glfw_is_running = false;
    glfwTerminate();
  }
};

/// MIEN_SCALE, or 0 if that is not set.
float scale_from_environment() {
  const char* value = std::getenv("MIEN_SCALE");
  if (value == nullptr || *value == '\0') return 0;
  std::istringstream text(value);
  float scale = 0;
  if (!(text >> scale) || !text.eof() || scale < 0.5F || scale > 4) {
    throw WindowError("MIEN_SCALE must be a number from 0.5 to 4, such as 1.5");
  }
  return scale;
}

GLFWwindow* create_hidden_window(const std::string& title) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "mien-editor");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "mien-editor");
  GLFWwindow* window = glfwCreateWindow(1440, 900, title.c_str(), nullptr, nullptr);
  if (window == nullptr) {
    throw WindowError(with_glfw_reason("the display can't open a window with OpenGL 3.2"));
  }
  return window;
}

const char* read_clipboard() {
  return glfwGetClipboardString(nullptr);
}

void write_clipboard(const char* text) {
  glfwSetClipboardString(nullptr, text);
}

}  // namespace

struct Window::State {
  float forced_scale = scale_from_environment();
  Glfw glfw;
  GLFWwindow* window = nullptr;
  ui::Context context;
  std::unique_ptr<NativeKeyboard> keyboard;
  std::string composition;
  std::map<ImGuiMouseCursor, GLFWcursor*> cursors;
  ImGuiMouseCursor cursor = ImGuiMouseCursor_Arrow;
  std::string title;
  std::vector<std::filesystem::path> dropped;
  float zoom = 1;
  bool close_requested = false;
  bool closed = false;

  static State& of(GLFWwindow* window) {
    return *static_cast<State*>(glfwGetWindowUserPointer(window));
  }

  [[nodiscard]] ui::Display display() const {
    int width = 0;
    int height = 0;
    int pixels = 0;
    float content_scale = 1;
    glfwGetWindowSize(window, &width, &height);
    glfwGetFramebufferSize(window, &pixels, nullptr);
    glfwGetWindowContentScale(window, &content_scale, nullptr);
    // macOS and Wayland scale the window's coordinates themselves; X11 and Windows don't.
    const double ratio = width > 0 && pixels > 0 ? static_cast<double>(pixels) / width : 1;
    const auto density = static_cast<float>(std::round(ratio * 20) / 20);
    const float scale = forced_scale > 0 ? forced_scale : content_scale / density;
    return {{static_cast<float>(width), static_cast<float>(height)},
            std::clamp(scale * zoom, 0.5F, 6.0F),
            density};
  }

  void fit_to_screen() const {
    const float scale = display().scale;
    int width = static_cast<int>(1440 * scale);
    int height = static_cast<int>(900 * scale);
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
      int screen_width = 0;
      int screen_height = 0;
      glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screen_width, &screen_height);
      if (screen_width > 0) width = std::min(width, screen_width);
      if (screen_height > 0) height = std::min(height, screen_height);
    }
    glfwSetWindowSizeLimits(window, width / 2, height / 2, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwSetWindowSize(window, width, height);
    keep_on_screen(window);
  }

  void listen_to_keyboard() {
    keyboard = open_native_keyboard(window, [this](const auto& event) { context.push(event); });
    if (keyboard) {
      glfwSetKeyCallback(window, [](GLFWwindow* from, int, int scancode, int action, int) {
        if (action != GLFW_RELEASE) of(from).keyboard->read_through(scancode);
      });
      return;
    }
    glfwSetKeyCallback(window, [](GLFWwindow* from, int code, int scancode, int action, int held) {
      of(from).context.push(modifiers_of(held));
      if (const auto key = key_of(code, scancode)) {
        of(from).context.push(ui::KeyEvent{*key, action != GLFW_RELEASE});
      }
    });
    glfwSetCharCallback(window, [](GLFWwindow* from, unsigned code) {
      of(from).context.push(static_cast<char32_t>(code));
    });
  }

  void listen_to_pointer() const {
    glfwSetCursorPosCallback(window, [](GLFWwindow* from, double x, double y) {
      of(from).context.push(ui::PointerEvent{{static_cast<float>(x), static_cast<float>(y)}});
    });
    glfwSetCursorEnterCallback(window, [](GLFWwindow* from, int entered) {
      if (entered == GLFW_FALSE && glfwGetMouseButton(from, GLFW_MOUSE_BUTTON_LEFT) != GLFW_PRESS) {
        of(from).context.push(ui::PointerEvent{{-FLT_MAX, -FLT_MAX}});
      }
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* from, int button, int action, int held) {
      if (button >= ImGuiMouseButton_COUNT) return;
      // What is being composed belongs to the field that the click may leave.
      if (of(from).keyboard && action == GLFW_PRESS) of(from).keyboard->commit_composition();
      of(from).context.push(modifiers_of(held));
      of(from).context.push(ui::ButtonEvent{button, action == GLFW_PRESS});
    });
    glfwSetScrollCallback(window, [](GLFWwindow* from, double x, double y) {
      of(from).context.push(modifiers_held(from));
      of(from).context.push(ui::WheelEvent{{static_cast<float>(x), static_cast<float>(y)}});
    });
  }

  void listen_to_window() const {
    glfwSetWindowCloseCallback(window, [](GLFWwindow* from) {
      glfwSetWindowShouldClose(from, GLFW_FALSE);
      of(from).close_requested = true;
      frame_is_wanted = true;
    });
    glfwSetDropCallback(window, [](GLFWwindow* from, int count, const char** paths) {
      for (const std::string_view path : std::span(paths, static_cast<std::size_t>(count))) {
        of(from).dropped.emplace_back(std::u8string(path.begin(), path.end()));
      }
      frame_is_wanted = true;
    });
    glfwSetWindowRefreshCallback(window, [](GLFWwindow*) { frame_is_wanted = true; });
    glfwSetWindowFocusCallback(window, [](GLFWwindow*, int) { frame_is_wanted = true; });
    glfwSetFramebufferSizeCallback(window, [](GLFWwindow*, int, int) { frame_is_wanted = true; });
    glfwSetWindowContentScaleCallback(window,
                                      [](GLFWwindow*, float, float) { frame_is_wanted = true; });
  }

  void show_cursor() {
    if (cursor == ImGui::GetMouseCursor()) return;
    cursor = ImGui::GetMouseCursor();
    const auto found = cursors.find(cursor);
    glfwSetCursor(window, found == cursors.end() ? nullptr : found->second);
  }

  /// Returns the seconds until the next is due.
  double draw_frame(const std::function<void()>& draw, double seconds_passed) {
    if (context.prepare(display())) MIEN_IMGUI_UPLOAD_ATLAS();
    ImGui_ImplOpenGL3_NewFrame();
    context.begin_frame(static_cast<float>(seconds_passed));
    draw();
    const ImVec2 place = ui::draw_composition(composition);
    keyboard ? keyboard->show_candidates_at(place) : place_input_method(window, place.x, place.y);
    const double due = context.end_frame();
    show_cursor();

    const ImVec4 ground = ImGui::ColorConvertU32ToFloat4(ui::palette().window);
    glClearColor(ground.x, ground.y, ground.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window);
    return due;
  }

  void read_events() {
    glfwPollEvents();
    if (!keyboard) return;
    keyboard->read();
    if (std::exchange(composition, keyboard->composition()) != keyboard->composition()) {
      frame_is_wanted = true;
    }
  }

  /// Times are GLFW's. Input ends the wait at once, and a wake no sooner than `earliest`.
  void wait(double earliest, double latest) {
    for (read_events(); !context.has_input(); read_events()) {
      const double left = (frame_is_wanted ? earliest : std::max(earliest, latest)) - glfwGetTime();
      if (left <= 0) return;
      const double seconds = std::min(left, 3600.0);
      keyboard ? keyboard->wait(seconds) : glfwWaitEventsTimeout(seconds);
    }
  }
};

Window::Window(std::string_view title) : state_(std::make_unique<State>()) {
  State& state = *state_;
  state.title = title;
  state.window = create_hidden_window(state.title);
  glfwSetWindowUserPointer(state.window, &state);
  glfwMakeContextCurrent(state.window);
  glfwSwapInterval(1);
  if (!ImGui_ImplOpenGL3_Init("#version 150")) throw WindowError("OpenGL could not be loaded");
  // Before 1.92 this makes a first texture, which each new atlas then replaces.
  ImGui_ImplOpenGL3_NewFrame();

  ui::imgui::use_clipboard<read_clipboard, write_clipboard>();
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_HasMouseCursors;
  state.cursors = {{ImGuiMouseCursor_TextInput, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR)},
                   {ImGuiMouseCursor_Hand, glfwCreateStandardCursor(GLFW_HAND_CURSOR)},
                   {ImGuiMouseCursor_ResizeEW, glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR)},
                   {ImGuiMouseCursor_ResizeNS, glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR)}};
  state.listen_to_keyboard();
  state.listen_to_pointer();
  state.listen_to_window();
  state.fit_to_screen();
  glfwShowWindow(state.window);
  const std::lock_guard lock(glfw_life);
  keyboard_to_wake = state.keyboard.get();
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  const std::lock_guard lock(glfw_life);
  keyboard_to_wake = nullptr;
}

void Window::run(const std::function<void()>& draw) {
  State& state = *state_;
  double last = glfwGetTime();
  while (!state.closed) {
    const double now = glfwGetTime();
    const bool woken = frame_is_wanted.exchange(false);
    const double due = state.draw_frame(draw, now - std::exchange(last, now));
    // ImGui sizes tables and popups by what they held a frame ago.
    if (!state.closed) state.wait(now + shortest_frame_seconds, now + (woken ? 0 : due));
  }
}

void Window::close() {
  state_->closed = true;
}

void Window::wake() {
  frame_is_wanted = true;
  const std::lock_guard lock(glfw_life);
  if (keyboard_to_wake != nullptr) {
    keyboard_to_wake->wake();
  } else if (glfw_is_running) {
    glfwPostEmptyEvent();
  }
}

bool Window::take_close_request() {
  return std::exchange(state_->close_requested, false);
}

std::vector<std::filesystem::path> Window::take_dropped_paths() {
  return std::exchange(state_->dropped, {});
}

bool Window::is_focused() const {
  return glfwGetWindowAttrib(state_->window, GLFW_FOCUSED) == GLFW_TRUE;
}

void Window::set_title(std::string_view title) {
  if (title == state_->title) return;
  state_->title = title;
  glfwSetWindowTitle(state_->window, state_->title.c_str());
}

void Window::set_zoom(float zoom) {
  if (!std::isfinite(zoom)) return;
  zoom = std::clamp(zoom, 0.5F, 3.0F);
  if (std::exchange(state_->zoom, zoom) != zoom) frame_is_wanted = true;
}

float Window::zoom() const {
  return state_->zoom;
}

}  // namespace mien::editor::platform
