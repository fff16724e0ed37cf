#include <fmt/format.h>

#include <algorithm>

#include "editor/panels/world_sections.hpp"
#include "editor/playground/why.hpp"
#include "editor/ui/widgets.hpp"

namespace mien::editor::preview {
namespace {

void draw_argument(const Playground& playground, const playtest::Parameter& param,
                   std::string& text) {
  using compiler::catalog::TypeKind;
  draw_row_label(param.name);
  ImGui::SetNextItemWidth(-FLT_MIN);
  std::vector<std::string_view> choices = param.type.choices;
  if (param.type.kind == TypeKind::target) choices = playground.known_ids();
  if (param.type.kind == TypeKind::boolean) choices = {"false", "true"};
  if (choices.empty()) {
    ui::text_field("##argument", text, {.hint = value_hint(param.type.kind)});
    return;
  }
  if (std::count(choices.begin(), choices.end(), text) == 0) text = choices.front();
  if (const auto picked = ui::choose("##argument", text, choices)) text = choices[*picked];
}

/// Those of the catalog's that the shown character can come to run.
std::vector<playtest::Signature> own_scripts(const Playground& playground) {
  const std::vector<Reason> agenda = why_of(playground.stage(), playground.shown().id).agenda;
  std::vector<playtest::Signature> scripts = playground.catalog()->scripts();
  std::erase_if(scripts, [&](const playtest::Signature& script) {
    return std::none_of(agenda.begin(), agenda.end(),
                        [&](const Reason& reason) { return reason.name == script.name; });
  });
  return scripts;
}

void draw_finish_buttons(Playground& playground) {
  const std::string who = playground.shown().id;
  const playtest::Stage& stage = playground.stage();
  const auto& action = stage.stand_in.actor(stage.handle(who)).action;
  section_title(action ? "Action: " + action->name : "No action",
                "One with no `takes` goes on until it is finished here, or is cancelled.");
  ImGui::BeginDisabled(!action);
  const bool done = ui::button("Done", "Report the action as done");
  ImGui::SameLine();
  const bool failed = ui::button("Failed", "Report the action as failed");
  ImGui::EndDisabled();
  if (done || failed)
    (void)playground.play(call::Finish{who, done ? Outcome::done : Outcome::failed});
}

void draw_refusal(Status status) {
  if (status == Status::ok) return;
  ui::wrapped(status == Status::bad_value ? "An argument does not fit its type." : message(status),
              ui::palette().error);
}

}  // namespace

std::vector<TypedArgument> TellSection::draw_form(const Playground& playground, Form& form,
                                                  std::span<const playtest::Signature> signatures) {
  std::vector<std::string_view> names;
  for (const playtest::Signature& signature : signatures) names.push_back(signature.name);
  auto position =
      static_cast<std::size_t>(std::find(names.begin(), names.end(), form.name) - names.begin());
  if (position == names.size()) position = 0;
  ImGui::SetNextItemWidth(-FLT_MIN);
  position = ui::choose("##name", names[position], names).value_or(position);
  if (std::exchange(form.name, names[position]) != names[position]) form.status = Status::ok;

  std::vector<TypedArgument> arguments;
  for (const playtest::Parameter& param : signatures[position].params) {
    std::string& text = form.texts[std::string(param.name)];
    ImGui::PushID(static_cast<int>(arguments.size()));
    draw_argument(playground, param, text);
    ImGui::PopID();
    arguments.push_back({std::string(param.name), text, param.type.kind});
  }
  return arguments;
}

void TellSection::draw(Playground& playground) {
  const std::string who = playground.shown().id;
  // Held here, since the signatures point into it.
  const auto catalog = playground.catalog();
  const std::vector<playtest::Signature> events = catalog->events();
  // The first is `crossing`, which dragging a value raises.
  if (events.size() > 1) {
    section_title("Event for " + who, "An empty argument is false, 0 or none.");
    ImGui::PushID("event");
    const auto arguments = draw_form(playground, event_, std::span(events).subspan(1));
    if (ui::button("Send")) event_.status = playground.tell<call::Send>(event_.name, arguments);
    draw_refusal(event_.status);
    ImGui::PopID();
    ImGui::Separator();
  }
  if (const std::vector<playtest::Signature> scripts = own_scripts(playground); !scripts.empty()) {
    section_title("Script", "An invoked script competes by its priority, and may be dropped.");
    ImGui::PushID("script");
    const auto arguments = draw_form(playground, script_, scripts);
    Status& status = script_.status;
    if (ui::button("Invoke")) status = playground.tell<call::Invoke>(script_.name, arguments);
    ImGui::SameLine();
    if (ui::button("Disable", {}, ui::ButtonStyle::quiet))
      status = playground.play(call::Disable{who, script_.name});
    ImGui::SameLine();
    if (ui::button("Enable", {}, ui::ButtonStyle::quiet))
      status = playground.play(call::Enable{who, script_.name});
    draw_refusal(status);
    ImGui::PopID();
    ImGui::Separator();
  }
  draw_finish_buttons(playground);
}

}  // namespace mien::editor::preview
