
#include "runtime/behavior/rules.hpp"
#include "runtime/behavior/held_thoughts.hpp"
#include "runtime/behavior/runaway.hpp"
#include "runtime/behavior/steps.hpp"
#include "runtime/state/drift.hpp"

namespace mien::detail {
namespace {

void fire(const Agent& agent, std::uint32_t slot, Variables arguments) {
  const blob::Rule& rule = agent.rule(slot);
  Marks& marks = agent.rule_slot(slot).marks;
  if (!may_activate(agent, marks, rule.name())) return;
  agent.scene.core.budget.count(Work::turn);
  marks.spent = rule.trigger().once();
  start_cooldown(agent, agent.rule_slot(slot));
  if (const auto tell = listener(agent.scene.world)->unannounced)
    tell(agent.scene.world, true, texts_of(agent.scene.world)[rule.name()]);
  run_at_once(agent, rule.routine(), arguments, rule.name());
  if (agent.scene.storage.has_held_thoughts) hold_thoughts(agent);
  // What it has made false may be true again by its next turn.
  if (is_conditional(rule.trigger())) note_fall(agent, rule.trigger(), marks);
}

}  // namespace

void offer_to_rule(const Agent& agent, std::uint32_t slot, Message& message) {
  if (is_triggered_by(agent, agent.rule(slot).trigger(), agent.rule_slot(slot), message)) {
    note_hearing(agent);
    fire(agent, slot, message.arguments());
  }
}

void evaluate_rule(const Agent& agent, std::uint32_t slot) {
  const blob::Trigger& trigger = agent.rule(slot).trigger();
  RuleSlot& state = agent.rule_slot(slot);
  const bool is_triggered =
      is_conditional(trigger) ? is_armed(state.marks) && agent.is_stale(trigger.when()) &&
                                    has_risen(agent, trigger, state.marks) && can_fire(agent, state)
                              : period_has_ended(agent, trigger, state);
  if (is_triggered) fire(agent, slot, {});
}

void arm_rules(const Agent& agent) {
  for (std::uint32_t slot = 0; slot < agent.rule_count(); ++slot) {
    const blob::Trigger& trigger = agent.rule(slot).trigger();
    Marks& marks = agent.rule_slot(slot).marks;
    marks.held = is_conditional(trigger) && marks.eligible() &&
                 (marks.held || (!marks.barred && agent.holds(trigger.when())));
  }
}

void put_chosen_rate(const StateView& view, std::uint32_t place, std::uint32_t axis, double rate) {
  if (core(view.world).is_respawning && !view.is_relationship(axis)) {
    view.chosen_rate(place) = rate;  // its value has not drifted yet
  } else {
    with_new_rate(view, axis, [&] { view.chosen_rate(place) = rate; });
  }
}

namespace {

/// True if a rate has changed.
bool choose_rates_once(const Agent& agent, bool all) {
  const Scene& scene = agent.scene;
  bool has_changed = false;
  for (std::uint32_t place = 0; place < scene.rates.size(); ++place) {
    const auto choices = part(scene.rate_choices, scene.rates[place]);
    const auto is_stale = [&](const blob::RateChoice& each) { return agent.is_stale(each.when()); };
    if (!all && std::ranges::none_of(choices, is_stale)) continue;
    const StateView view(scene.world, agent.who.index);
    const std::uint32_t axis = varying_axes(*content(scene.world.catalog()).state())[place];
    if (!view.has_axis(axis) || view.axes[axis].broken()) continue;

    const auto chosen = std::ranges::find_if(
        choices, [&](const blob::RateChoice& each) { return agent.holds(each.when()); });
    const double rate = chosen != choices.end() ? chosen->rate() : view.axes[axis].rate();
    if (rate == view.chosen_rate(place)) continue;
    scene.core.budget.count(Work::turn);
    put_chosen_rate(view, place, axis, rate);
    agent.head.dirty |= axis_bit(axis);
    scene.storage.wake_readers(agent.who.index, axis_bit(axis));
    agent.head.must_replan = has_changed = true;
  }
  return has_changed;
}

}  // namespace

// A new rate renews its axis's sample, which the `rates` of an earlier axis may read. They form no
// loop, so each pass settles one more.
bool choose_rates(const Agent& agent, bool all) {
  std::size_t tries = 0;
  while (tries < agent.scene.rates.size() && choose_rates_once(agent, all && tries == 0)) ++tries;
  return tries > 0;
}

}  // namespace mien::detail
