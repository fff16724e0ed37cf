#include "editor/playground/recording.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "mien/state.hpp"
#include "mien/thoughts.hpp"

namespace mien::editor {

using playtest::CompiledCatalog;
using playtest::Stage;

namespace {

Recording accepted_part(const Recording& recording,
                        const std::shared_ptr<const CompiledCatalog>& catalog) {
  const auto stage = open_stage(catalog, recording, ignore_record);
  Recording accepted;
  for (const CastMember& member : recording.cast) {
    if (stage->handle(member.id) != Character{})
      accepted.cast.push_back(resolved(member, *catalog));
  }
  for (const RecordedCall& recorded : recording.calls) {
    if (play_call(*stage, recorded.call) == Status::ok) accepted.add({recorded.call});
  }
  return accepted;
}

/// The band of the axis that a call sets. No band for another kind of call.
BandId band_set_by(const RecordedCall& recorded, const Stage& stage) {
  const auto* set = recorded.as<call::Set>();
  if (set == nullptr) return {};
  return band_of(stage.world(), stage.handle(set->who), set->axis, set->target).value_or({});
}

/// Which calls to keep so that each drag ends in its band: its last, and as few as it takes of the
/// earlier ones that changed the band.
std::vector<bool> needed_for_bands(const Recording& recording,
                                   const std::shared_ptr<const CompiledCatalog>& catalog) {
  const std::vector<RecordedCall>& calls = recording.calls;
  std::vector<bool> needed(calls.size());
  std::vector<bool> changes_band(calls.size());
  std::vector<BandId> reached(calls.size());
  auto stage = open_stage(catalog, recording, ignore_record);
  for (std::size_t i = 0; i < calls.size(); ++i) {
    const BandId before = band_set_by(calls[i], *stage);
    (void)play_call(*stage, calls[i].call);
    reached[i] = band_set_by(calls[i], *stage);
    changes_band[i] = reached[i] != before;
    needed[i] = !recording.continues_drag(i + 1);
  }

  // Only the runtime knows what hysteresis holds, so the needed calls are played until they agree.
  const auto restore_one = [&] {
    stage = open_stage(catalog, recording, ignore_record);
    for (std::size_t i = 0; i < calls.size(); ++i) {
      if (needed[i]) (void)play_call(*stage, calls[i].call);
      if (recording.continues_drag(i + 1) || band_set_by(calls[i], *stage) == reached[i]) continue;
      for (std::size_t later = i; recording.continues_drag(later); --later) {
        if (needed[later - 1] || !changes_band[later - 1]) continue;
        needed[later - 1] = true;
        return true;
      }
    }
    return false;
  };
  while (restore_one()) {
  }
  return needed;
}

/// With behavior, any value of a drag may have set off a rule. So a drag keeps the values at which
/// it changed direction, which pass the same thresholds, and those at which something was recorded.
std::vector<bool> needed_for_behavior(const Recording& recording,
                                      const std::shared_ptr<const CompiledCatalog>& catalog) {
  const std::vector<RecordedCall>& calls = recording.calls;
  std::vector<bool> needed(calls.size(), true);
  bool recorded = false;
  const auto stage = open_stage(catalog, recording, [&](const auto&) { recorded = true; });
  const auto amount = [&](std::size_t i) { return calls[i].as<call::Set>()->amount; };
  for (std::size_t i = 0; i < calls.size(); ++i) {
    if (recording.continues_drag(i + 1)) {
      const call::Set& set = *calls[i].as<call::Set>();
      const double last =
          recording.continues_drag(i)
              ? amount(i - 1)
              : own_value_of(stage->world(), stage->handle(set.who), set.axis, set.target)
                    .value_or(0);
      needed[i] = (amount(i) < last) != (amount(i + 1) < amount(i));
    }
    recorded = false;
    (void)play_call(*stage, calls[i].call);
    if (recorded) needed[i] = true;
  }
  return needed;
}

}  // namespace

bool arranges_map(const RecordedCall& recorded) {
  return recorded.as<call::Move>() != nullptr || recorded.as<call::Place>() != nullptr ||
         recorded.as<call::RemoveObject>() != nullptr;
}

void Recording::add(RecordedCall recorded) {
  auto* last = calls.empty() ? nullptr : std::get_if<call::Advance>(&calls.back().call);
  if (const auto* next = recorded.as<call::Advance>(); last != nullptr && next != nullptr) {
    last->length += next->length;
  } else {
    calls.push_back(std::move(recorded));
  }
}

bool Recording::continues_drag(std::size_t position) const {
  if (position == 0 || position >= calls.size()) return false;
  const auto* last = calls[position - 1].as<call::Set>();
  const auto* next = calls[position].as<call::Set>();
  return last != nullptr && next != nullptr && last->who == next->who && last->axis == next->axis &&
         last->target == next->target;
}

void Recording::cut(const Mark& mark) {
  calls.resize(mark.calls);
  if (mark.waited > Time::zero()) calls.push_back({call::Advance{mark.waited}});
}

std::string_view Recording::present_name(std::string_view axis, std::size_t since) const {
  for (std::size_t i = since; i < renames.size(); ++i) {
    if (renames[i].from == axis) axis = renames[i].to;
  }
  return axis;
}

CastMember resolved(CastMember member, const CompiledCatalog& catalog) {
  const std::vector<std::string_view> known = catalog.trait_names();
  std::erase_if(member.traits, [&](const std::string& trait) {
    return std::find(known.begin(), known.end(), trait) == known.end();
  });
  return member;
}

bool can_play(const CastMember& member, const CompiledCatalog& catalog) {
  const std::vector<std::string_view> known = catalog.character_names();
  return member.character.empty() ||
         std::find(known.begin(), known.end(), member.character) != known.end();
}

void spawn_member(Stage& stage, const CastMember& member) {
  stage.spawn(resolved(member, stage.catalog()));
}

WorldOptions room_for(const Recording& recording) {
  WorldOptions room{.name_length = max_target_size};
  const auto cast = static_cast<std::uint32_t>(recording.cast.size());
  room.characters += cast;
  // Behavior may give everyone a few relationships with everyone else.
  room.pairs += 4 * cast * cast;
  for (std::size_t i = 0; i < recording.calls.size(); ++i) {
    if (recording.continues_drag(i)) continue;
    const RecordedCall& recorded = recording.calls[i];
    ++room.pairs;
    ++room.names;
    if (const auto* place = recorded.as<call::Place>()) {
      ++room.objects;
      if (!place->object.owner.empty()) ++room.names;
    }
    if (const auto* send = recorded.as<call::Send>())
      room.names += static_cast<std::uint32_t>(send->arguments.size());
    if (const auto* invoke = recorded.as<call::Invoke>())
      room.names += static_cast<std::uint32_t>(invoke->arguments.size());
  }
  for (const CastMember& member : recording.cast) {
    room.name_length = static_cast<std::uint32_t>(
        std::clamp<std::size_t>(member.id.size(), room.name_length, UINT16_MAX));
  }
  return room;
}

bool double_limit(WorldOptions& limits, Status status) {
  struct Limit {
    Status status;
    std::uint32_t WorldOptions::*member;
  };
  constexpr auto all = std::array{Limit{Status::pairs_full, &WorldOptions::pairs},
                                  Limit{Status::names_full, &WorldOptions::names},
                                  Limit{Status::objects_full, &WorldOptions::objects},
                                  Limit{Status::kept_full, &WorldOptions::kept_bytes}};
  for (const Limit& limit : all) {
    if (limit.status != status || limits.*limit.member >= 1U << 26U) continue;
    limits.*limit.member *= 2;
    return true;
  }
  return false;
}

std::unique_ptr<Stage> open_stage(std::shared_ptr<const CompiledCatalog> catalog,
                                  const Recording& recording, playtest::RecordSink sink) {
  auto stage = std::make_unique<Stage>(std::move(catalog), room_for(recording), std::move(sink));
  for (const CastMember& member : recording.cast) spawn_member(*stage, member);
  stage->settle();
  return stage;
}

void ignore_record(const playtest::Record& /*record*/) {}

Status play_call(Stage& stage, const playtest::Call& call) {
  const Status status = perform(stage, call).status;
  stage.settle();
  return status;
}

playtest::Conversation conversation_with(const std::string& target) {
  return {.toward = target, .targets = {target}};
}

Recording simplified(const Recording& recording,
                     const std::shared_ptr<const CompiledCatalog>& catalog) {
  Recording accepted = accepted_part(recording, catalog);
  const std::vector<bool> needed = catalog->has_behavior() ? needed_for_behavior(accepted, catalog)
                                                           : needed_for_bands(accepted, catalog);
  Recording shorter{.cast = accepted.cast};
  for (std::size_t i = 0; i < needed.size(); ++i) {
    if (needed[i]) shorter.calls.push_back(std::move(accepted.calls[i]));
  }
  return shorter;
}

}  // namespace mien::editor
