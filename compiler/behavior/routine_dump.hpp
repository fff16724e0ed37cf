#pragma once

#include <cstdint>

#include "compiler/behavior/behavior_names.hpp"

namespace mien::compiler {

/// Its parameters, its hash, and its steps as a flat list, in which each has its `depth`.
[[nodiscard]] nlohmann::ordered_json dumped_routine(const BehaviorNames& names,
                                                    std::uint32_t number);

}  // namespace mien::compiler
