#pragma once

#include <cstdint>
#include <vector>

#include "compiler/formulas/expressions.hpp"

namespace mien::compiler::catalog {

/// An entry under a character's `values`, as it is written.
struct TopicValue {
  Name topic;
  Read<double> weight;
  Expression when;
};

/// One that a character holds, which is written in `owner`'s values at `place`.
struct HeldValue {
  std::uint32_t topic = 0;
  std::uint32_t owner = 0;
  std::uint32_t place = 0;
};

[[nodiscard]] std::vector<TopicValue> read_values(const Slot& slot, const Model& model);
/// Adds the topics that no goal serves, and warns of one that looks like a slip for one that is.
void declare_valued_topics(Model& model, Report& report);
/// The character's own, without those that are at fault.
[[nodiscard]] std::vector<HeldValue> check_values(std::uint32_t character, Model& model,
                                                  Report& report);

}  // namespace mien::compiler::catalog
