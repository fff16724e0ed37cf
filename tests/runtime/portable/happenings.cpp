#include "tests/runtime/portable/check.hpp"
#include "tests/runtime/portable/village.hpp"

namespace mien::portable {
namespace {

using namespace std::chrono_literals;

void toggle(World& world, Character who, std::string_view fact) {
  OK(set_fact(world, who, fact, !TAKE(fact_of(world, who, fact)).boolean));
}

void send_about(World& world, Character who, std::string_view event, const Argument& argument) {
  OK(send_event(world, who, event, {&argument, 1}));
}

/// The cat trusts no one.
void befriend(Village& village, Character who) {
  World& world = village.world;
  Dice& dice = village.ledger.dice;
  if (!baseline_of(world, who, "trust")) return;
  const std::string pedlar = "pedlar " + std::to_string(dice.below(3));
  OK(modify(world, who, "trust", dice.below(100) / 30.0, {.toward = pedlar, .reason = "a gift"}));
  OK(modify(world, who, "trust", 0.1, {.toward = "player"}));
  if (dice.below(4) == 0) OK(forget(world, who, pedlar));

  std::array<char, 256> buffer{};
  const Reply reply = accept_reply(world, who, R"({"say": "Dank\u00e9.", "action": {"verb": "feel",
      "params": {"axis": "trust", "delta": 0.3, "reason": "kind words"}}})",
                                   buffer);
  OK(reply.status);
  village.ledger.digest.add(reply.say, reply.verb);
}

void brawl(Village& village, std::size_t near) {
  const std::size_t first = near - near % cast.size();
  for (std::size_t number = first; number < first + cast.size(); ++number) {
    if (number >= village.ledger.villagers.size()) return;
    send_about(village.world, village.ledger.villagers[number], "brawl", {"hooligan", "player"});
  }
}

void happen_to(Village& village, std::size_t number) {
  constexpr std::array<std::string_view, 5> news{"saw_puddle", "struck_gold", "greeted",
                                                 "took_leave", "landed"};
  World& world = village.world;
  Dice& dice = village.ledger.dice;
  const Character who = village.ledger.villagers[number];
  switch (dice.below(10)) {
    case 0:
      return toggle(world, who, "wolf_in_sight");
    case 1:
      return toggle(world, who, "wants_up");
    case 2:
      return send_about(world, who, "beast_came",
                        {"beast", "wolf " + std::to_string(dice.below(5))});
    case 3:
      return brawl(village, number);
    case 4:
      return OK(dice.below(2) == 0 ? set_rate(world, who, "hunger", 7.3)
                                   : clear_rate(world, who, "hunger"));
    case 5:
    case 6:
      return befriend(village, who);
    default:
      return OK(send_event(world, who, news[dice.below(news.size())]));
  }
}

}  // namespace

void stir(Village& village) {
  Dice& dice = village.ledger.dice;
  const std::size_t count = village.ledger.villagers.size();
  OK(set_fact(village.world, "raining", dice.below(12) == 0));
  OK(set_position(village.world, "player", dice.point()));
  for (std::size_t turn = 0; turn < count / 16 + 2; ++turn) {
    happen_to(village, dice.below(count));
    take_events(village);
  }
}

void read_all(const World& world, Character who, Digest& digest) {
  const Catalog& catalog = world.catalog();
  std::vector<char> buffer(16384);
  for (std::uint32_t index = 0; index < catalog.language_count(); ++index) {
    const Description said = describe(world, who, buffer, {.language = catalog.language(index)});
    OK(said.status);
    digest.add(said.text);
  }
  for (std::uint32_t index = 0; index < catalog.axis_count(); ++index) {
    const Result<double> value = value_of(world, who, AxisId{index});
    digest.add(value.status(), value.value_or(0));
  }
  const auto add_written = [&](const Written& written) {
    OK(written.status);
    digest.add(written.text);
  };
  const Turn turn{.targets = places};
  add_written(write_grammar(world, who, buffer, turn));
  add_written(write_schema(world, who, buffer, turn));
  add_written(write_instructions(world, who, buffer, turn));
  add_written(export_character(world, who, buffer));

  std::vector<Reason> reasons(TAKE(explain(world, who, {})));
  OK(explain(world, who, reasons).status());
  for (const Reason& reason : reasons) {
    digest.add(reason.name, reason.standing, reason.worth, reason.cost);
  }
}

void watch(Village& village, Character who) {
  World& world = village.world;
  if (profile_of(world, who).status() == Status::no_profile) return;
  std::vector<double> weights(weight_count(world.catalog()));
  Dice& dice = village.ledger.dice;
  const Time start = now(world) / 60;
  OK(present(world, who, start).status());
  OK(set_facing(world, who, dice.below(3600) * 0.1));
  if (dice.below(2) == 0) {
    OK(play_emote(world, who, EmoteId{dice.below(emote_count(world.catalog()))}));
    OK(look_at(world, who, "stranger", {.priority = 70, .length = 400ms}));
    OK(look_at(world, who, dice.point(), {.priority = 80, .length = 200ms}));
  }
  for (Time frame = start; frame < start + 1s; frame += 130ms) {
    const Appearance seen = TAKE(present(world, who, frame, weights));
    village.ledger.digest.add(seen.emote, seen.gaze.target, seen.gaze.direction, seen.eyelid,
                              seen.blinks, seen.turn);
    for (const double weight : weights) village.ledger.digest.add(weight);
  }
}

}  // namespace mien::portable
