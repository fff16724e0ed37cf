#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "mien/catalog.hpp"
#include "mien/character.hpp"
#include "mien/events.hpp"
#include "mien/state.hpp"
#include "mien/status.hpp"
#include "mien/value.hpp"
#include "mien/world.hpp"

// What the game tells characters, beside facts and places. Each call only leaves word: rules,
// machines, goals and scripts answer in the next advance(), even one by zero.

namespace mien {

/// Places among the catalog's `events` and `scripts`. Like an AxisId, they belong to one blob.
struct EventId {
  std::uint32_t index = UINT32_MAX;
  friend bool operator==(EventId, EventId) = default;
};
struct ScriptId {
  std::uint32_t index = UINT32_MAX;
  friend bool operator==(ScriptId, ScriptId) = default;
};

Result<EventId> find_event(const Catalog& catalog, std::string_view name);
Result<ScriptId> find_script(const Catalog& catalog, std::string_view name);
/// Fails with `unknown_action`.
Result<ActionId> find_action(const Catalog& catalog, std::string_view name);

/// Arguments are checked and copied as facts are. One that is left out is false, 0 or none, and
/// one that is not declared is `bad_params`.
Status send_event(World& world, Character who, IdOrName<EventId> event,
                  std::span<const Argument> arguments = {});

/// An attempt: a `script` event tells whether it has started, is waiting or was dropped. A script
/// that the character can never run is `unknown_script`.
Status invoke_script(World& world, Character who, IdOrName<ScriptId> script,
                     std::span<const Argument> arguments = {});

/// These two reach everyone within so many meters of a point, in spawn order, and give their
/// number. Those who lack the script are passed over. With `messages_full`, nobody is reached.
/// They cost by those nearby if a search or a role of the catalog has `within`, and otherwise
/// compare every character's position.
Result<std::uint32_t> send_event_around(World& world, const Point& point, double within,
                                        IdOrName<EventId> event,
                                        std::span<const Argument> arguments = {});
Result<std::uint32_t> invoke_script_around(World& world, const Point& point, double within,
                                           IdOrName<ScriptId> script,
                                           std::span<const Argument> arguments = {});

/// A disabled script does not start, and pauses if it is running.
Status disable_script(World& world, Character who, IdOrName<ScriptId> script);
Status enable_script(World& world, Character who, IdOrName<ScriptId> script);

/// Queues candidates, of which the first that accepts is entered; at most 16.
Status propose_states(World& world, Character who, std::string_view machine,
                      std::span<const std::string_view> states);

Result<std::string_view> state_of(const World& world, Character who, std::string_view machine);

enum class Outcome : std::uint8_t { done, failed };

/// `stale_action` if it has ended or been cancelled, which a game may ignore.
Status finish_action(World& world, ActionHandle action, Outcome outcome = Outcome::done);
/// Ends each as `done`, and is quicker for a crowd than a call for each. It passes over those that
/// are stale, and returns how many were not.
std::size_t finish_actions(World& world, std::span<const ActionHandle> actions);

/// What runs now. Each name is empty where nothing does.
struct Activity {
  std::string_view script;
  std::string_view goal;
  /// The id of the placed object that it has claimed; valid until that is removed.
  std::string_view object;
  std::string_view action;
  ActionHandle handle;
};

Result<Activity> activity_of(const World& world, Character who);

}  // namespace mien
