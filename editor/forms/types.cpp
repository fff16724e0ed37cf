#include "editor/forms/collections.hpp"

#include <algorithm>

#include "compiler/core/keys.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/type_changes.hpp"

namespace mien::editor::forms {

namespace catalog = compiler::catalog;

void draw_type_choice(Form& form, const Address& type) {
  std::vector<std::string_view> names(catalog::type_names.begin(), catalog::type_names.end());
  names.push_back(choice_type);
  const yaml::Node* written = form.find(type);
  form.scroll_here_if_wanted(type);
  ImGui::SetNextItemWidth(std::min(form.width(), ui::em(8)));
  const auto picked = ui::choose("##type", type_name_of(written), names);
  ui::tooltip("What kind of value it is. A target is someone, and a choice is one of a few names.");
  if (picked && names[*picked] != type_name_of(written)) {
    form.restructure(retyping(type, written, names[*picked]));
  }
}

void draw_type(Form& form, const Spot& spot) {
  namespace keys = catalog::type_keys;
  const yaml::Node* written = form.find(spot.address);
  const std::string_view name = type_name_of(written);
  const bool is_map = written != nullptr && written->kind == yaml::Kind::map;
  draw_type_choice(form, spot.address);

  for (const Field* detail : {&keys::range, &keys::choice}) {
    if (!is_map || written->find(detail->key) == nullptr) continue;
    const IdScope id(detail->key);
    continue_line(form, ui::em(12));
    const Column column(form, form.width());
    draw_value(form, spot_of(spot.address, *detail));
  }
  if (takes_range(name) && written->find(keys::range.key) == nullptr) {
    continue_line(form, ui::em(7));
    if (ui::button("Add a range", keys::range.help, ui::ButtonStyle::quiet)) {
      const edit::Value range = edit::list({edit::number(0), edit::number(10)});
      const edit::Value whole =
          edit::map({{std::string(keys::type.key), edit::scalar(std::string(name))},
                     {std::string(keys::range.key), range}},
                    true);
      form.restructure("Add a range", spot.address, edit::Set{spot.address.path, whole});
    }
  }
  form.draw_remarks(spot.address, false);
  if (!is_map) return;
  form.draw_remarks(spot.address / std::string(keys::type.key), true);
  draw_unknown_keys(form, spot.address, catalog::type_record_shape);
}

}  // namespace mien::editor::forms
