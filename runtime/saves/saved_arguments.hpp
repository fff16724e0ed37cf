#pragma once

#include <span>

#include "runtime/behavior/agent.hpp"
#include "runtime/saves/format.hpp"
#include "runtime/saves/held_names.hpp"

// The key `args` of an object in a save, by the parameters' names.

namespace mien::detail {

void write_arguments(const Scene& scene, std::span<const blob::Param> params, Variables variables,
                     Writer& out);

/// The names that reading them may need.
void list_arguments(const Catalog& catalog, const Json& owner, HeldNames& names);

/// One that has no place any more is dropped.
void read_arguments(const Scene& scene, std::span<const blob::Param> params, Variables variables,
                    const Json& owner);

}  // namespace mien::detail
