#include "playtest/scenario_shape.hpp"

#include <array>

#include "compiler/catalog/keys.hpp"
#include "playtest/scenario/cast.hpp"
#include "playtest/steps/step.hpp"

namespace mien::playtest {

using compiler::Field;
using compiler::Shape;
using compiler::Type;

namespace {

constexpr Shape catalog_path_shape{.type = Type::text, .noun = "a path"};
constexpr Shape seed_shape{.type = Type::integer, .noun = "a whole number", .min = 0};
constexpr std::array catalog_forms{&catalog_path_shape, &compiler::catalog::file_shape};

}  // namespace

constexpr Shape catalog_source_shape{
    .type = Type::one_of, .noun = "a path or a catalog", .alternatives = catalog_forms};

const ScenarioFields& scenario_fields() {
  static const Shape steps{.type = Type::list, .noun = "a list of steps", .item = &step_shape()};
  static const ScenarioFields fields{
      .catalog = {"catalog", &catalog_source_shape,
                  "A path from this file to YAML, a folder or a blob; or a catalog written here.",
                  "."},
      .start = {"start", &compiler::time_of_day_shape, "The clock at time 0.", "00:00"},
      .seed = {"seed", &seed_shape, "The seed of the world's random draws.", "0"},
      .cast = {"cast", &cast_shape, "The characters to spawn, by id."},
      .steps = {"steps", &steps, "What happens, in order."}};
  return fields;
}

const Shape& scenario_shape() {
  const ScenarioFields& all = scenario_fields();
  static const std::array fields{&all.catalog, &all.start, &all.seed, &all.cast, &all.steps};
  static const Shape shape{.type = Type::record, .noun = "a scenario", .fields = fields};
  return shape;
}

}  // namespace mien::playtest
