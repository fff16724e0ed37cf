#pragma once

#include <vector>

#include "editor/document/live_document.hpp"

namespace mien::editor::app {

/// Notices above the status bar. Good news goes by itself; a failure stays until it is dismissed.
class Toasts {
 public:
  void add(Notice notice);
  void dismiss_all() { toasts_.clear(); }
  void draw();

 private:
  struct Toast {
    Notice notice;
    /// On ImGui's clock.
    double until = 0;
  };

  std::vector<Toast> toasts_;
};

}  // namespace mien::editor::app
