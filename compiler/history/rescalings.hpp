#pragma once

#include <cstdint>

#include "compiler/shape/slot.hpp"

// `rescaled_from`: the scales on which saves that players still have hold their numbers.

namespace mien::blob {
enum class Rescaled : std::uint8_t;
}

namespace mien::compiler::catalog {

struct Model;
struct Tables;

/// As blob::Rescaling.
struct Rescaling {
  blob::Rescaled kind{};
  std::uint32_t index = 0;
  double at_min = 0;
  double at_max = 1;
};

/// Once axes and facts are read: fills Model::rescalings.
void read_rescalings(Model& model, Report& report);
void emit_rescalings(const Model& model, Tables& tables);

}  // namespace mien::compiler::catalog
