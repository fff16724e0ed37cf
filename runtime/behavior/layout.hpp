#pragma once

#include "runtime/behavior/storage.hpp"

// How much room behavior takes. All of it is worked out from the blob, which is not trusted to say.

namespace mien::detail {

[[nodiscard]] EventRoom event_room(const Catalog& catalog, const WorldOptions& options);

void plan_behavior(Planner& planner, const Catalog& catalog, const WorldOptions& options);

/// Fills in the tables that follow from the blob.
void begin_behavior(World& world);

}  // namespace mien::detail
