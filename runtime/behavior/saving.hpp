#pragma once

#include <array>
#include <cstdint>

#include "runtime/behavior/places.hpp"
#include "runtime/save_format/saving.hpp"

namespace mien::detail {

inline constexpr SaveKey states_key{"states", SaveKey::Members::strings, 'm'};
inline constexpr SaveKey rules_key{"rules", SaveKey::Members::objects, 'r'};
inline constexpr SaveKey scripts_key{"scripts", SaveKey::Members::objects, 'c'};
inline constexpr SaveKey goals_key{"goals", SaveKey::Members::objects, 'g'};
inline constexpr SaveKey picks_key{"picks"};
inline constexpr SaveKey agenda_key{"liveAgenda"};
inline constexpr auto behavior_keys =
    std::array{&states_key, &rules_key, &scripts_key, &goals_key, &picks_key, &agenda_key};

void write_behavior(const World& world, std::uint32_t character, Purpose purpose, Writer& out);
void keep_unknown_behavior(const Load& load, KeptWriter& kept, Room& needed);
void list_names_of_behavior(const Load& load, HeldNames& names);
void apply_behavior(const Load& load, World& world, std::uint32_t character);
void finish_behavior(World& world, std::uint32_t character);
/// Keeps claims, and the handles of actions that go on. Other actions are cancelled in the next
/// advance or, if the new world has no behavior, at once, which may be `events_full`.
Status carry_actions(const World& old, World& next);

inline constexpr Saving behavior_saving{
    .layers = layer_bits({LayerId::situation, LayerId::behavior}),
    .keys = behavior_keys,
    .write = write_behavior,
    .count_needed = keep_unknown_behavior,
    .list_names = list_names_of_behavior,
    .apply = apply_behavior,
    .finish = finish_behavior,
    .carry = carry_places,
    .carry_last = carry_actions,
};

/// What has been sent and not yet heard.
inline constexpr SaveKey messages_key{"liveMessages"};
/// How far a round had got, if a full event queue had stopped it.
inline constexpr SaveKey round_key{"liveRound"};
inline constexpr auto round_keys = std::array{&messages_key, &round_key};

void write_round(const World& world, std::uint32_t owner, Purpose purpose, Writer& out);
void count_messages(const Load& load, KeptWriter& kept, Room& needed);
void count_unused_recipients(const World& world, Room& unused);
void list_names_of_messages(const Load& load, HeldNames& names);
/// Drops the messages, the round, and each action whose start the game has not drained.
void abandon_round(World& world);
/// A message for which the catalog has no place is dropped.
void apply_round(const Load& load, World& world, std::uint32_t owner);

inline constexpr Saving round_saving{
    .of = SaveOf::world,
    .keys = round_keys,
    .write = write_round,
    .count_needed = count_messages,
    .count_unused = count_unused_recipients,
    .list_names = list_names_of_messages,
    .abandon = abandon_round,
    .apply = apply_round,
};

}  // namespace mien::detail
