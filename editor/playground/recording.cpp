#include "editor/playground/recording.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "editor/playground/fact_text.hpp"
#include "mien/state.hpp"

namespace mien::editor {

using playtest::CompiledCatalog;
using playtest::Stage;

namespace {

bool continue_move(Drag& last, const Drag& next) {
  if (last.who != next.who || last.axis != next.axis || last.target != next.target) return false;
  if (last.renames != next.renames) return false;
  last.values.insert(last.values.end(), next.values.begin(), next.values.end());
  return true;
}

bool continue_move(Wait& last, const Wait& next) {
  last.length += next.length;
  return true;
}

bool continue_move(auto& /*last*/, const auto& /*next*/) {
  return false;
}

Status set_dragged(Stage& stage, const Drag& drag, double value) {
  const Status status =
      set(stage.world(), stage.handle(drag.who), drag.axis, value, {.toward = drag.target});
  stage.settle();
  return status;
}

Status perform_move(Stage& stage, const Drag& drag) {
  for (const double value : drag.values) {
    if (const Status status = set_dragged(stage, drag, value); status != Status::ok) return status;
  }
  return Status::ok;
}

Status perform_move(Stage& stage, const Wait& wait) {
  return stage.advance(wait.length) ? Status::ok : Status::bad_time;
}

Status perform_move(Stage& stage, const FactChange& change) {
  const Result<FactId> fact = find_fact(stage.catalog().runtime(), change.fact);
  if (!fact) return fact.status();
  const std::optional<Value> value = fact_value(change.text, change.type);
  if (!value || stage.catalog().type_of(*fact) != change.type) return Status::bad_value;
  if (change.who.empty()) return set_fact(stage.world(), *fact, *value);
  return set_fact(stage.world(), stage.handle(change.who), *fact, *value);
}

Status perform_move(Stage& stage, const ModelReply& reply) {
  return judge(stage, reply, {}).status;
}

BandId dragged_band(const Stage& stage, const Drag& drag) {
  const auto band = band_of(stage.world(), stage.handle(drag.who), drag.axis, drag.target);
  return band ? *band : BandId{};
}

Recording accepted_part(const Recording& recording,
                        const std::shared_ptr<const CompiledCatalog>& catalog) {
  const auto stage = open_stage(catalog, recording, ignore_record);
  Recording accepted;
  for (const CastMember& member : recording.cast) {
    if (stage->handle(member.id) != Character{})
      accepted.cast.push_back(resolved(member, *catalog));
  }
  for (const Move& move : recording.moves) {
    if (perform(*stage, move) == Status::ok) accepted.add(move);
  }
  return accepted;
}

/// A drag that has been cut down to its last value, and what it takes to give some of it back.
struct CutDrag {
  /// The earlier values that changed the band. The others had no lasting effect.
  std::vector<double> turns;
  BandId reached;
};

CutDrag cut_drag(Stage& stage, Drag& drag) {
  CutDrag cut{.reached = dragged_band(stage, drag)};
  for (std::size_t i = 0; i < drag.values.size(); ++i) {
    (void)set_dragged(stage, drag, drag.values[i]);
    const BandId band = dragged_band(stage, drag);
    if (band != cut.reached && i + 1 < drag.values.size()) cut.turns.push_back(drag.values[i]);
    cut.reached = band;
  }
  drag.values = {drag.values.back()};
  return cut;
}

/// The position of the first drag that was cut too short to end in its band.
std::optional<std::size_t> first_cut_too_short(Stage& stage, const Recording& recording,
                                               const std::vector<CutDrag>& cuts) {
  for (std::size_t i = 0; i < cuts.size(); ++i) {
    (void)perform(stage, recording.moves[i]);
    if (cuts[i].turns.empty()) continue;
    if (dragged_band(stage, std::get<Drag>(recording.moves[i])) != cuts[i].reached) return i;
  }
  return std::nullopt;
}

/// Any value on a drag's way may have set a character off. So those stay at which it turned, which
/// pass the same thresholds, and those at which something was recorded.
Recording with_idle_values_dropped(Recording recording,
                                   const std::shared_ptr<const CompiledCatalog>& catalog) {
  bool stirred = false;
  const auto stage = open_stage(catalog, recording, [&](const auto&) { stirred = true; });
  for (Move& move : recording.moves) {
    auto* drag = std::get_if<Drag>(&move);
    if (drag == nullptr) {
      (void)perform(*stage, move);
      continue;
    }
    const std::vector<double> way = std::exchange(drag->values, {});
    double last =
        value_of(stage->world(), stage->handle(drag->who), drag->axis, drag->target).value_or(0);
    for (std::size_t i = 0; i < way.size(); last = way[i++]) {
      stirred = false;
      (void)set_dragged(*stage, *drag, way[i]);
      const bool turns = i + 1 == way.size() || (way[i] < last) != (way[i + 1] < way[i]);
      if (stirred || turns) drag->values.push_back(way[i]);
    }
  }
  return recording;
}

}  // namespace

std::string_view subject_of(const Move& move) {
  const auto subject = [](const auto& each) -> std::string_view {
    if constexpr (requires { each.who; }) return each.who;
    if constexpr (requires { each.id; }) return each.id;
    return {};
  };
  return std::visit(subject, move);
}

bool arranges_map(const Move& move) {
  return std::holds_alternative<Put>(move) || std::holds_alternative<PlaceObject>(move) ||
         std::holds_alternative<RemoveObject>(move);
}

void Recording::add(Move move) {
  const auto join = [](auto& last, const auto& next) { return continue_move(last, next); };
  if (moves.empty() || !std::visit(join, moves.back(), move)) moves.push_back(std::move(move));
}

void Recording::cut(const Mark& mark) {
  moves.resize(mark.moves);
  if (mark.waited > Time::zero()) moves.emplace_back(Wait{mark.waited});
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
  const CastMember known = resolved(member, stage.catalog());
  const std::vector<std::string_view> traits(known.traits.begin(), known.traits.end());
  stage.spawn(known.id, known.character, {.traits = traits});
}

WorldOptions room_for(const Recording& recording) {
  WorldOptions room{.name_length = max_target_size};
  room.characters += static_cast<std::uint32_t>(recording.cast.size());
  room.pairs += static_cast<std::uint32_t>(recording.moves.size());
  room.names += static_cast<std::uint32_t>(recording.moves.size());
  for (const Move& move : recording.moves) {
    if (std::holds_alternative<PlaceObject>(move)) ++room.objects;
    if (const auto* message = std::get_if<Message>(&move)) {
      room.names += static_cast<std::uint32_t>(message->arguments.size());
    }
  }
  for (const CastMember& member : recording.cast) {
    room.name_length = static_cast<std::uint32_t>(
        std::clamp<std::size_t>(member.id.size(), room.name_length, UINT16_MAX));
  }
  return room;
}

std::unique_ptr<Stage> open_stage(std::shared_ptr<const CompiledCatalog> catalog,
                                  const Recording& recording, playtest::RecordSink sink) {
  auto stage = std::make_unique<Stage>(std::move(catalog), room_for(recording), std::move(sink));
  for (const CastMember& member : recording.cast) spawn_member(*stage, member);
  stage->settle();
  return stage;
}

void ignore_record(const playtest::Record& /*record*/) {}

Status perform(Stage& stage, const Move& move) {
  const Status status =
      std::visit([&](const auto& each) { return perform_move(stage, each); }, move);
  stage.settle();
  return status;
}

playtest::Conversation conversation_with(const std::string& target) {
  return {.toward = target, .targets = {target}};
}

playtest::Exchange judge(Stage& stage, const ModelReply& reply, std::string_view line) {
  playtest::Conversation conversation = conversation_with(reply.toward);
  playtest::Exchange exchange =
      hear_reply(stage.world(), stage.handle(reply.who), conversation, line, reply.text);
  stage.settle();
  return exchange;
}

Recording tidied(const Recording& recording,
                 const std::shared_ptr<const CompiledCatalog>& catalog) {
  Recording tidy = accepted_part(recording, catalog);
  const auto fresh_stage = [&] { return open_stage(catalog, tidy, ignore_record); };
  if (catalog->has_behavior()) return with_idle_values_dropped(std::move(tidy), catalog);

  std::vector<CutDrag> cuts(tidy.moves.size());
  const auto stage = fresh_stage();
  for (std::size_t i = 0; i < cuts.size(); ++i) {
    if (auto* drag = std::get_if<Drag>(&tidy.moves[i])) {
      cuts[i] = cut_drag(*stage, *drag);
    } else {
      (void)perform(*stage, tidy.moves[i]);
    }
  }

  // Only the runtime knows what hysteresis holds, so it is asked. With all of its turns given back,
  // a drag is sure to end as it did.
  while (const auto position = first_cut_too_short(*fresh_stage(), tidy, cuts)) {
    std::vector<double>& values = std::get<Drag>(tidy.moves[*position]).values;
    values.insert(values.begin(), cuts[*position].turns.back());
    cuts[*position].turns.pop_back();
  }
  return tidy;
}

}  // namespace mien::editor
