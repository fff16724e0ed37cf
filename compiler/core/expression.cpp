#include "compiler/core/expression.hpp"

#include <algorithm>
#include <cmath>

#include "compiler/core/keys.hpp"
#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "runtime/catalog/frames.hpp"

namespace mien::compiler::catalog {

Read<std::int64_t> read_game_time(const Slot& slot, const Model& model) {
  const Read<Duration> read = slot.duration();
  const std::int64_t written = read.value.microseconds;
  const double scaled =
      static_cast<double>(written) * (read.value.real ? model.clock.scale.value : 1);
  if (scaled >= static_cast<double>(detail::max_authored_time)) {
    slot.report().add(
        Code::limit, yaml::place(*read.node),
        cite(read.node->text) + " is longer than the 36,000 years that a time can be");
    return {detail::max_authored_time, read.node, false};
  }
  if (!read.value.real || written == 0) return {written, read.node, read.valid};
  return {std::max<std::int64_t>(std::llround(scaled), 1), read.node, read.valid};
}

std::int64_t read_sample(const Record& record, const Model& model) {
  return read_game_time(record[sample_field], model).value;
}

Expression read_expression(const Slot& slot, std::int64_t sample) {
  return {read_condition(slot), sample};
}

}  // namespace mien::compiler::catalog
