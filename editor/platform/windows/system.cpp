#include "editor/platform/system.hpp"

#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>
#include <imm.h>
#include <windows.h>

#include <algorithm>

#include "compiler/text/windows/wide_text.hpp"

namespace mien::editor::platform {

void prepare_process() {
  // Looking at a drive with no disk in it then fails, in place of asking for one.
  ::SetErrorMode(SEM_FAILCRITICALERRORS);
}

void tell(std::FILE* stream, const std::string& text) {
  const bool is_error = stream == stderr;
  const DWORD type = ::GetFileType(::GetStdHandle(is_error ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE));
  if (type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE) {
    std::fputs(text.c_str(), stream);
  } else {
    ::MessageBoxW(nullptr, compiler::to_wide(text).c_str(), L"Mien",
                  is_error ? UINT{MB_ICONERROR} : UINT{MB_ICONINFORMATION});
  }
}

void keep_on_screen(GLFWwindow* window) {
  const HWND handle = glfwGetWin32Window(window);
  MONITORINFO monitor{.cbSize = sizeof(MONITORINFO)};
  RECT frame{};
  if (::GetMonitorInfoW(::MonitorFromWindow(handle, MONITOR_DEFAULTTOPRIMARY), &monitor) == 0 ||
      ::GetWindowRect(handle, &frame) == 0) {
    return;
  }
  const RECT& room = monitor.rcWork;
  const LONG width = std::min(frame.right - frame.left, room.right - room.left);
  const LONG height = std::min(frame.bottom - frame.top, room.bottom - room.top);
  ::MoveWindow(handle, (room.left + room.right - width) / 2, (room.top + room.bottom - height) / 2,
               width, height, FALSE);
}

void place_input_method(GLFWwindow* window, float x, float y) {
  const HWND handle = glfwGetWin32Window(window);
  const HIMC method = ::ImmGetContext(handle);
  if (method == nullptr) return;
  COMPOSITIONFORM form{CFS_POINT, {static_cast<LONG>(x), static_cast<LONG>(y)}, {}};
  ::ImmSetCompositionWindow(method, &form);
  ::ImmReleaseContext(handle, method);
}

}  // namespace mien::editor::platform
