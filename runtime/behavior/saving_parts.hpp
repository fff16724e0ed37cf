#pragma once

#include <cstdint>
#include <span>

#include "runtime/behavior/agent.hpp"
#include "runtime/behavior/saving.hpp"

// What the files of behavior's saving share.

namespace mien::detail {

// The key `args` of an object in a save, by the parameters' names.

void write_arguments(const SceneView& scene, std::span<const blob::Param> params,
                     Variables variables, Writer& out);

/// The names that reading them may need.
void list_arguments(const Catalog& catalog, const JsonObject& owner, HeldNames& names);

/// One that has no place any more is dropped.
void read_arguments(const Scene& scene, std::span<const blob::Param> params, Variables variables,
                    const JsonObject& owner);

// A script's place on the agenda, in a save. Each adds to, or reads from, the script's object.

void write_agenda_entry(const AgentView& agent, std::uint32_t slot, Writer& out);
void list_names_of_agenda_entry(const Catalog& catalog, const JsonObject& entry, HeldNames& names);
void read_agenda_entry(const Agent& agent, std::uint32_t slot, const JsonObject& entry);

// How a goal stands, in a save. Each adds to, or reads from, the goal's object.

void write_goal(const AgentView& agent, std::uint32_t slot, Writer& out);

/// Comes before the scripts are read, and check_pursuit() after them.
void read_goal(const Agent& agent, std::uint32_t slot, const JsonObject& entry);
/// Gives up a goal whose script was not saved as running for it.
void check_pursuit(const Agent& agent);

/// Comes once all characters have been loaded.
void follow_renamed_partner(const Agent& agent);

// The key `liveAgenda` of a character's save: what is under way, and belongs to no one script.

/// Adds its members to the object that `out` has open.
void write_agenda(const AgentView& agent, Purpose purpose, Writer& out);
/// Comes after the scripts have been read.
void read_agenda(const Agent& agent, const JsonObject& saved);

/// The key `off` of what has run away. It holds for the same blob only, since an edit may have
/// fixed the cause.
void write_runaway(const AgentView& agent, const Marks& marks, Writer& out);
void read_runaway(const Agent& agent, Marks& marks, const JsonObject& entry);

}  // namespace mien::detail
