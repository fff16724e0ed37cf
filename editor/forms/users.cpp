#include "editor/forms/thing_forms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "compiler/characters/characters.hpp"
#include "compiler/characters/keys.hpp"
#include "editor/forms/declarations.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/name_lists.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;
using catalog::NameKind;

const std::vector<Address>& remembered_users(Form& form, const Address& thing) {
  auto& [revision, users] = form.memory().users;
  if (std::exchange(revision, form.snapshot().revision) != form.snapshot().revision) {
    users = users_of(form.snapshot(), thing);
  }
  return users;
}

}  // namespace

void draw_users(Form& form, const Address& thing, std::string_view advice) {
  const std::vector<Address>& users = remembered_users(form, thing);
  ui::heading("Used by");
  if (users.empty()) draw_note(form, fmt::format("Nothing yet. {}", advice));
  constexpr std::size_t most_shown = 40;
  for (std::size_t at = 0; at < std::min(users.size(), most_shown); ++at) {
    const IdScope id(static_cast<int>(at));
    const auto& name = std::get<std::string>(users[at].path.back());
    const auto kind = kind_in_section(users[at].path.front());
    if (at > 0) continue_line(form, ui::text_width(name) + ui::em(1.6F));
    if (ui::button(name, kind ? fmt::format("Go to this {}", noun(*kind)) : "")) {
      form.workspace().selection = users[at];
    }
  }
  if (users.size() > most_shown)
    draw_note(form, fmt::format("and {} more", users.size() - most_shown));
}

void offer_to_characters(Form& form, const Address& thing) {
  const auto list = std::ranges::find(catalog::character_lists, kind_in_section(thing.path.front()),
                                      [](const auto& one) { return std::optional(one.kind); });
  if (list == catalog::character_lists.end() || form.model().characters.empty()) return;
  if (list->kind == NameKind::thought) {
    // Steps give the others, and a condition that reads one does not give it.
    const auto is_character = [](const Address& user) {
      return kind_in_section(user.path.front()) == NameKind::character;
    };
    if (form.find(thing / "while") == nullptr ||
        std::ranges::any_of(remembered_users(form, thing), is_character)) {
      return;
    }
  } else if (!remembered_users(form, thing).empty()) {
    return;
  }

  const IdScope id("give");
  const Card card(form, ui::palette().accent);
  const std::string note = fmt::format("No character has this {} yet.", noun(list->kind));
  draw_label(note, ui::text_width(note) + ui::em(0.5F), ui::palette().text);
  continue_line(form, ui::em(7));
  const bool opens = ui::button("Give it to\u2026", "Adds it to the character that you pick.");
  const auto name = pick_name(form, opens, {.kinds = {NameKind::character}}, {});
  const auto number = name ? form.model().names.find(NameKind::character, *name) : std::nullopt;
  if (!number) return;
  const Spot spot = spot_of(address_of(*form.model().characters[*number].name.node), *list->key);
  const auto& given = std::get<std::string>(thing.path.back());
  form.restructure(fmt::format("Give {} to {}", given, *name), spot.address,
                   adding_name(spot, form.find(spot.address), given));
}

}  // namespace mien::editor::forms
