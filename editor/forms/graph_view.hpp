#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>

#include "editor/forms/form.hpp"
#include "editor/forms/machine_graph.hpp"

namespace mien::editor::forms {

/// A machine's states and arrows, which can be clicked, and a drag from state to state.
class GraphView {
 public:
  struct Gesture {
    std::size_t state = 0;
    /// One of its exits was clicked.
    std::optional<std::size_t> exit;
    /// It was dragged onto this other state.
    std::optional<std::size_t> onto;
  };

  std::optional<Gesture> draw(Form& form, const Address& machine, const MachineGraph& graph,
                              std::size_t selected);

 private:
  void lay_out(const Form& form, const MachineGraph& graph, PagePoint page);

  /// The revision, width and font size that `layout_` is for.
  std::tuple<std::uint64_t, float, float> laid_out_for_;
  GraphLayout layout_;
  std::optional<std::size_t> pressed_;
};

}  // namespace mien::editor::forms
