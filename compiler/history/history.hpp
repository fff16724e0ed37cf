#pragma once

#include <cstdint>

#include "compiler/core/section.hpp"

// `renamed_from` and `rescaled_from`: the names and scales in saves that players still have.

namespace mien::blob {
enum class Rescaled : std::uint8_t;
}

namespace mien::compiler::catalog {

/// As blob::Rescaling.
struct Rescaling {
  blob::Rescaled kind{};
  std::uint32_t index = 0;
  double at_min = 0;
  double at_max = 1;
};

/// Fills Model::renamed.
void read_former_names(Model& model, Report& report);
void emit_former_names(const Model& model, Tables& tables);
/// Fills Model::rescalings.
void read_rescalings(Model& model, Report& report);
void emit_rescalings(const Model& model, Tables& tables);
/// Adds `history`, if the catalog has former names or scales beyond its axes' names.
void dump_history(Dump& dump);

}  // namespace mien::compiler::catalog
