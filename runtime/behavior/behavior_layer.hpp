#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include "mien/verbs.hpp"
#include "runtime/behavior/agent.hpp"
#include "runtime/world/layer.hpp"
#include "runtime/world/listener.hpp"

namespace mien::detail {

extern const Layer behavior_layer;
extern const Listener behavior_listener;
extern const VerbHandler behavior_verb_handler;

/// Makes a character's behavior as it is at spawning, with no `finally` and no event. The game is
/// told of the end of its action in the next advance.
void start_afresh(const Agent& agent);

// How much room behavior takes. All of it is worked out from the blob, which is not trusted to say.

[[nodiscard]] EventRoom event_room(const Catalog& catalog, const WorldOptions& options);

void plan_behavior(Planner& planner, const Catalog& catalog, const WorldOptions& options);

/// Says where each part of each of the catalog's characters lies.
void lay_out_repertoires(const Program& program, const BehaviorStorage& storage);

/// Fills in the tables that follow from the blob.
void begin_behavior(World& world);

[[nodiscard]] Inputs reads_of(const Catalog& catalog, ConditionCode code);
/// What an instruction that loads reads of the character whom it is about.
[[nodiscard]] Inputs reads_of_subject(const Catalog& catalog, const blob::Instruction& load);

// The script that a verb invokes, if it has one

/// `on`, unless the invocation would be dropped.
[[nodiscard]] Offer offer_of_verb(const World& world, std::uint32_t character, std::uint32_t verb);

Status use_verb(World& world, std::uint32_t character, std::uint32_t verb,
                std::span<const Argument> arguments, std::string_view toward);

}  // namespace mien::detail
