#include "editor/panels/inspector.hpp"

#include <algorithm>
#include <array>

#include "compiler/state/keys.hpp"
#include "editor/document/moved_step.hpp"
#include "editor/forms/axis_form.hpp"
#include "editor/forms/fields.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/machine_form.hpp"
#include "editor/forms/renaming.hpp"
#include "editor/forms/thing_forms.hpp"
#include "editor/forms/wording.hpp"
#include "editor/ui/imgui_versions.hpp"

namespace mien::editor {
namespace {

namespace catalog = compiler::catalog;
using catalog::NameKind;
using catalog::Section;
using forms::Form;

/// The section whose entry this is. Null for the settings.
const Section* section_holding(const Address& thing) {
  if (thing.path.size() != 2 || !std::holds_alternative<std::string>(thing.path[1])) return nullptr;
  const Section* section = section_at(thing.path[0]);
  return section != nullptr && section->kind == Section::Kind::things ? section : nullptr;
}

/// A section that may also be a list of names has its map as the first alternative.
const compiler::Shape& shape_of_things(const Section& section) {
  const compiler::Shape& shape = *section.field.shape;
  return *(shape.alternatives.empty() ? shape : *shape.alternatives.front()).item;
}

bool is_phrasing(const Section& section) {
  return section.field.key == "phrasing";
}

/// Any other section gets the form that its keys' declarations give.
constexpr auto thing_forms = std::to_array<std::pair<NameKind, void (*)(Form&, const Address&)>>({
    {NameKind::trait, forms::draw_trait},
    {NameKind::thought, forms::draw_thought},
    {NameKind::verb, forms::draw_verb},
    {NameKind::target, forms::draw_target},
    {NameKind::rule, forms::draw_rule},
    {NameKind::script, forms::draw_script},
    {NameKind::object, forms::draw_object},
    {NameKind::goal, forms::draw_goal},
    {NameKind::emote, forms::draw_emote},
    {NameKind::profile, forms::draw_profile},
});

/// Null for the second of two with one name, which the model leaves out.
template <class Thing>
const Thing* in_model(const Form& form, const Address& address, NameKind kind,
                      const std::vector<Thing>& things) {
  const auto number = form.model().names.find(kind, std::get<std::string>(address.path[1]));
  return number && address_of(*things[*number].name.node).file == address.file ? &things[*number]
                                                                               : nullptr;
}

/// These have a form before anything is written of them.
bool is_built_in(const Address& thing, const Section& section) {
  return is_phrasing(section) ||
         (section.names == NameKind::target && thing.path[1] == edit::Step("player"));
}

void fit_form_to_window(Form& form) {
  form.right =
      ImGui::GetCursorScreenPos().x + std::min(ImGui::GetContentRegionAvail().x, ui::em(60));
}

/// True when it is left with Tab, which by itself does not cross into the window that scrolls.
bool draw_thing_name(Form& form, const Address& thing, const Section& section) {
  const auto& name = std::get<std::string>(thing.path[1]);
  const std::string_view noun = shape_of_things(section).noun;
  const std::string kind = forms::label_of(noun.substr(noun.find(' ') + 1));
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float kind_width = ui::text_width(kind);
  const bool is_fixed =
      is_built_in(thing, section) && (name == "player" || form.snapshot().find(thing) == nullptr);
  bool tabbed = false;
  const std::string shown = form.memory().renaming ? form.text_at(thing) : name;
  {
    const ui::FontScope font(ui::Font::heading);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
    ImGui::SetNextItemWidth(form.width() - kind_width - ui::em(1));
    // It has an address that no field has, so that it takes no other field's focus.
    ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop, true);
    ImGui::BeginDisabled(is_fixed);
    const forms::Typed typed = form.text_field({}, shown, {});
    ImGui::EndDisabled();
    ImGui::PopItemFlag();
    tabbed = typed.active && ui::pressed(ui::Key::tab);
    ImGui::PopStyleColor();
    if (typed.finished && !typed.text.empty() && typed.text != name) {
      if (is_phrasing(section)) {
        form.apply(
            {"Change language", {EditFile{thing.file, edit::RenameKey{thing.path, typed.text}}}});
      } else {
        form.apply(renaming_of(thing, typed.text, form.workspace()));
      }
      form.remember(thing, typed.text);
      form.memory().renaming = true;
    }
  }
  ui::tooltip(is_fixed ? "This name is built in."
              : is_phrasing(section)
                  ? "Type another tag to give this phrasing to that language."
                  : "Type another name to rename it, here and wherever it is used.");
  ui::draw_text(*ImGui::GetWindowDrawList(),
                {form.right - kind_width, corner.y + (ImGui::GetItemRectSize().y - ui::em()) / 2},
                ui::palette().muted, kind);
  return tabbed;
}

void draw_thing_body(Form& form, const Address& thing, const Section& section,
                     forms::MachineForm& machine) {
  const compiler::Shape& shape = shape_of_things(section);
  if (section.names == NameKind::fact && forms::fits(form.find(thing), shape)) {
    forms::draw_fact(form, thing);
    return forms::draw_users(form, thing, section.editor.advice);
  }
  if (section.names == NameKind::remark && forms::fits(form.find(thing), shape)) {
    form.draw_remarks(thing, false);
    forms::draw_remark(form, thing);
    return forms::draw_users(form, thing, section.editor.advice);
  }
  if (shape.type != compiler::Type::record || !forms::fits(form.find(thing), shape)) {
    return forms::draw_value(form, {thing, &shape, std::get<std::string>(thing.path[1]),
                                    forms::quoted_plainly(section.field.help)});
  }
  form.draw_remarks(thing, false);
  forms::offer_to_characters(form, thing);
  const catalog::Character* character =
      section.names == NameKind::character
          ? in_model(form, thing, NameKind::character, form.model().characters)
          : nullptr;
  const auto own = std::find_if(thing_forms.begin(), thing_forms.end(),
                                [&](const auto& one) { return one.first == section.names; });
  if (character != nullptr) {
    forms::draw_character(form, thing, *character);
  } else if (section.names == NameKind::machine) {
    machine.draw(form, thing);
  } else if (is_phrasing(section)) {
    forms::draw_phrasing(form, thing);
  } else if (own != thing_forms.end()) {
    own->second(form, thing);
  } else {
    forms::draw_rest(form, thing, shape);
  }
  if (!section.editor.advice.empty()) forms::draw_users(form, thing, section.editor.advice);
}

void draw_absence(Form& form, const Address& thing) {
  if (form.workspace().view.busy) return;
  const ParsedFile* file = form.snapshot().file(thing.file);
  const bool is_unreadable =
      file != nullptr && file->tree.root().kind == compiler::yaml::Kind::faulty;
  ui::heading(is_unreadable ? "This file can't be read" : "Nothing is selected");
  forms::draw_note(form,
                   is_unreadable
                       ? "Its form is back once the mistake is mended in the source, or undone."
                       : "Pick an axis, a trait or a character in the outline, or add one there.");
  if (is_unreadable) form.draw_remarks({thing.file, {}}, true);
}

/// Moves the edits that were made under a thing's old name to its new one.
void readdress(Change& change, const Address& from, const Address& to) {
  const auto mend = [&](const std::string& file, edit::Path& path) {
    if (is_within({file, path}, from)) path[1] = to.path[1];
  };
  for (Step& step : change.steps) {
    if (auto* rename = std::get_if<Rename>(&step)) mend(rename->thing.file, rename->thing.path);
    if (auto* edit = std::get_if<EditFile>(&step)) {
      std::visit([&](auto& operation) { mend(edit->file, operation.path); }, edit->operation);
    }
  }
}

}  // namespace

struct InspectorPanel::Page {
  Address address;
  /// The snapshot of the last frame.
  std::shared_ptr<const Snapshot> seen;
  forms::FormMemory memory;
  forms::AxisForm axis;
  forms::MachineForm machine;

  /// The thing's address after a rename, or the undoing of one: a new key stands in its place.
  [[nodiscard]] std::optional<Address> renamed_in(const Snapshot& snapshot) const {
    if (!seen || seen.get() == &snapshot || section_holding(address) == nullptr)
      return std::nullopt;
    const Address section{address.file, {address.path[0]}};
    const compiler::yaml::Node* before = seen->find(section);
    const compiler::yaml::Node* after = snapshot.find(section);
    if (before == nullptr || after == nullptr || before->entries.size() != after->entries.size()) {
      return std::nullopt;
    }
    const auto& name = std::get<std::string>(address.path[1]);
    const compiler::yaml::Entry* entry = before->find(name);
    if (entry == nullptr || after->find(name) != nullptr) return std::nullopt;
    const auto position = static_cast<std::size_t>(entry - before->entries.data());
    return section / std::string(after->entries[position].key->text);
  }
};

InspectorPanel::InspectorPanel() : page_(std::make_unique<Page>()) {}
InspectorPanel::~InspectorPanel() = default;

void InspectorPanel::follow_selection(Workspace& workspace) {
  if (const std::optional<Address> renamed = page_->renamed_in(workspace.snapshot())) {
    for (Change& change : page_->memory.held) readdress(change, page_->address, *renamed);
    if (workspace.selection == page_->address) workspace.selection = *renamed;
    page_->address = *renamed;
  }
  if (!workspace.view.busy || workspace.selection != page_->address) {
    page_->memory.renaming = false;
    for (Change& change : std::exchange(page_->memory.held, {}))
      workspace.document.apply(std::move(change));
  }
  if (workspace.selection != page_->address) {
    page_ = std::make_unique<Page>();
    page_->address = workspace.selection;
    ++pages_shown_;
  }
  if (page_->seen && page_->seen != workspace.view.snapshot)
    follow_steps(page_->memory.folded, *page_->seen, workspace.snapshot());
  page_->seen = workspace.view.snapshot;
}

void InspectorPanel::draw(Workspace& workspace) {
  follow_selection(workspace);
  const Address thing = workspace.selection;
  const Section* section = section_holding(thing);
  const bool had_wish = workspace.reveal_field && !workspace.view.busy;
  const forms::IdScope id(pages_shown_);
  Form form(workspace, page_->memory);
  fit_form_to_window(form);
  if (section != nullptr && workspace.snapshot().find(thing) == nullptr &&
      !is_built_in(thing, *section)) {
    return draw_absence(form, thing);
  }

  const catalog::Axis* axis = nullptr;
  if (section != nullptr && section->names == NameKind::axis &&
      forms::fits(form.find(thing), catalog::axis_shape)) {
    axis = in_model(form, thing, NameKind::axis, form.model().axes);
  }
  const bool tabbed = section != nullptr && draw_thing_name(form, thing, *section);
  if (axis != nullptr) page_->axis.draw_head(form, thing, *axis);

  if (ImGui::BeginChild("##form")) {
    fit_form_to_window(form);
    if (ImGui::GetScrollMaxY() > 0) form.right -= ui::em(0.4F);
    if (axis != nullptr) {
      form.draw_remarks(thing, false);
      page_->axis.draw_body(form, thing, *axis);
    } else if (section != nullptr) {
      draw_thing_body(form, thing, *section, page_->machine);
    } else if (thing.path.size() == 2 && thing.path[0] == edit::Step("channels")) {
      ui::heading("Channels");
      forms::draw_value(form,
                        forms::spot_of({thing.file, {}}, section_of(NameKind::channel).field));
    } else {
      forms::draw_settings(form);
    }
    ImGui::Dummy({1, ui::em()});
  }
  ImGui::EndChild();
  if (had_wish) workspace.reveal_field.reset();
  if (tabbed) workspace.reveal_field = thing;
}

}  // namespace mien::editor
