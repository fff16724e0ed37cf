#include "runtime/behavior/round.hpp"

#include "runtime/behavior/agenda.hpp"
#include "runtime/behavior/casting.hpp"
#include "runtime/behavior/goals.hpp"
#include "runtime/behavior/held_thoughts.hpp"
#include "runtime/behavior/participants.hpp"
#include "runtime/behavior/parties.hpp"
#include "runtime/behavior/rules.hpp"
#include "runtime/words/departed.hpp"

namespace mien::detail {
namespace {

/// Brings in those whom the latest work has affected.
inline void gather_affected(const Scene& scene) {
  if (scene.storage.world_dirty != scene.storage.round.shared) gather_watchers(scene);
  if (scene.storage.readers.exist()) gather_readers(scene);
  if (scene.storage.round.latecomers > 0) seat_latecomers(scene);
}

// Each of these goes on from where the round has got to, and is false if the event queue fills up
// or the budget is spent.

/// In a crowd, waiting for a character's memory would take longer than most passes do with it. So a
/// pass asks for that of the one who comes this much later.
constexpr std::uint32_t ahead = 7;

inline void ask_for_slots(const BehaviorStorage& storage, std::uint32_t character) {
  prefetch(&storage.head(character), sizeof(Head));
  prefetch(storage.block(character), storage.in_passes[character].busy_bytes);
}

bool each_character(const Scene& scene, Concerns concerned, Work work,
                    bool (*visit)(const Agent&)) {
  BehaviorStorage& storage = scene.storage;
  const Participant* const participants = storage.participants.data();
  const auto concerns = [&, all = storage.in_passes.data()](Participant each) {
    return (all[each.character].concerns & concerned) != 0;
  };
  for (Round& round = storage.round; round.place < round.characters;
       ++round.place, round.member = 0) {
    const Participant* const each = participants + round.place;
    if (round.characters - round.place > ahead && concerns(each[ahead]))
      ask_for_slots(storage, each[ahead].character);
    const Participant current = *each;
    if (!concerns(current)) continue;
    const bool is_done = scene.may_begin(work) && visit(Agent(scene, current.character));
    gather_affected(scene);
    if (*each != current) round.place = place_in_round(scene, current);
    if (!is_done) return false;
  }
  return true;
}

/// `hears` says, from a character's layout, whether a message may concern it.
bool each_message(const Scene& scene, bool (*hears)(const RepertoireLayout&, EventBits),
                  bool (*visit)(const Agent&, Message&)) {
  const Inbox& inbox = scene.storage.inbox;
  for (Round& round = scene.storage.round; round.message < round.messages;
       ++round.message, round.member = 0) {
    Message& message = inbox[round.message];
    const Character to = inbox.recipient(round.message);
    const EventBits event = message.kind == Message::Kind::event ? event_bit(message.index) : 0;
    if (!scene.core.has(to) ||
        !hears(scene.storage.layout_of(scene.core.characters[to.index].model), event)) {
      continue;
    }
    if (round.messages - round.message > ahead)
      ask_for_slots(scene.storage, inbox.recipient(round.message + ahead).index);
    const bool is_done = scene.may_begin(Work::check) && visit(Agent(scene, to.index), message);
    if (round.latecomers > 0) seat_latecomers(scene);
    if (!is_done) return false;
  }
  gather_affected(scene);
  return true;
}

bool each_member(const Agent& agent, std::uint32_t count, const auto& visit) {
  for (std::uint32_t& slot = agent.scene.storage.round.member; slot < count; ++slot) {
    if (agent.scene.must_stop()) return false;
    visit(slot);
  }
  return true;
}

bool prepare(const Scene& scene) {
  if (scene.rates.empty() && scene.goals.empty() && !scene.storage.has_held_thoughts) return true;
  return each_character(scene, for_preparing, Work::check, [](const Agent& agent) {
    const BehaviorStorage& storage = agent.scene.storage;
    if (storage.has_held_thoughts) hold_thoughts(agent);
    // A new rate renews a sample, which a thought's condition may read.
    if ((agent.changed() & storage.reads_of_rates) != 0 && choose_rates(agent, false) &&
        storage.has_held_thoughts)
      hold_thoughts(agent);
    if (agent.goal_count() > 0) count_down(agent);
    return true;
  });
}

bool rules_hear(const Scene& scene) {
  return each_message(
      scene,
      [](const RepertoireLayout& of, EventBits event) { return (of.events_of_rules & event) != 0; },
      [](const Agent& agent, Message& message) {
        return each_member(agent, agent.rule_count(),
                           [&](std::uint32_t slot) { offer_to_rule(agent, slot, message); });
      });
}

bool rules_evaluate(const Scene& scene) {
  return scene.rules.empty() ||
         each_character(scene, for_rules, Work::check, [](const Agent& agent) {
           const MemberInfo* const info = agent.info_of(agent.repertoire.rules());
           return each_member(agent, agent.rule_count(), [&](std::uint32_t slot) {
             if (agent.may_be_triggered(info[slot])) evaluate_rule(agent, slot);
           });
         });
}

// A machine that is starting does so at any message.
bool machines_hear(const Scene& scene) {
  return each_message(
      scene,
      [](const RepertoireLayout& of, EventBits) { return (of.concerns & for_machines) != 0; },
      [](const Agent& agent, Message& message) {
        return each_member(agent, agent.machine_count(),
                           [&](std::uint32_t slot) { run_machine(agent, slot, &message); });
      });
}

bool machines_evaluate(const Scene& scene) {
  return scene.machines.empty() ||
         each_character(scene, for_machines, Work::check, [](const Agent& agent) {
           return each_member(agent, agent.machine_count(),
                              [&](std::uint32_t slot) { run_machine(agent, slot, nullptr); });
         });
}

bool goals_hear(const Scene& scene) {
  return each_message(
      scene,
      [](const RepertoireLayout& of, EventBits event) { return (of.events_of_goals & event) != 0; },
      [](const Agent& agent, Message& message) {
        offer_to_goals(agent, message);
        return true;
      });
}

bool goals_evaluate(const Scene& scene) {
  return scene.goals.empty() ||
         each_character(scene, for_goals, Work::check, [](const Agent& agent) {
           const Head& head = agent.head;
           if ((agent.changed() & agent.layout.reads_of_goals) != 0 || head.must_weigh ||
               head.costs_changed) {
             agent.scene.core.budget.count(Work::turn);
             weigh_goals(agent);
           }
           if (head.must_rearrange) reconsider_roles(agent);
           return true;
         });
}

bool agendas_hear(const Scene& scene) {
  return each_message(
      scene, [](const RepertoireLayout&, EventBits) { return true; }, offer_to_agenda);
}

bool agendas_run(const Scene& scene) {
  return each_character(scene, for_all, Work::turn, run_agenda);
}

constexpr std::array<bool (*)(const Scene&), pass_count> passes{
    prepare,    rules_hear,     rules_evaluate, machines_hear, machines_evaluate,
    goals_hear, goals_evaluate, cast_roles,     agendas_hear,  agendas_run};

bool go_on(const Scene& scene) {
  Round& round = scene.storage.round;
  if (scene.storage.has_loads && !resume_loaded(scene)) return false;
  if (round.pass == 0) {
    if (scene.core.budget.is_spent() || !gather_participants(scene)) return false;
    round.pass = 1;
    round.messages = scene.storage.inbox.size();
  } else if (round.has_writes) {
    gather_written(scene);
  }
  for (; round.pass <= passes.size();
       ++round.pass, round.place = round.message = round.member = 0) {
    if (!passes[round.pass - 1](scene)) return false;
  }
  scene.core.budget.count(Work::check, round.messages / 4);
  scene.storage.inbox.pop(scene.world, round.messages);
  end_round(scene.storage);
  return true;
}

}  // namespace

bool is_message_pass(std::uint32_t pass) {
  const auto run = passes[pass - 1];
  return run == rules_hear || run == machines_hear || run == goals_hear || run == agendas_hear;
}

bool run_round(World& world) {
  stop_awaiting_holders(world);
  const Scene scene(world);
  const Working working(scene);
  return go_on(scene);
}

Time next_round_due(const World& world) {
  const BehaviorStorage& storage = behavior_storage(world);
  const bool has_work = storage.round.pass != 0 || storage.awake_count > 0 ||
                        storage.world_dirty != 0 || storage.must_cast;
  return has_work ? core(world).now : storage.schedule.next_due();
}

}  // namespace mien::detail
