#pragma once

#include <cstddef>
#include <optional>

#include "editor/forms/graph_view.hpp"

namespace mien::editor::forms {

/// A machine's graph, and under it the card of the state that is selected there.
class MachineForm {
 public:
  void draw(Form& form, const Address& machine);

 private:
  std::size_t follow_selection(Form& form, const Address& machine, const MachineGraph& graph);

  GraphView view_;
  /// By position, so that it outlasts a rename. Nothing for the state that the machine starts in.
  std::optional<std::size_t> selected_;
  /// Its field takes the focus in the next frame, once its card is there.
  std::optional<Address> clicked_exit_;
};

}  // namespace mien::editor::forms
