#include "samples/game/drawing/window.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <utility>

namespace village {
namespace {

/// Not every driver waits for the screen.
constexpr double shortest_frame_seconds = 1.0 / 60;

[[noreturn]] void give_up(const std::string& what) {
  const char* reason = nullptr;
  glfwGetError(&reason);
  const std::string message = reason == nullptr ? what : what + " (" + reason + ")";
  glfwTerminate();
  throw std::runtime_error(message);
}

void load_font(float size) {
  ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
  for (const char* path :
       {"/usr/share/fonts/opentype/inter/Inter-Medium.otf",
        "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "C:/Windows/Fonts/segoeui.ttf"}) {
    std::error_code absent;
    if (std::filesystem::exists(path, absent) && fonts.AddFontFromFileTTF(path, size) != nullptr) {
      return;
    }
  }
  fonts.AddFontDefault();
}

}  // namespace

Window::Window(const char* title) {
  if (glfwInit() != GLFW_TRUE) give_up("there is no display to open a window on");
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  window_ = glfwCreateWindow(1280, 720, title, nullptr, nullptr);
  if (window_ == nullptr) give_up("the display can't open a window with OpenGL 3.2");
  glfwSetWindowSizeLimits(window_, 960, 640, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwMakeContextCurrent(window_);
  glfwSwapInterval(1);
  glfwSetWindowUserPointer(window_, &pressed_);
  glfwSetKeyCallback(window_, [](GLFWwindow* from, int key, int, int action, int) {
    auto& pressed = *static_cast<std::vector<int>*>(glfwGetWindowUserPointer(from));
    if (action == GLFW_PRESS) pressed.push_back(key);
  });

  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  load_font(17);
  if (!ImGui_ImplOpenGL3_Init("#version 150")) give_up("OpenGL could not be loaded");
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
}

void Window::draw_frame(const std::function<void(double)>& frame, double seconds) {
  int width = 0;
  int height = 0;
  int pixels = 0;
  glfwGetWindowSize(window_, &width, &height);
  glfwGetFramebufferSize(window_, &pixels, nullptr);
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(width), static_cast<float>(height)};
  const float density = static_cast<float>(pixels) / std::max(io.DisplaySize.x, 1.0F);
  io.DisplayFramebufferScale = {density, density};
  io.DeltaTime = std::max(static_cast<float>(seconds), 1e-6F);

  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  frame(seconds);
  ImGui::Render();
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  glfwSwapBuffers(window_);
}

void Window::run(const std::function<void(double)>& frame) {
  double last = glfwGetTime();
  while (glfwWindowShouldClose(window_) == GLFW_FALSE) {
    const double now = glfwGetTime();
    draw_frame(frame, now - std::exchange(last, now));
    pressed_.clear();
    glfwPollEvents();
    const double spare = now + shortest_frame_seconds - glfwGetTime();
    if (spare > 0) glfwWaitEventsTimeout(spare);
  }
}

void Window::close() {
  glfwSetWindowShouldClose(window_, GLFW_TRUE);
}

bool Window::is_held(int key) const {
  return glfwGetKey(window_, key) == GLFW_PRESS;
}

}  // namespace village
