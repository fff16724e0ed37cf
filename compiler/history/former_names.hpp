#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "compiler/core/names.hpp"

// `renamed_from`: what things were called in saves that players still have.

namespace mien::blob {
enum class Named : std::uint8_t;
}

namespace mien::compiler::catalog {

struct Model;
struct Tables;

struct Renamed {
  blob::Named kind{};
  Name name;
  /// A state's machine, or a choice's fact. Empty for a parameter's choice.
  std::string_view owner;
  /// At least one, oldest first, and none that is at fault.
  std::vector<std::string_view> former;
};

/// Once all names are declared: fills Model::renamed.
void read_former_names(Model& model, Report& report);
void emit_former_names(const Model& model, Tables& tables);

}  // namespace mien::compiler::catalog
