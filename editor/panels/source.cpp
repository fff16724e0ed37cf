#include "editor/panels/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "editor/playground/scenario_file.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor {
namespace {

/// From the catalog's folder.
std::string_view source_label(std::string_view name, const Snapshot& snapshot) {
  std::string folder = document_name(snapshot.path);
  if (!folder.ends_with('/')) folder += '/';
  return name.substr(name.starts_with(folder) ? folder.size() : name.rfind('/') + 1);
}

/// Errors first, so that they show where marks overlap.
std::vector<ui::CodeMark> source_marks(const Workspace& workspace, const std::string& file) {
  const Snapshot& snapshot = workspace.snapshot();
  std::vector<ui::CodeMark> marks;
  if (const ScenarioResult* result = workspace.scenarios.result_of(file)) {
    for (const ScenarioFailure& failure : result->failures) {
      const Location& at = failure.problem.diagnostic.location;
      if (at.file != file) continue;
      marks.push_back({{at.line, at.column},
                       {at.end_line, at.end_column},
                       ui::palette().error,
                       failure.problem.diagnostic.message});
    }
  }
  for (const Severity severity : {Severity::error, Severity::warning}) {
    for (const Problem& problem : snapshot.problems) {
      const Diagnostic& found = problem.diagnostic;
      const Location& at = found.location;
      if (found.severity != severity || at.file != file) continue;
      marks.push_back(
          {.begin = {at.line, at.column},
           .end = {at.end_line, at.end_column},
           .color = ui::color_of(severity),
           .message = found.message + (found.fix ? "\nFix: " + found.fix->advice : "")});
    }
  }
  return marks;
}

/// The start of a thing's name, or of the nearest thing around it that is written. It selects
/// nothing, so that a stray key replaces nothing.
std::optional<Location> written_place(const Snapshot& snapshot, Address address) {
  for (; !address.path.empty(); address.path.pop_back()) {
    if (const compiler::yaml::Node* node = snapshot.find(address)) {
      const compiler::Span span = node->key != nullptr ? node->key->span : node->span;
      return span.source->locate(span.begin, span.begin);
    }
  }
  if (snapshot.file(address.file) == nullptr) return std::nullopt;
  return Location{.file = address.file};
}

struct SourceFileMarks {
  bool modified = false;
  int errors = 0;
  int warnings = 0;
};

/// A file's name with its marks to the right, on one line of text.
void paint_source_file(ImDrawList& list, ImVec2 at, float width, std::string_view label,
                       const SourceFileMarks& marks) {
  const ui::Palette& colors = ui::palette();
  const float size = ImGui::GetTextLineHeight();
  float right = at.x + width;
  const auto paint_count = [&](int count, ui::Icon icon, ImU32 color) {
    if (count == 0) return;
    const std::string number = std::to_string(count);
    right -= ui::text_width(number) + ui::em(0.3F);
    ui::draw_text(list, {right, at.y}, color, number);
    right -= size + ui::em(0.15F);
    ui::draw_icon(list, {right + size / 2, at.y + size / 2}, size, icon, color);
  };
  paint_count(marks.warnings, ui::Icon::warning, colors.warning);
  paint_count(marks.errors, ui::Icon::error, colors.error);

  const float name_width = std::min(ui::text_width(label) + 1, right - at.x - size);
  ui::draw_text(list, at, colors.text, label, name_width);
  if (marks.modified) {
    list.AddCircleFilled({at.x + name_width + size / 2, at.y + size / 2}, size / 5, colors.accent);
  }
}

void draw_scenario_buttons(const std::string& file, Workspace& workspace) {
  ImGui::SameLine();
  if (ui::button("Run", "Play it, and list what fails among the problems"))
    workspace.scenarios.run(file);
  ImGui::SameLine(0, ui::em(0.25F));
  if (ui::button("Watch", "Show it in the World tab, where it first fails or else at its start"))
    workspace.watch(file);
  ImGui::SameLine(0, ui::em(0.25F));
  if (ui::button("Simulate", "Play it with many seeds, in the Simulate tab"))
    workspace.asked_simulation = file;
}

void explain_unreadable_source(const compiler::DecodeFault& fault) {
  ui::wrapped(fmt::format("This file is read-only here: {}. Saving it would lose what can't be "
                          "read. In a text editor, {}; it is then reloaded.",
                          fault.message, fault.advice),
              ui::palette().warning);
}

}  // namespace

void SourcePanel::follow_requests(Workspace& workspace) {
  const Snapshot& snapshot = workspace.snapshot();
  const bool appearing = last_frame_ + 1 < ImGui::GetFrameCount();
  last_frame_ = ImGui::GetFrameCount();
  if (appearing) has_keyboard_ = false;
  arriving_ = (arriving_ || appearing) && workspace.view.busy;
  if (arriving_) return;

  if (workspace.reveal_source) {
    // A file that has just been added is not in the snapshot yet.
    if (workspace.view.busy && snapshot.file(workspace.reveal_source->file) == nullptr) return;
    destination_ = std::exchange(workspace.reveal_source, std::nullopt);
  } else if (followed_ != workspace.selection && !has_keyboard_) {
    // Typing can change the selection, by renaming what is selected. The cursor then stays.
    if (workspace.view.busy) return;
    destination_ = written_place(snapshot, workspace.selection);
  }
  followed_ = workspace.selection;
  if (destination_ && snapshot.file(destination_->file) == nullptr) destination_.reset();
  if (destination_) file_ = destination_->file;
}

void SourcePanel::count_problems(const DocumentView& view) {
  if (counted_.lock() == view.snapshot) return;
  counted_ = view.snapshot;
  tallies_.clear();
  for (const Problem& problem : view.snapshot->problems) {
    Tally& tally = tallies_[problem.diagnostic.location.file];
    ++(problem.diagnostic.severity == Severity::error ? tally.errors : tally.warnings);
  }
}

SourcePanel::Tally SourcePanel::tally_of(const std::string& file) const {
  const auto found = tallies_.find(file);
  return found != tallies_.end() ? found->second : Tally{};
}

void SourcePanel::draw_file_picker(const DocumentView& view) {
  const Snapshot& snapshot = *view.snapshot;
  const auto paint = [&](ImDrawList& list, ImVec2 at, float width, const std::string& file) {
    const bool modified = std::count(view.modified.begin(), view.modified.end(), file) > 0;
    const Tally tally = tally_of(file);
    paint_source_file(list, at, width, source_label(file, snapshot),
                      {modified, tally.errors, tally.warnings});
  };
  const float width = std::min(ui::em(24), ImGui::GetContentRegionAvail().x * 0.42F);
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  const float height = ImGui::GetFrameHeight();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  ImGui::SetNextItemWidth(width);
  const bool open =
      ImGui::BeginCombo("##file", "", ImGuiComboFlags_HeightLarge | ImGuiComboFlags_NoArrowButton);
  ui::draw_icon(list, {at.x + width - ui::em(0.8F), at.y + height / 2}, ui::em(0.8F),
                ui::Icon::down, ui::palette().muted);
  paint(list, {at.x + padding.x, at.y + padding.y}, width - height - padding.x, file_);
  if (!open) return ui::tooltip("The catalog's files and scenarios. A dot marks unsaved changes.");

  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(snapshot.files.size()));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const std::string& name = snapshot.files[static_cast<std::size_t>(row)]->source->name();
      const ImVec2 row_at = ImGui::GetCursorScreenPos();
      const float row_width = ImGui::GetContentRegionAvail().x;
      ImGui::PushID(row);
      if (ImGui::Selectable("##row", name == file_)) {
        file_ = name;
        destination_.reset();
      }
      ImGui::PopID();
      paint(*ImGui::GetWindowDrawList(), row_at, row_width, name);
    }
  }
  ImGui::EndCombo();
}

void SourcePanel::draw_search(ui::CodeEditor& editor) {
  if (!shows_search_) return editor.set_sought({});
  ImGui::SetNextItemWidth(std::min(ui::em(18), ImGui::GetContentRegionAvail().x / 2));
  std::string typed = sought_;
  const ui::FieldResult field = ui::text_field(
      "##sought", typed,
      {.hint = "Find in this file", .take_focus = std::exchange(focus_search_, false)});
  if (!field.cancelled) sought_ = typed;
  editor.set_sought(sought_);
  if (field.changed && !field.cancelled) editor.select_match(0);
  if (field.entered || ui::pressed(ui::Key::f3))
    editor.select_match(ImGui::GetIO().KeyShift ? -1 : 1);
  focus_search_ = field.entered;

  ImGui::SameLine();
  if (ui::icon_button(ui::Icon::up, "The previous one (Shift+Enter, or Shift+F3)"))
    editor.select_match(-1);
  ImGui::SameLine(0, 0);
  if (ui::icon_button(ui::Icon::down, "The next one (Enter, or F3)")) editor.select_match(1);
  ImGui::SameLine(0, 0);
  const bool escapes = (field.finished || has_keyboard_) && ui::pressed(ui::Key::escape);
  if (ui::icon_button(ui::Icon::close, "End the search (Esc)") || escapes) {
    shows_search_ = false;
    editor.take_keyboard();
  }
  if (sought_.empty()) return;
  ImGui::SameLine();
  const std::size_t count = editor.match_count();
  const std::size_t current = editor.selected_match();
  ui::text(count == 0     ? "Not in this file"
           : current == 0 ? fmt::format("{} found", count)
                          : fmt::format("{} of {}", current, count),
           count == 0 ? ui::palette().warning : ui::palette().muted);
}

void SourcePanel::draw_page(Workspace& workspace, const ParsedFile& file) {
  const std::string& name = file.source->name();
  auto& [editor, draft, marked_runs] = pages_[name];
  const ParsedFile* fresh = draft.catch_up(workspace.view, name);
  if (fresh != nullptr) editor.set_text(fresh->source->text());
  if (fresh != nullptr || (marked_runs != workspace.scenarios.revision() && !draft.ahead())) {
    editor.set_marks(source_marks(workspace, name));
    marked_runs = workspace.scenarios.revision();
  }
  if (destination_ && !draft.ahead()) {
    editor.go_to({destination_->line, destination_->column},
                 {destination_->end_line, destination_->end_column});
    draft.end_gesture();
    destination_.reset();
  }

  if (file.is_scenario) draw_scenario_buttons(name, workspace);
  ImGui::SameLine();
  ui::text(fmt::format("Line {}, column {}", editor.cursor().line, editor.cursor().column),
           ui::palette().muted);
  draw_search(editor);
  const auto& fault = file.source->fault();
  if (fault) explain_unreadable_source(*fault);

  // Typing sends the whole text, which would take back a change that it does not have yet.
  editor.set_read_only(fault.has_value() || arriving_);
  ImGui::PushID(name.c_str());
  const ui::CodeResult result = editor.draw("##code");
  ImGui::PopID();
  has_keyboard_ = result.focused;
  if (result.moved) draft.end_gesture();
  if (result.changed) draft.type(workspace.document, name, editor.text(), ImGui::GetTime());
}

void SourcePanel::draw(Workspace& workspace) {
  const Snapshot& snapshot = workspace.snapshot();
  if (snapshot.files.empty()) return ui::text("The catalog has no files.", ui::palette().muted);
  follow_requests(workspace);
  if (snapshot.file(file_) == nullptr) file_ = snapshot.files.front()->source->name();
  workspace.file_in_front = file_;
  count_problems(workspace.view);
  draw_file_picker(workspace.view);
  draw_page(workspace, *snapshot.file(file_));
}

}  // namespace mien::editor
