#pragma once

#include <span>

#include "compiler/core/names.hpp"
#include "compiler/core/section.hpp"
#include "compiler/core/texts.hpp"

// The setting `prompt`: how much a model is told.

namespace mien::compiler::catalog {

void read_prompt(const Slot& slot, Model& model);
void check_prompt(Model& model, Report& report);
void emit_prompt(const Model& model, Tables& tables);
void dump_prompt(Dump& dump);

/// Warns of a band's text that passes `max_tokens` in its sentence, whatever the names and genders.
void check_budget(const Text& text, const Model& model, Report& report);

/// Warns if a character's thoughts with `mention: always` can't all be said in one sentence.
void check_budget(const Name& character, std::span<const Text* const> texts, const Model& model,
                  Report& report);

}  // namespace mien::compiler::catalog
