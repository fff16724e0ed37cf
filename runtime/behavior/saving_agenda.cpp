#include "runtime/behavior/saving_parts.hpp"

#include <array>

#include "runtime/behavior/held_thoughts.hpp"
#include "runtime/behavior/rules.hpp"
#include "runtime/behavior/runaway.hpp"
#include "runtime/catalog/checksum.hpp"
#include "runtime/catalog/envelope.hpp"
#include "runtime/save_format/saved_names.hpp"

namespace mien::detail {
namespace {

/// In the order of Failure.
constexpr std::array<std::string_view, 6> failures{"fail",     "action", "timeout",
                                                   "noObject", "gone",   "notice"};

std::int64_t hash_of_blob(const SceneView& scene) {
  return saved_hash(checksum(scene.world.catalog().bytes().last(trailer_size)));
}

bool is_failing(const AgentView& agent) {
  const auto has_failed = [&](std::uint32_t slot) {
    return slot != nothing && agent.stage_of(slot) == Stage::failed;
  };
  return has_failed(agent.running()) || has_failed(agent.guest()) ||
         (agent.is_visiting() && agent.visit().then == Stage::failed);
}

void write_failure(const AgentView& agent, Writer& out) {
  out.key("failure").string(failures[static_cast<std::size_t>(agent.head.failure)]);
  if (agent.head.failure != Failure::authored) return;
  out.key("reason").string(agent.scene.texts[agent.scene.steps[agent.head.failed_step].text()]);
}

void read_failure(const Agent& agent, const JsonObject& saved) {
  const Scene& scene = agent.scene;
  Head& head = agent.head;
  head.failure = read_word<Failure>(saved["failure"], failures);
  if (head.failure != Failure::authored) return;
  const Json reason = saved["reason"];
  const auto found = std::ranges::find_if(scene.steps, [&](const blob::Step& step) {
    const bool says_why = step.op() == blob::StepOp::fail || step.op() == blob::StepOp::choose;
    return says_why && reason.equals(scene.texts[step.text()]);
  });
  if (found == scene.steps.end()) {
    head.failure = Failure::notice;
  } else {
    head.set_failed_step(static_cast<std::uint32_t>(found - scene.steps.begin()));
  }
}

/// A hash of the object's id, and for how much longer.
void write_passed_over(const AgentView& agent, Writer& out) {
  bool any = false;
  for (const Shunned& shunned : agent.passed_over()) {
    if (shunned.until <= agent.now()) continue;
    if (!any) out.key("passedOver").raw("[");
    any = true;
    out.next()
        .raw("[")
        .integer(shunned.id)
        .next()
        .integer((shunned.until - agent.now()).count())
        .raw("]");
  }
  if (any) out.raw("]");
}

void read_passed_over(const Agent& agent, const Json& list) {
  for (const JsonMember& each : list) {
    *std::ranges::min_element(agent.passed_over(), {}, &Shunned::until) = {
        after(agent.now(), read_length(each.value.item(1), Time::zero())),
        each.value.item(0).integer_or(0)};
  }
}

void write_machines(const AgentView& agent, Writer& out) {
  for (std::uint32_t slot = 0; slot < agent.machine_count(); ++slot) {
    write_object(agent.scene.texts[agent.machine(slot).name()], out, [&](Writer& to) {
      write_flag("starting", agent.machine_slot(slot).starting, to);
      write_runaway(agent, agent.machine_slot(slot).marks, to);
    });
  }
}

void read_machines(const Agent& agent, const Json& machines) {
  const Scene& scene = agent.scene;
  for (std::uint32_t slot = 0; slot < agent.machine_count(); ++slot) {
    agent.machine_slot(slot).starting = false;
  }
  for (const JsonMember& machine : machines) {
    JsonStringRoom room;
    const std::uint32_t slot = agent.find_machine(
        find_named(scene.texts, scene.machines,
                   current_name(scene.world.catalog(), Named::machine, machine.key, room)));
    if (slot == nothing) continue;
    agent.machine_slot(slot).starting = read_flag(machine.value["starting"]);
    read_runaway(agent, agent.machine_slot(slot).marks, machine.value);
  }
}

/// Inputs are bits of one blob's, as `off` holds for one blob only.
void write_changed_while_off(const AgentView& agent, Writer& out) {
  const Head& head = agent.head;
  const BehaviorStorage& storage = agent.scene.storage;
  const bool is_due = storage.round.pass == 0 && !head.loaded && head.wake_at <= agent.now();
  const Inputs changed =
      head.changed_while_off | storage.world_changed | (is_due ? bit_of(Input::time) : 0);
  if (changed != 0) out.key("changed").integer(static_cast<std::int64_t>(changed));
}

void write_allowance(const AgentView& agent, Writer& out) {
  out.key("activations").integer(agent.head.activations);
  out.key("countedFor").integer((agent.now() - agent.head.window).count());
  write_flag("overran", agent.head.overran, out);
}

void read_allowance(const Agent& agent, const JsonObject& saved) {
  Head& head = agent.head;
  head.activations =
      static_cast<std::uint16_t>(read_count(saved["activations"], activation_allowance));
  head.window = agent.now() - std::min(read_length(saved["countedFor"], Time()), allowance_length);
  head.overran = read_flag(saved, "overran");
  head.changed_while_off = static_cast<Inputs>(saved["changed"].integer_or(0));
}

/// Calls `visit` with the place, the number and the name of each of its axes that has `rates`.
void each_varying_axis(const StateView& view, const auto& visit) {
  const auto axes = varying_axes(*content(view.world.catalog()).state());
  for (std::uint32_t place = 0; place < axes.size(); ++place) {
    const blob::Axis& axis = view.axes[axes[place]];
    if (view.has_axis(axes[place]) && !axis.broken())
      visit(place, axes[place], texts_of(view.world)[axis.name()]);
  }
}

/// A load evaluates rules at once, and whether such a one is sampled depends on which values move.
bool has_sampled_rule(const AgentView& agent) {
  const std::span rules(agent.info_of(agent.repertoire.rules()), agent.rule_count());
  return std::ranges::any_of(rules, [&](const MemberInfo& rule) {
    return rule.condition != nothing &&
           agent.scene.storage.expression_info[rule.condition].may_be_sampled;
  });
}

/// Rates are chosen as a round begins, and a value that has not drifted is saved without its own.
void write_chosen_rates(const AgentView& agent, Writer& out) {
  const StateView view(agent.scene.world, agent.who.index);
  each_varying_axis(view, [&](std::uint32_t place, std::uint32_t, std::string_view name) {
    out.key(name).number(view.chosen_rate(place));
  });
}

void read_chosen_rates(const Agent& agent, const Json& rates) {
  if (rates.is(Json::Type::absent)) return;
  const StateView view(agent.scene.world, agent.who.index);
  each_varying_axis(view, [&](std::uint32_t place, std::uint32_t axis, std::string_view name) {
    const double rate = rates[name].number_or(view.chosen_rate(place));
    if (rate != view.chosen_rate(place)) put_chosen_rate(view, place, axis, rate);
  });
}

/// For a world that was saved in the middle of a round.
void write_part_in_round(const AgentView& agent, Writer& out) {
  const Head& head = agent.head;
  const BehaviorStorage& storage = agent.scene.storage;
  const bool has_changed = head.fresh != 0 || storage.moved_in_round.contains(agent.who.index);
  write_flag("unsettled", head.loaded ? (head.fresh & bit_of(Input::message)) != 0 : has_changed,
             out);
  write_flag("rethink", head.must_weigh, out);
  if (!storage.in_round.contains(agent.who.index)) return;
  write_flag("looked", head.evaluated, out);
  write_flag("vacated", head.vacated, out);
  if (head.hearing_from != 0) out.key("hearingFrom").integer(head.hearing_from);
}

}  // namespace

void write_agenda(const AgentView& agent, Purpose purpose, Writer& out) {
  const Head& head = agent.head;
  write_object("machines", out, [&](Writer& to) { write_machines(agent, to); });
  if (is_failing(agent)) write_failure(agent, out);
  write_passed_over(agent, out);
  write_flag("checkpoint", head.checkpoint, out);
  if (head.looped != 0)
    out.key("looped").string(agent.scene.texts[agent.script(head.looped - 1U).name()]);
  if (head.has_runaway) write_changed_while_off(agent, out);
  if (purpose == Purpose::character_save) return;
  if (has_allowance(agent)) write_allowance(agent, out);
  if (const Turns* turns = stored_turns(agent); turns != nullptr && still_count(agent, *turns)) {
    out.key("turns").integer(turns->count);
    out.key("turnedFor").integer((agent.now() - turns->since).count());
  }
  const bool is_in_round = agent.scene.storage.round.pass != 0;
  if (is_in_round) write_part_in_round(agent, out);
  // A rate that only catches up after a load would count as a change for those who read the axis,
  // and switch their runaways back on.
  if (is_in_round || agent.scene.storage.readers.exist() || has_sampled_rule(agent))
    write_object("rates", out, [&](Writer& to) { write_chosen_rates(agent, to); });
}

void read_agenda(const Agent& agent, const JsonObject& saved) {
  const Scene& scene = agent.scene;
  Head& head = agent.head;
  read_machines(agent, saved["machines"]);
  if (Turns* turns = stored_turns(agent)) {
    turns->count = read_count(saved["turns"], activation_allowance + 1);
    turns->since =
        agent.now() - std::min(read_length(saved["turnedFor"], Time()), allowance_length);
  }
  if (saved.is(Json::Type::absent)) return;
  if (is_failing(agent)) read_failure(agent, saved);
  if (!agent.passed_over().empty()) read_passed_over(agent, saved["passedOver"]);
  head.checkpoint = read_flag(saved, "checkpoint") && agent.running() != nothing;
  JsonStringRoom room;
  const std::string_view looped =
      current_name(scene.world.catalog(), Named::script, saved["looped"], room);
  head.looped = static_cast<std::uint16_t>(
      agent.find_script(find_named(scene.texts, scene.scripts, looped)) + 1);
  read_allowance(agent, saved);
  read_chosen_rates(agent, saved["rates"]);
  if (read_flag(saved, "unsettled")) head.fresh |= bit_of(Input::message);
  head.must_weigh = read_flag(saved, "rethink") && agent.goal_count() > 0;
  head.evaluated = read_flag(saved, "looked");
  head.vacated = read_flag(saved, "vacated");
  head.hearing_from = static_cast<std::uint8_t>(read_count(saved["hearingFrom"], hearing_counts));
}

void write_runaway(const AgentView& agent, const Marks& marks, Writer& out) {
  if (marks.off) out.key("off").integer(hash_of_blob(agent.scene));
  write_flag(
      "seen",
      marks.seen && has_allowance(agent) && agent.head.activations >= activation_allowance / 2,
      out);
}

void read_runaway(const Agent& agent, Marks& marks, const JsonObject& entry) {
  const std::optional<std::int64_t> blob = entry["off"].integer();
  marks.off = blob && *blob == hash_of_blob(agent.scene);
  marks.seen = read_flag(entry, "seen");
  if (marks.off) agent.head.has_runaway = agent.scene.storage.watches_vacancies = true;
}

}  // namespace mien::detail
