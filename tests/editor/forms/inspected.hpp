#pragma once

#include <stdexcept>
#include <string>

#include "editor/forms/fields.hpp"
#include "editor/panels/inspector.hpp"
#include "tests/editor/ui/harness.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::editor::forms {

/// The inspector with no window. With a `shape`, the form of the selection in that shape.
struct Inspected {
  Inspected(std::string_view yaml, edit::Path selection, const Shape* shape = nullptr,
            float height = 600)
      : document(folder.write("a.yaml", yaml), {folder.path() / "recovery", [] {}}),
        workspace{document, caught_up(), {file(), std::move(selection)}},
        user([this, shape] { draw(shape); }, {800, height}) {}

  DocumentView caught_up() {
    REQUIRE(document.wait(std::chrono::minutes(1)));
    return document.view();
  }
  std::string file() { return caught_up().snapshot->files.front()->source->name(); }
  std::string text() { return std::string(caught_up().snapshot->files.front()->source->text()); }
  bool has(std::string_view part) { return text().find(part) != std::string::npos; }

  void draw(const Shape* shape) {
    if (!lags) workspace.view = caught_up();
    workspace.view.busy = lags;
    if (shape == nullptr) return panel.draw(workspace);
    Form form(workspace, memory);
    form.right = 780;
    draw_value(form, {workspace.selection, shape});
  }

  /// Fails if the change is refused.
  void apply(Change change) {
    document.apply(std::move(change));
    workspace.view = caught_up();
    for (const Notice& notice : document.take_notices()) FAIL(notice.text);
  }

  /// One line for each error.
  std::string errors() {
    std::string all;
    for (const Problem& problem : caught_up().snapshot->problems) {
      if (problem.diagnostic.severity == Severity::error) all += problem.diagnostic.message + "\n";
    }
    return all;
  }

  /// The topmost place at this `x` where the pointer takes that form.
  ImVec2 handle_at(float x, ImGuiMouseCursor cursor) {
    for (int y = 0; y < 600; y += 6) {
      user.move_to({x, static_cast<float>(y)});
      if (ImGui::GetMouseCursor() == cursor) return {x, static_cast<float>(y + 3)};
    }
    throw std::out_of_range("there is no handle here");
  }

  void focus(const edit::Path& field) {
    workspace.reveal_field = workspace.selection;
    for (const edit::Step& step : field) workspace.reveal_field->path.push_back(step);
    user.settle();
    REQUIRE_FALSE(workspace.reveal_field);
  }

  test::ScratchFolder folder;
  LiveDocument document;
  Workspace workspace;
  InspectorPanel panel;
  FormMemory memory;
  /// The form sees no new snapshot, as with a huge catalog.
  bool lags = false;
  test::Harness user;
};

}  // namespace mien::editor::forms
