#pragma once

#include <vector>

#include "compiler/catalog/names.hpp"

// `renamed_from`: what axes were called in saves that players still have.

namespace mien::compiler::catalog {

struct Model;
struct Tables;

[[nodiscard]] std::vector<Name> read_former_names(const Slot& slot);
void check_former_names(const Model& model, Report& report);
void emit_former_names(const Model& model, Tables& tables);

}  // namespace mien::compiler::catalog
