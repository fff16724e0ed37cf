#pragma once

#include "runtime/behavior/storage.hpp"
#include "runtime/conditions/inputs.hpp"
#include "runtime/conditions/verify.hpp"

// How much room behavior takes. All of it is worked out from the blob, which is not trusted to say.

namespace mien::detail {

[[nodiscard]] EventRoom event_room(const Catalog& catalog, const WorldOptions& options);

void plan_behavior(Planner& planner, const Catalog& catalog, const WorldOptions& options);

/// Fills in the tables that follow from the blob.
void begin_behavior(World& world);

[[nodiscard]] Inputs reads_of(const Catalog& catalog, ConditionCode code);

}  // namespace mien::detail
