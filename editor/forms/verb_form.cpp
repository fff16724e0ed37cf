#include <fmt/format.h>

#include <algorithm>

#include "compiler/verbs/keys.hpp"
#include "editor/forms/fields.hpp"
#include "editor/forms/layout.hpp"
#include "editor/forms/thing_forms.hpp"

namespace mien::editor::forms {
namespace {

namespace catalog = compiler::catalog;

/// In the catalog's own names.
std::string example_gate(const catalog::Model& model) {
  const auto banded = std::find_if(model.axes.begin(), model.axes.end(),
                                   [](const catalog::Axis& axis) { return axis.bands.size() > 1; });
  std::string gate = "sleepiness <= drowsy";
  if (banded != model.axes.end()) {
    const bool is_relationship = banded->kind.value == AxisKind::relationship;
    gate = fmt::format("{}{} <= {}", banded->name.value, is_relationship ? "(target)" : "",
                       banded->bands[banded->bands.size() - 2].id.value);
  }
  if (!model.facts.empty() && model.facts.front().typed.kind == catalog::TypeKind::boolean) {
    gate += fmt::format(" and not {}", model.facts.front().name.value);
  }
  return gate;
}

}  // namespace

void draw_verb(Form& form, const Address& address) {
  namespace keys = catalog::verb_keys;
  draw_field(form, address, keys::text, {.hint = "What it does: challenge someone to a race"});
  draw_field(form, address, keys::params);
  draw_rest(form, address, catalog::verb_shape,
            {&keys::text, &keys::params, &keys::example_line, &keys::example_reply, &keys::when,
             &keys::steps, &keys::note});

  ui::heading("Gate");
  draw_field(form, address, keys::when,
             {.hint = "Always on offer. Try: " + example_gate(form.model())});
  draw_field(form, address, keys::note, {.hint = "Why it is off: too tired to run"});
  draw_part(form, address, keys::steps, "Steps");

  ui::heading("An example for the model");
  draw_field(form, address, keys::example_line, {.hint = "Made from its text. Try: Race me!"});
  draw_field(form, address, keys::example_reply, {.hint = "Of course."});
}

}  // namespace mien::editor::forms
