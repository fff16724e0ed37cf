#include "editor/panels/problems.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "editor/panels/outline_sections.hpp"

namespace mien::editor {
namespace {

using ui::em;

float problem_row_height() {
  return std::floor(em(3));
}

bool has_replacements(const Problem& problem) {
  return problem.diagnostic.fix && !problem.diagnostic.fix->replacements.empty();
}

/// The compiler's messages start in lower case, and set names between backticks.
std::string for_reading(std::string_view message) {
  std::string text;
  bool quoting = false;
  for (const char c : message) {
    if (c == '`') {
      quoting = !quoting;
      text += quoting ? "“" : "”";
    } else {
      text += text.empty() && c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    }
  }
  return text;
}

struct Owner {
  Address selection;
  std::string label;
};

/// The form that has the problem's field. Nothing if only the source view can show it.
std::optional<Owner> owner_of(const Problem& problem, const Snapshot& snapshot) {
  const edit::Path& path = problem.address.path;
  const ParsedFile* file = snapshot.file(problem.address.file);
  const auto* key = path.empty() ? nullptr : std::get_if<std::string>(&path.front());
  if (file == nullptr || file->is_scenario || key == nullptr) return std::nullopt;
  using Kind = compiler::catalog::Section::Kind;
  const compiler::catalog::Section* section = compiler::catalog::find_section(*key);
  if (section == nullptr) return std::nullopt;
  if (section->kind == Kind::setting) return Owner{{}, "Settings"};

  const auto* name = path.size() > 1 ? std::get_if<std::string>(&path[1]) : nullptr;
  if (section->kind != Kind::things || name == nullptr) return std::nullopt;
  return Owner{{problem.address.file, {*key, *name}}, fmt::format("{} {}", section->noun, *name)};
}

/// A form has no field for a key that it doesn't know, and shows nothing of the syntax.
bool is_about_source(const Problem& problem, const Snapshot& snapshot) {
  const ParsedFile* file = snapshot.file(problem.address.file);
  return problem.diagnostic.code == "unknown-key" ||
         std::any_of(
             file->diagnostics.begin(), file->diagnostics.end(),
             [&](const Diagnostic& one) { return one.location == problem.diagnostic.location; });
}

void go_to_problem(const Problem& problem, Workspace& workspace) {
  const auto owner = owner_of(problem, workspace.snapshot());
  if (owner) workspace.selection = owner->selection;
  if (!owner || workspace.source_in_front || is_about_source(problem, workspace.snapshot())) {
    workspace.reveal_source = problem.diagnostic.location;
  } else {
    workspace.reveal_field = problem.address;
    workspace.show_inspector = true;
  }
}

void apply_problem_fix(const Fix& fix, Workspace& workspace) {
  workspace.document.apply(
      {for_reading(fix.advice), {ApplyFix{fix, workspace.snapshot().revision}}});
}

std::string whereabouts(const Problem& problem, const Snapshot& snapshot) {
  const Location& at = problem.diagnostic.location;
  const auto owner = owner_of(problem, snapshot);
  return fmt::format("{}{}:{}", owner ? owner->label + "  ·  " : "",
                     outline::short_file_name(at.file, snapshot), at.line);
}

std::string explanation(const Diagnostic& diagnostic, const Snapshot& snapshot) {
  std::string text = for_reading(diagnostic.message) + ".";
  for (const Remark& remark : diagnostic.remarks) {
    text +=
        fmt::format("\n{}: {}:{}", for_reading(remark.message),
                    outline::short_file_name(remark.location.file, snapshot), remark.location.line);
  }
  if (diagnostic.fix) text += "\n" + for_reading(diagnostic.fix->advice) + ".";
  return fmt::format("{}\n({})", text, diagnostic.code);
}

void draw_no_problems() {
  constexpr std::string_view message = "No problems. The catalog is ready to build.";
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float left = at.x + std::max(0.0F, room.x - ui::text_width(message) - em(1.8F)) / 2;
  const float middle = at.y + std::max(em(0.7F), room.y * 0.3F);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  ui::draw_icon(list, {left + em(0.6F), middle}, em(1.2F), ui::Icon::check, ui::palette().success);
  ui::draw_text(list, {left + em(1.8F), middle - ImGui::GetFontSize() / 2}, ui::palette().muted,
                message);
}

}  // namespace

bool ProblemsPanel::is_up_to_date(const Workspace& workspace) const {
  return snapshot_ == workspace.view.snapshot && runs_revision_ == workspace.scenarios.revision();
}

void ProblemsPanel::refresh(const Workspace& workspace) {
  if (is_up_to_date(workspace)) return;
  snapshot_ = workspace.view.snapshot;
  runs_revision_ = workspace.scenarios.revision();
  const std::size_t count_before = std::exchange(rows_, {}).size();
  const auto add_all = [&](Severity severity) {
    for (const Problem& problem : snapshot_->problems) {
      if (problem.diagnostic.severity == severity) rows_.push_back({&problem});
    }
  };
  add_all(Severity::error);
  errors_ = rows_.size();
  for (const auto& [file, result] : workspace.scenarios.results()) {
    for (const ScenarioFailure& failure : result.failures)
      rows_.push_back({&failure.problem, &failure});
  }
  failures_ = rows_.size() - errors_;
  add_all(Severity::warning);

  if (rows_.size() != count_before) current_.reset();
  first_fixable_.reset();
  for (std::size_t row = 0; row < rows_.size() && !first_fixable_; ++row) {
    if (has_replacements(*rows_[row].problem)) first_fixable_ = row;
  }
}

float ProblemsPanel::wanted_height() const {
  return 3 * static_cast<float>(count()) + 3;
}

void ProblemsPanel::step(int step, Workspace& workspace) {
  refresh(workspace);
  const std::size_t count = rows_.size();
  if (count == 0) return;
  const std::size_t row =
      (step > 0 ? current_.value_or(count - 1) + 1 : current_.value_or(0) + count - 1) % count;
  current_ = row;
  must_scroll_ = true;
  go_to_problem(*rows_[row].problem, workspace);
}

bool ProblemsPanel::can_fix(const Workspace& workspace) const {
  const auto row = current_ ? current_ : first_fixable_;
  return row && is_up_to_date(workspace) && has_replacements(*rows_[*row].problem);
}

void ProblemsPanel::fix(Workspace& workspace) {
  const auto row = current_ ? current_ : first_fixable_;
  if (!row || !can_fix(workspace)) return;
  const auto& offered = rows_[*row].problem->diagnostic.fix;
  if (offered) apply_problem_fix(*offered, workspace);
}

void ProblemsPanel::draw_row(std::size_t row, Workspace& workspace) {
  const Snapshot& snapshot = workspace.snapshot();
  const Problem& problem = *rows_[row].problem;
  const Diagnostic& diagnostic = problem.diagnostic;
  const ui::Palette& colors = ui::palette();
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::GetContentRegionAvail().x, problem_row_height()};

  std::string advice = diagnostic.fix ? for_reading(diagnostic.fix->advice) : "";
  const bool fixable = has_replacements(problem);
  const ScenarioFailure* failure = rows_[row].failure;
  const bool can_watch = !fixable && failure != nullptr && failure->moment != Moment();
  const std::string label = can_watch                                 ? "Watch"
                            : ui::text_width(advice) < size.x * 0.38F ? advice
                                                                      : "Fix";
  const float button = fixable || can_watch ? ui::text_width(label) + em(2.4F) : 0;
  if (ImGui::InvisibleButton("row", {std::max(1.0F, size.x - button), size.y})) {
    current_ = row;
    go_to_problem(problem, workspace);
  }
  if (ImGui::IsItemHovered()) ui::tooltip(explanation(diagnostic, snapshot));

  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (current_ == row || ImGui::IsItemHovered()) {
    list.AddRectFilled(at, {at.x + size.x, at.y + size.y},
                       current_ == row ? ui::faded(colors.accent, 0.16F) : colors.raised, em(0.3F));
  }
  ui::draw_icon(list, {at.x + em(1), at.y + em(0.9F)}, em(), icon_of(diagnostic.severity),
                ui::color_of(diagnostic.severity));
  const float left = at.x + em(2);
  const float width = size.x - button - em(2.2F);
  ui::draw_text(list, {left, at.y + em(0.35F)}, colors.text, for_reading(diagnostic.message),
                width);
  {
    std::string detail = whereabouts(problem, snapshot);
    if (!advice.empty() && (!fixable || label != advice)) detail += "  ·  " + advice;
    const ui::FontScope font(ui::Font::small);
    ui::draw_text(list, {left, at.y + em(1.65F)}, colors.muted, detail, width);
  }
  if (button == 0) return;

  ImGui::SetCursorScreenPos(
      {at.x + size.x - button + em(0.3F), at.y + (size.y - ImGui::GetFrameHeight()) / 2});
  if (can_watch) {
    if (ui::button(label, "Show the scenario in the World tab, at the moment that this fails"))
      workspace.watch(*failure);
  } else if (diagnostic.fix &&
             ui::button(label, "Makes this change for you (Ctrl+E). Undo takes it back.",
                        ui::ButtonStyle::primary)) {
    apply_problem_fix(*diagnostic.fix, workspace);
  }
  ImGui::SetCursorScreenPos(at);
  ImGui::Dummy(size);
}

void ProblemsPanel::draw(Workspace& workspace) {
  refresh(workspace);
  {
    const ui::FontScope font(ui::Font::strong);
    ui::text("Problems");
  }
  if (rows_.empty()) {
    draw_no_problems();
    return;
  }
  ImGui::SameLine();
  ui::text(std::to_string(rows_.size()), ui::palette().muted);

  if (ImGui::BeginChild("problems")) {
    const float height = problem_row_height();
    if (std::exchange(must_scroll_, false) && current_) {
      const float top = static_cast<float>(*current_) * height;
      ImGui::SetScrollY(
          std::min(std::max(ImGui::GetScrollY(), top + height - ImGui::GetWindowHeight()), top));
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows_.size()), height);
    while (clipper.Step()) {
      for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
        ImGui::PushID(row);
        draw_row(static_cast<std::size_t>(row), workspace);
        ImGui::PopID();
      }
    }
    ImGui::PopStyleVar();
  }
  ImGui::EndChild();
}

}  // namespace mien::editor
