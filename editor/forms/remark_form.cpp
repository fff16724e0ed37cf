#include <fmt/format.h>

#include "compiler/words/keys.hpp"
#include "editor/forms/fields.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/renaming.hpp"
#include "editor/forms/thing_forms.hpp"
#include "editor/forms/wording.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;

void draw_line_name(Form& form, const Address& line) {
  const IdScope id("name");
  const auto& name = std::get<std::string>(line.path.back());
  const ui::FontScope font(ui::Font::strong);
  ImGui::SetNextItemWidth(std::min(form.width(), ui::em(14)));
  const Typed typed =
      form.text_field(form.workspace().reveal_field == line ? line : Address(), name, {});
  ui::tooltip(fmt::format("The game gets this line as {}.{}. Type another name to rename it.",
                          std::get<std::string>(line.path[1]), name));
  if (typed.finished && !typed.text.empty() && typed.text != name)
    form.restructure(renaming_of(line, typed.text, form.workspace()));
}

void draw_line_card(Form& form, const Address& line) {
  namespace keys = catalog::line_keys;
  const Card card(form);
  draw_line_name(form, line);
  continue_at_buttons(form, 1);
  if (ui::icon_button(ui::Icon::remove, "Remove this line"))
    form.restructure("Remove line", line, edit::Erase{line.path});
  if (!fits(form.find(line), catalog::line_shape))
    return draw_value(form, {line, &catalog::line_shape, "line"});
  form.draw_remarks(line, false);
  draw_field(form, line, keys::when, {.hint = "Always"});
  draw_field(form, line, keys::text, {.hint = "Morning, {target}."});
  const bool has_when = form.find(line / std::string(keys::when.key)) != nullptr;
  draw_pair(form, line, keys::cooldown, keys::priority, {.hint = has_when ? "1" : "0"});
  draw_pair(form, line, keys::once, keys::note);
  if (form.find(line / std::string(catalog::renamed_from_field.key)) != nullptr)
    draw_field(form, line, catalog::renamed_from_field);
  draw_unknown_keys(form, line, catalog::line_shape);
}

}  // namespace

void draw_remark(Form& form, const Address& address) {
  draw_note(form,
            "Of the lines that can be said, the highest priority wins. Among equals it is the one "
            "that the character has not said for longest.");
  std::vector<float>& heights = form.memory().card_heights;
  const std::vector<std::string_view> names = keys_of(form.find(address));
  heights.resize(names.size(), ui::em(12));
  const std::optional<Address> wanted = form.workspace().reveal_field;
  const float view = ImGui::GetWindowHeight();
  for (std::size_t at = 0; at < names.size(); ++at) {
    if (names[at] == catalog::renamed_from_field.key) continue;
    const IdScope id(names[at]);
    const Address line = address / std::string(names[at]);
    const float top = ImGui::GetCursorPosY() - ImGui::GetScrollY();
    if ((top + heights[at] > -view && top < 2 * view) || (wanted && is_within(*wanted, line))) {
      draw_line_card(form, line);
      heights[at] = ImGui::GetItemRectSize().y;
    } else {
      ImGui::Dummy({1, heights[at]});
    }
  }
  if (ui::button("Add a line")) {
    std::string name = "line";
    for (int number = 2; std::ranges::count(names, name) > 0; ++number)
      name = fmt::format("line_{}", number);
    form.restructure(
        "Add line", address,
        edit::Set{address.path / name, edit::map({{"text", edit::scalar("Hm.")}}, false)});
    form.workspace().reveal_field = address / name;
  }
  draw_field(form, address, catalog::renamed_from_field);
}

}  // namespace mien::editor::forms
