#include "runtime/behavior/round.hpp"

#include <utility>

#include "runtime/behavior/agenda.hpp"
#include "runtime/behavior/announce.hpp"
#include "runtime/behavior/goals.hpp"
#include "runtime/behavior/machines.hpp"
#include "runtime/behavior/outlook.hpp"
#include "runtime/behavior/parties.hpp"
#include "runtime/behavior/rules.hpp"
#include "runtime/behavior/runaway.hpp"

namespace mien::detail {
namespace {

void wake_for_world_changes(const Scene& scene) {
  BehaviorStorage& storage = scene.storage;
  const Inputs changed = std::exchange(storage.world_dirty, 0);
  const bool prodded = std::exchange(storage.world_prodded, false);
  if (changed == 0) return;
  storage.has_runaway = false;
  for (std::uint32_t character = 0; character < scene.core.characters.extent(); ++character) {
    if (!scene.core.characters[character].lives()) continue;
    Head& head = storage.head(character);
    storage.has_runaway = storage.has_runaway || head.has_runaway;
    if ((head.interest & changed) == 0) continue;
    head.prodded = head.prodded || prodded;
    storage.touch(character, changed);
  }
}

void wake_for_timers(const Scene& scene) {
  BehaviorStorage& storage = scene.storage;
  while (storage.schedule.next_due() <= scene.core.now) {
    const std::uint32_t character = storage.schedule.next_character();
    storage.schedule.cancel(character);
    storage.wake(character);
    storage.head(character).contest = true;
    if (storage.head(character).look_at <= scene.core.now) storage.touch(character, inputs::time);
  }
}

void begin_round(const Scene& scene) {
  BehaviorStorage& storage = scene.storage;
  wake_for_world_changes(scene);
  wake_for_timers(scene);
  std::uint32_t count = 0;
  bool must_prepare = !scene.rates.empty() || !scene.goals.empty();
  for (const std::uint32_t character : std::span(storage.awake.data(), storage.awake_count)) {
    Head& head = storage.head(character);
    head.awake = false;
    head.looked = false;
    head.vacated = false;
    head.dirty = std::exchange(head.fresh, 0);
    if (!scene.core.characters[character].lives()) continue;
    storage.visited[count++] = character;
    must_prepare = must_prepare || head.owes_cancel;
    if (renew_allowance(head, scene.core.now) && head.has_runaway) forgive(Agent(scene, character));
  }
  storage.awake_count = 0;
  const std::span visited(storage.visited.data(), count);
  const auto order = [&](std::uint32_t each) { return scene.core.characters[each].spawn_order; };
  if (!std::ranges::is_sorted(visited, {}, order)) std::ranges::sort(visited, {}, order);
  storage.round = {
      .pass = must_prepare ? 1U : 2U, .messages = storage.inbox.size(), .characters = count};
}

// Each of these goes on from where the round has got to, and is false if it must stop again.

bool each_character(const Scene& scene, const auto& visit) {
  for (Round& round = scene.storage.round; round.place < round.characters; ++round.place) {
    if (scene.must_stop() || !visit(Agent(scene, scene.storage.visited[round.place]))) return false;
    round.member = 0;
  }
  return true;
}

bool each_message(const Scene& scene, const auto& visit) {
  for (Round& round = scene.storage.round; round.place < round.messages; ++round.place) {
    Message& message = scene.storage.inbox[round.place];
    if (!scene.core.has(message.to)) continue;
    if (scene.must_stop() || !visit(Agent(scene, message.to.index), message)) return false;
    round.member = 0;
  }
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
  return each_character(scene, [&](const Agent& agent) {
    if (agent.head.owes_cancel) cancel_action(agent);
    if (!scene.rates.empty()) choose_rates(agent, false);
    if (agent.goal_count() > 0) count_down(agent);
    return true;
  });
}

bool rules_hear(const Scene& scene) {
  return each_message(scene, [](const Agent& agent, Message& message) {
    return each_member(agent, agent.rule_count(),
                       [&](std::uint32_t slot) { offer_to_rule(agent, slot, message); });
  });
}

bool rules_look(const Scene& scene) {
  return scene.rules.empty() || each_character(scene, [](const Agent& agent) {
           return each_member(agent, agent.rule_count(),
                              [&](std::uint32_t slot) { look_at_rule(agent, slot); });
         });
}

bool machines_hear(const Scene& scene) {
  return each_message(scene, [](const Agent& agent, Message& message) {
    return each_member(agent, agent.machine_count(),
                       [&](std::uint32_t slot) { run_machine(agent, slot, &message); });
  });
}

bool machines_look(const Scene& scene) {
  return scene.machines.empty() || each_character(scene, [](const Agent& agent) {
           return each_member(agent, agent.machine_count(),
                              [&](std::uint32_t slot) { run_machine(agent, slot, nullptr); });
         });
}

bool goals_hear(const Scene& scene) {
  return each_message(scene, [](const Agent& agent, Message& message) {
    offer_to_goals(agent, message);
    return true;
  });
}

bool goals_look(const Scene& scene) {
  return scene.goals.empty() || each_character(scene, [](const Agent& agent) {
           if (agent.goal_count() > 0 && (agent.head.dirty != 0 || agent.head.rethink))
             weigh_goals(agent);
           return true;
         });
}

bool agendas_hear(const Scene& scene) {
  return each_message(scene, offer_to_agenda);
}

bool agendas_run(const Scene& scene) {
  return each_character(scene, [](const Agent& agent) {
    if (carry_on(agent)) return true;
    if (!run_agenda(agent)) return false;
    look_ahead(agent);
    return true;
  });
}

constexpr std::array<bool (*)(const Scene&), 10> passes{
    prepare,    rules_hear, rules_look, machines_hear, machines_look,
    goals_hear, goals_look, cast_roles, agendas_hear,  agendas_run};

bool go_on(const Scene& scene) {
  Round& round = scene.storage.round;
  if (round.pass == 0) begin_round(scene);
  for (; round.pass <= passes.size(); ++round.pass, round.place = 0) {
    if (!passes[round.pass - 1](scene)) return false;
  }
  for (; round.messages > 0; --round.messages) scene.storage.inbox.pop(scene.world);
  round = {};
  return true;
}

}  // namespace

bool run_round(World& world) {
  const Scene scene(world);
  const Working working(scene);
  return go_on(scene);
}

Time next_round_due(const World& world) {
  const BehaviorStorage& storage = behavior_storage(world);
  const bool is_astir = storage.round.pass != 0 || storage.awake_count > 0 ||
                        storage.world_dirty != 0 || storage.must_cast;
  return is_astir ? core(world).now : storage.schedule.next_due();
}

}  // namespace mien::detail
