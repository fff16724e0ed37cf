// What the menus offer in this frame.

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "editor/app/application.hpp"
#include "editor/app/catalog_window.hpp"
#include "editor/app/start_screen.hpp"
#include "editor/ui/question.hpp"

namespace mien::editor::app {

const char* const version = MIEN_VERSION;

Menu Application::file_menu() {
  const bool is_open = catalog_ != nullptr;
  const auto leave = [this](Departure::Goal goal) {
    return [this, goal] { departure_ = Departure{goal}; };
  };
  return {"File",
          {},
          {{"New…", {'N'}, [this] { start_new(); }},
           {"Open…", {'O'}, [this] { start_open(); }},
           {},
           {"Save", {'S'}, [this] { catalog_->document.save(); }, is_open},
           {"Build blob…", {'B'}, [this] { start_build(); }, is_open},
           {"Run all scenarios",
            {.key = ui::Key::f5},
            [this] { catalog_->workspace.scenarios.run_all(); },
            is_open},
           {"Watch a journal…", {'J'}, [this] { start_journal(); }, is_open},
           {},
           {"Export texts…", {}, [this] { catalog_->translation.start_export(); }, is_open},
           {"Import translations…", {}, [this] { catalog_->translation.start_import(); }, is_open},
           {},
           {"Close", {'W'}, leave(Departure::Goal::close), is_open},
           {"Quit", {'Q'}, leave(Departure::Goal::quit)}}};
}

Menu Application::recent_menu() {
  Menu menu{"Open recent", 2};
  for (const std::filesystem::path& path : recents_) {
    menu.commands.push_back({path_for_reading(path), {}, [this, path] { open(path); }});
  }
  return menu;
}

Menu Application::edit_menu() {
  using Action = OutlinePanel::Action;
  const auto act = [this](const char* label, Keys keys, Action action) {
    return Command{label, keys,
                   [this, action] { catalog_->outline.perform(action, catalog_->workspace); },
                   catalog_ && catalog_->outline.can(action, catalog_->workspace)};
  };
  const auto travel = [this](std::string verb, Keys keys, std::string DocumentView::*label,
                             void (LiveDocument::*go)()) {
    const DocumentView* view = catalog_ ? &catalog_->workspace.view : nullptr;
    const bool known = view != nullptr && !(view->*label).empty();
    return Command{known ? verb + ": " + view->*label : std::move(verb), keys,
                   [this, go] {
                     (catalog_->document.*go)();
                     catalog_->outline.follow_next_change();
                   },
                   known || (view != nullptr && view->busy)};
  };
  return {"Edit",
          {},
          {travel("Undo", {'Z'}, &DocumentView::undo_label, &LiveDocument::undo),
           travel("Redo", {.letter = 'Z', .shift = true, .other_letter = 'Y'},
                  &DocumentView::redo_label, &LiveDocument::redo),
           {},
           act("Duplicate", {'D'}, Action::duplicate),
           act("Rename", {.key = ui::Key::f2}, Action::rename),
           act("Move up", {.spelling = "Alt+Up"}, Action::move_up),
           act("Move down", {.spelling = "Alt+Down"}, Action::move_down),
           act("Delete…", {.spelling = "Del"}, Action::remove),
           {},
           {"Find", {'F'}, [this] { catalog_->find(); }, catalog_ != nullptr},
           {"Find in the outline",
            {.letter = 'F', .shift = true},
            [this] { catalog_->outline.find(); },
            catalog_ != nullptr},
           {"Fix the problem",
            {'E'},
            [this] { catalog_->problems.fix(catalog_->workspace); },
            catalog_ && catalog_->problems.can_fix(catalog_->workspace)}}};
}

Menu Application::add_menu() {
  Menu menu{"Add", 3};
  for (const outline::Section& section : outline::sections()) {
    if (!catalog_ || !section.names) continue;
    const bool is_first = menu.commands.empty();
    if (!is_first && (&section - 1)->editor.group != section.editor.group)
      menu.commands.emplace_back();
    menu.commands.push_back({fmt::format("New {}…", section.noun),
                             is_first ? Keys{.letter = 'N', .shift = true} : Keys{},
                             [this, &section] { catalog_->outline.add(section); }});
  }
  return menu;
}

Menu Application::view_menu() {
  const bool is_open = catalog_ != nullptr;
  const auto tab = [&](const char* label, char digit, Tab which) {
    return Command{label,
                   {digit},
                   [this, which] { catalog_->show(which); },
                   is_open,
                   is_open && catalog_->tab() == which};
  };
  const auto problem = [&](const char* label, int step) {
    return Command{label,
                   {.key = ui::Key::f8, .shift = step < 0},
                   [this, step] { catalog_->problems.step(step, catalog_->workspace); },
                   is_open && catalog_->problems.count() > 0};
  };
  const auto zoom = [this](float tenths) {
    return [this, tenths] { window_.set_zoom((std::round(window_.zoom() * 10) + tenths) / 10); };
  };
  return {"View",
          {},
          {tab("Inspector", '1', Tab::inspector),
           tab("Texts", '2', Tab::texts),
           tab("Source", '3', Tab::source),
           tab("World", '4', Tab::world),
           tab("Relationships", '5', Tab::relationships),
           tab("Simulate", '6', Tab::simulate),
           {},
           problem("Next problem", 1),
           problem("Previous problem", -1),
           {},
           {"Zoom in", {'+'}, zoom(1)},
           {"Zoom out", {'-'}, zoom(-1)},
           {"Actual size", {'0'}, [this] { window_.set_zoom(1); }},
           {"Reset the panes", {}, [this] { preferences_.panes = {}; }, is_open}}};
}

std::vector<Menu> Application::menus() {
  return {file_menu(),
          recent_menu(),
          edit_menu(),
          add_menu(),
          view_menu(),
          {"Help",
           {},
           {{"Shortcuts", {.key = ui::Key::f1}, [this] { help_ = Help::shortcuts; }},
            {"About Mien", {}, [this] { help_ = Help::about; }}}}};
}

void Application::draw_help(std::span<const Menu> menus) {
  if (help_ == Help::none) return;
  if (help_ == Help::shortcuts) {
    if (!ui::begin_question("shortcuts", "Shortcuts", 38)) return;
    draw_shortcut_list(menus);
    ImGui::Spacing();
    ui::wrapped(
        "In the outline, the arrow keys select, and a double click renames. In a dialog, "
        "Enter confirms and Esc cancels.",
        ui::palette().muted);
  } else {
    if (!ui::begin_question("about", fmt::format("Mien {}", version))) return;
    ui::wrapped(
        "The inner life of game characters, as data. A catalog is a folder of YAML files, "
        "and this editor changes only the part of them that you edit.");
    ui::wrapped("Drawn with Dear ImGui " IMGUI_VERSION ".", ui::palette().muted);
  }
  if (ui::end_note()) help_ = Help::none;
}

}  // namespace mien::editor::app
