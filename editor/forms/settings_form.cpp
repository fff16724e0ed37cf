#include "compiler/prompt/phrasing.hpp"
#include "editor/forms/fields.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/thing_forms.hpp"
#include "editor/forms/wording.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;

Spot section_spot(const Form& form, const Field& field, FieldHints hints = {}) {
  return spot_of({form.snapshot().section(field.key).file, {}}, field, std::move(hints));
}

void draw_section(Form& form, const Spot& spot) {
  const IdScope id(spot.label);
  ui::heading(label_of(spot.label));
  draw_note(form, spot.help);
  draw_value(form, spot);
}

/// Top-level keys that are unknown, or at fault and on no other form.
void draw_strays(Form& form, const ParsedFile& file) {
  const Address root{file.source->name(), {}};
  const IdScope id(root.file);
  form.draw_remarks(root, false);
  for (const Field* field : catalog::file_shape.fields) {
    const Address section = root / std::string(field->key);
    const bool is_drawn =
        catalog::find_section(field->key)->kind == catalog::Section::Kind::setting &&
        section == form.snapshot().section(field->key);
    const yaml::Node* node = form.find(section);
    if (node == nullptr || is_drawn || form.problems(section, false).empty()) continue;
    if (field->shape->type != compiler::Type::map || !fits(node, *field->shape)) {
      draw_field(form, root, *field);
    }
  }
  draw_unknown_keys(form, root, catalog::file_shape);
}

}  // namespace

void draw_settings(Form& form) {
  const catalog::Model& model = form.model();
  if (model.axes.empty()) {
    const Card card(form, ui::palette().accent);
    draw_note(form, "Start with an axis", ui::palette().text);
    draw_note(form,
              "An axis is one thing that characters feel, such as hunger or trust. Add one in the "
              "outline, on the left.");
  }

  FieldHints languages{.are_languages = true};
  for (const auto& phrasing : catalog::built_in_phrasings())
    languages.offers.emplace_back(phrasing.first);
  if (model.languages.node == nullptr)
    languages.inherited = {model.languages.listed.front().tag.value};
  draw_section(form,
               section_spot(form, catalog::find_section("languages")->field, std::move(languages)));
  draw_section(form, section_spot(form, catalog::find_section("prompt")->field));
  draw_section(form, section_spot(form, catalog::find_section("clock")->field));

  ImGui::Spacing();
  for (const auto& file : form.snapshot().files) {
    if (!file->is_scenario) draw_strays(form, *file);
  }
}

}  // namespace mien::editor::forms
