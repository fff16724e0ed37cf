#pragma once

#include <cstdint>
#include <map>

#include "compiler/diagnostics/report.hpp"

namespace mien::compiler::catalog {

struct BehaviorTables;
struct Model;

/// By number, and whether the character lists it itself.
using Members = std::map<std::uint32_t, bool>;

/// All that one character can come to run.
struct Repertoire {
  Members rules;
  Members scripts;
  Members goals;
};

/// Finds each character's, and warns of goals that serve no one's values.
void check_repertoires(Model& model, Report& report);
void emit_repertoires(const Model& model, BehaviorTables& tables);

}  // namespace mien::compiler::catalog
