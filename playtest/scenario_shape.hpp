#pragma once

#include "compiler/shape/shape.hpp"

namespace mien::playtest {

/// A path to a catalog, or one written in place.
extern const compiler::Shape catalog_source_shape;

/// The shape of a scenario file's top level.
[[nodiscard]] const compiler::Shape& scenario_shape();

struct ScenarioFields {
  compiler::Field catalog;
  compiler::Field start;
  compiler::Field seed;
  compiler::Field cast;
  compiler::Field steps;
};

[[nodiscard]] const ScenarioFields& scenario_fields();

}  // namespace mien::playtest
