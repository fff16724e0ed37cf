#include "editor/panels/outline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "compiler/state/axes.hpp"
#include "editor/ui/question.hpp"

namespace mien::editor {
namespace {

using outline::Section;
using outline::Thing;

bool is_unreadable(const ParsedFile* file) {
  return file != nullptr && !file->readable();
}

/// The first axis that has bands to show, or else the first thing that is written.
std::optional<Address> first_selection(std::span<const Thing> things, const Snapshot& snapshot) {
  for (const compiler::catalog::Axis& axis : snapshot.model.axes) {
    if (!axis.bands.empty()) return address_of(*axis.name.node);
  }
  for (const Thing& thing : things) {
    if (!thing.built_in) return thing.address;
  }
  return std::nullopt;
}

/// Each word of the query is somewhere among the words.
bool matches_query(std::string_view words, std::string_view query) {
  while (!query.empty()) {
    const std::string_view word = query.substr(0, query.find(' '));
    if (words.find(word) == std::string_view::npos) return false;
    query.remove_prefix(std::min(word.size() + 1, query.size()));
  }
  return true;
}

}  // namespace

void OutlinePanel::refresh(Workspace& workspace) {
  const Snapshot& snapshot = workspace.snapshot();
  if (revision_ != snapshot.revision) {
    const std::vector<Thing> before = std::exchange(things_, outline::things_of(snapshot));
    if (!revision_) {
      fold_if_long();
      workspace.selection = first_selection(things_, snapshot).value_or(workspace.selection);
    } else if (!is_unreadable(snapshot.file(workspace.selection.file))) {
      const auto next = outline::next_selection(before, things_, workspace.selection, following_);
      if (next) workspace.selection = *next;
    }
    revision_ = snapshot.revision;
    words_.clear();
    rows_are_stale_ = true;
  }
  if (!workspace.view.busy) following_ = false;

  if (shown_ != workspace.selection) {
    shown_ = workspace.selection;
    must_scroll_ = true;
    const Thing* thing = selected(workspace);
    if (thing != nullptr && folded_.erase(thing->section) > 0) rows_are_stale_ = true;
  }
}

void OutlinePanel::fold_if_long() {
  constexpr std::size_t most_unfolded = 20;
  if (things_.size() <= most_unfolded) return;
  scenarios_are_folded_ = true;
  for (const Section& section : outline::sections()) folded_.insert(&section);
}

void OutlinePanel::list_section(const Section& section, const std::string& query) {
  std::vector<std::size_t> found;
  for (std::size_t index = 0; index < things_.size(); ++index) {
    if (things_[index].section != &section) continue;
    if (query.empty() || matches_query(words_[index], query)) found.push_back(index);
  }
  if (found.empty() && !query.empty()) return;
  if (rows_.empty() || rows_.back().section == nullptr ||
      rows_.back().section->editor.group != section.editor.group) {
    rows_.push_back({Row::Kind::group, &section});
  }
  rows_.push_back({Row::Kind::section, &section, found.size()});
  if (query.empty() && folded_.contains(&section)) return;
  const bool comes_first = section.field.key == "axes" || section.field.key == "characters";
  if (found.empty() && comes_first) rows_.push_back({Row::Kind::purpose, &section});

  const auto file_of = [&](std::size_t index) -> std::string_view {
    return things_[index].address.file;
  };
  const bool several_files = std::any_of(found.begin(), found.end(), [&](std::size_t index) {
    return file_of(index) != file_of(found.front());
  });
  std::string_view file;
  for (const std::size_t index : found) {
    if (several_files && file != file_of(index))
      rows_.push_back({Row::Kind::file, &section, index});
    file = file_of(index);
    rows_.push_back({Row::Kind::thing, &section, index});
  }
}

void OutlinePanel::list_scenarios(const Snapshot& snapshot, const std::string& query) {
  std::vector<Row> found;
  for (std::size_t index = 0; index < snapshot.files.size(); ++index) {
    const ParsedFile& file = *snapshot.files[index];
    const std::string name = outline::scenario_name(file.source->name());
    if (file.is_scenario && matches_query("scenarios " + outline::folded(name), query))
      found.push_back({Row::Kind::scenario, nullptr, index});
  }
  if (found.empty()) return;
  rows_.push_back({Row::Kind::scenarios, nullptr, found.size()});
  if (!query.empty() || !scenarios_are_folded_)
    rows_.insert(rows_.end(), found.begin(), found.end());
}

void OutlinePanel::list_rows(const Snapshot& snapshot) {
  if (!std::exchange(rows_are_stale_, false)) return;
  const std::string query = outline::folded(search_);
  if (!query.empty() && words_.empty()) words_ = outline::words_of(things_, snapshot);
  rows_.clear();
  for (std::size_t index = 0; index < snapshot.files.size(); ++index) {
    if (!is_unreadable(snapshot.files[index].get())) continue;
    rows_.push_back({Row::Kind::unreadable, nullptr, index});
  }
  if (matches_query("settings languages clock prompt", query))
    rows_.push_back({Row::Kind::settings});
  if (query.empty()) list_scenarios(snapshot, query);
  for (const Section& section : outline::sections()) list_section(section, query);
  if (!query.empty()) list_scenarios(snapshot, query);
}

const Thing* OutlinePanel::selected(const Workspace& workspace) const {
  const auto found = std::find_if(things_.begin(), things_.end(), [&](const Thing& thing) {
    return thing.address == workspace.selection;
  });
  return found != things_.end() ? &*found : nullptr;
}

const Thing* OutlinePanel::neighbor(const Thing& thing, int step) const {
  if (&thing == (step < 0 ? &things_.front() : &things_.back())) return nullptr;
  const Thing* next = &thing + step;
  return outline::can_move(thing, *next) ? next : nullptr;
}

bool OutlinePanel::can(Action action, const Workspace& workspace) const {
  const Thing* thing = selected(workspace);
  if (thing == nullptr || !thing->written) return false;
  switch (action) {
    case Action::duplicate:
      return thing->section->names && !thing->listed;
    case Action::rename:
      return thing->section->names && !thing->built_in && !thing->listed;
    case Action::remove:
      return true;
    case Action::move_up:
      return neighbor(*thing, -1) != nullptr;
    case Action::move_down:
      return neighbor(*thing, 1) != nullptr;
  }
  return false;
}

void OutlinePanel::perform(Action action, Workspace& workspace) {
  if (!can(action, workspace)) return;
  const Thing& thing = *selected(workspace);
  switch (action) {
    case Action::duplicate:
      workspace.document.apply(outline::duplication(thing, workspace.snapshot()));
      following_ = true;
      break;
    case Action::rename:
      renaming_ = Renaming{thing.address, thing.name};
      if (std::none_of(rows_.begin(), rows_.end(),
                       [&](const Row& row) { return is_selected(row, workspace); })) {
        search_.clear();
        folded_.erase(thing.section);
        rows_are_stale_ = true;
      }
      break;
    case Action::remove:
      delete_dialog_.open(thing, workspace.snapshot());
      break;
    case Action::move_up:
    case Action::move_down:
      workspace.document.apply(
          outline::move(thing, *neighbor(thing, action == Action::move_up ? -1 : 1)));
      break;
  }
  must_scroll_ = true;
}

bool OutlinePanel::is_selected(const Row& row, const Workspace& workspace) const {
  if (row.kind == Row::Kind::settings) return workspace.selection.path.empty();
  return row.kind == Row::Kind::thing && things_[row.index].address == workspace.selection;
}

void OutlinePanel::select(const Row& row, Workspace& workspace) {
  workspace.selection = row.kind == Row::Kind::thing ? things_[row.index].address : Address{};
  following_ = false;
  // The other tabs follow a thing too, but the settings are only in the inspector.
  if (row.kind == Row::Kind::settings) workspace.show_inspector = true;
}

void OutlinePanel::step_selection(int step, Workspace& workspace) {
  std::vector<const Row*> stops;
  int at = -1;
  for (const Row& row : rows_) {
    if (is_selected(row, workspace)) at = static_cast<int>(stops.size());
    if (row.kind == Row::Kind::thing || row.kind == Row::Kind::settings) stops.push_back(&row);
  }
  if (stops.empty()) return;
  stepped_since_search_ = true;
  const int next = std::clamp(at + step, 0, static_cast<int>(stops.size()) - 1);
  select(*stops[static_cast<std::size_t>(next)], workspace);
}

void OutlinePanel::select_what_was_sought(Workspace& workspace) {
  const auto named = std::find_if(rows_.begin(), rows_.end(), [&](const Row& row) {
    return row.kind == Row::Kind::thing && things_[row.index].name == search_;
  });
  if (named == rows_.end() || stepped_since_search_) return step_selection(0, workspace);
  select(*named, workspace);
}

void OutlinePanel::take_keys(Workspace& workspace) {
  if (!ImGui::IsWindowFocused() || ImGui::IsAnyItemActive() || renaming_ || ui::popup_is_open()) {
    return;
  }
  const int all = static_cast<int>(rows_.size());
  for (const auto& [key, step] : {std::pair{ui::Key::up, -1},
                                  {ui::Key::down, 1},
                                  {ui::Key::page_up, -10},
                                  {ui::Key::page_down, 10},
                                  {ui::Key::home, -all},
                                  {ui::Key::end, all}}) {
    if (!ui::pressed(key)) continue;
    if (ImGui::GetIO().KeyAlt) {
      perform(step < 0 ? Action::move_up : Action::move_down, workspace);
    } else {
      step_selection(step, workspace);
    }
  }
  if (ui::pressed(ui::Key::del)) perform(Action::remove, workspace);
  if (ui::pressed(ui::Key::enter)) workspace.show_inspector = true;
  if (ui::pressed(ui::Key::escape) && !search_.empty()) {
    search_.clear();
    rows_are_stale_ = must_scroll_ = true;
  }
}

void OutlinePanel::draw_search(Workspace& workspace) {
  const float button = ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x;
  ImGui::SetNextItemWidth(search_.empty() ? -FLT_MIN : -button);
  const ui::FieldResult field = ui::text_field(
      "##search", search_,
      {.hint = "Search (Ctrl+F)", .take_focus = std::exchange(focus_search_, false)});
  ui::tooltip("Finds names, notes and texts, in any language.");
  bool cleared = (field.active || field.finished) && ui::pressed(ui::Key::escape);
  if (!search_.empty()) {
    ImGui::SameLine();
    cleared = ui::icon_button(ui::Icon::close, "Clear the search") || cleared;
  }
  if (cleared) search_.clear();
  if (field.changed || cleared) rows_are_stale_ = must_scroll_ = true;
  list_rows(workspace.snapshot());

  if (field.changed) stepped_since_search_ = false;
  if (field.active && ui::pressed(ui::Key::down)) step_selection(1, workspace);
  if (field.active && ui::pressed(ui::Key::up)) step_selection(-1, workspace);
  if (field.entered) select_what_was_sought(workspace);
  if (field.entered || cleared) focus_rows_ = true;
}

void OutlinePanel::draw_menu(Workspace& workspace) {
  if (std::exchange(open_menu_, false)) ImGui::OpenPopup("thing");
  if (!ImGui::BeginPopup("thing")) return;
  const auto item = [&](const char* label, const char* keys, Action action) {
    if (ImGui::MenuItem(label, keys, false, can(action, workspace))) perform(action, workspace);
  };
  if (const Thing* thing = selected(workspace)) {
    item("Rename", "F2", Action::rename);
    item("Duplicate", "Ctrl+D", Action::duplicate);
    item("Move up", "Alt+Up", Action::move_up);
    item("Move down", "Alt+Down", Action::move_down);
    ImGui::Separator();
    const compiler::yaml::Node* node = workspace.snapshot().find(thing->address);
    if (ImGui::MenuItem("Show in source", nullptr, false, node != nullptr) && node != nullptr) {
      workspace.reveal_source = (node->key != nullptr ? node->key : node)->span.location();
    }
    const Section& section = *thing->section;
    if (section.names && ImGui::MenuItem(fmt::format("New {}…", section.noun).c_str()))
      add(section);
    ImGui::Separator();
    item("Delete…", "Del", Action::remove);
  }
  ImGui::EndPopup();
}

void OutlinePanel::draw(Workspace& workspace) {
  refresh(workspace);
  draw_search(workspace);
  if (std::exchange(focus_rows_, false)) ImGui::SetNextWindowFocus();
  if (ImGui::BeginChild("rows", {0, 0}, false, ImGuiWindowFlags_NoNav)) {
    take_keys(workspace);
    draw_rows(workspace);
  }
  ImGui::EndChild();
  draw_menu(workspace);

  if (auto change = add_dialog_.draw(workspace.snapshot())) {
    workspace.document.apply(std::move(*change));
    workspace.show_inspector = following_ = rows_are_stale_ = focus_rows_ = true;
    search_.clear();
  }
  if (auto change = delete_dialog_.draw()) {
    workspace.document.apply(std::move(*change));
    focus_rows_ = true;
  }
  if (renaming_ && --renaming_->patience < 0) renaming_.reset();
  if (renaming_ && renaming_->take_focus) ui::keep_drawing();
  if (rows_are_stale_ || must_scroll_ || focus_rows_ || shown_ != workspace.selection) {
    ui::keep_drawing();
  }
}

}  // namespace mien::editor
