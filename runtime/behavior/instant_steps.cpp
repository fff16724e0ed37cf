#include "runtime/behavior/steps.hpp"

#include "mien/facts.hpp"
#include "runtime/behavior/announce.hpp"
#include "runtime/behavior/eligibility.hpp"
#include "runtime/behavior/messages.hpp"
#include "runtime/behavior/operands.hpp"
#include "runtime/behavior/search.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/conditions/evaluate.hpp"
#include "runtime/facts/cell.hpp"
#include "runtime/facts/pair_facts.hpp"
#include "runtime/situation/requests.hpp"
#include "runtime/state/state_view.hpp"
#include "runtime/thoughts/change.hpp"
#include "runtime/traits/traits.hpp"
#include "runtime/words/lines.hpp"
#include "runtime/world/chance.hpp"
#include "runtime/world/recording.hpp"
#include "runtime/world/utf8.hpp"

namespace mien::detail {
namespace {

using blob::StepOp;

/// The writes of one `modify` or `set`, all of which are checked before any is made. Those to axes
/// that the character lacks are passed over.
class Writes {
 public:
  Writes(const Agent& agent, const blob::Step& step, Variables variables)
      : agent_(agent), world_(agent.scene.world), step_(step) {
    const StateView view(world_, agent.who.index);
    for (const blob::Operand& operand : part(agent.scene.operands, step.operands())) {
      const blob::Instruction& into = agent.scene.code[operand.into()];
      if (into.op() != blob::Op::fact && !view.has_axis(into.index())) continue;
      const bool sets_axis = into.op() != blob::Op::fact && !adds();
      const std::optional<Value> value =
          operand_value(agent, operand, variables, sets_axis ? &into : nullptr);
      is_known_ = is_known_ && value.has_value();
      places_.add({&into, target_named_by(into, world_, agent.bindings(variables)),
                   value.value_or(Value())});
    }
  }

  Attempt make() {
    if (!is_known_) return Refusal();
    for (Place& place : places_.all()) {
      const Attempt refusal = place.into->op() == blob::Op::fact ? check_fact(place, place.value)
                                                                 : check_axis(place, place.value);
      if (refusal) return refusal;
    }
    if (pairs_ > state_storage(world_).pairs.room()) return refusal_for(Status::pairs_full);
    if (names_ > core(world_).names.room()) return refusal_for(Status::names_full);
    if (crossings_ > agent_.scene.storage.inbox.room()) return refusal_for(Status::messages_full);
    for (const Place& place : places_.all()) {
      if (const Attempt refusal = refusal_for(write(place, place.value))) return refusal;
    }
    return std::nullopt;
  }

 private:
  struct Place {
    const blob::Instruction* into;
    std::string_view toward;
    Value value;
  };

  [[nodiscard]] bool adds() const { return step_.op() == StepOp::modify; }

  Attempt check_fact(const Place& place, Value& value) {
    const std::uint32_t index = place.into->index();
    const blob::Fact& fact = facts_in(world_.catalog())[index];
    const bool is_pair = is_relationship_fact(world_.catalog(), index);
    if (is_pair == place.toward.empty()) return Refusal();
    const FactCell cell =
        is_pair ? pair_cell(world_, agent_.who.index, index, place.toward)
                : FactCell(world_, fact.of_world() ? the_world : agent_.who.index, index);
    if (adds()) value.number += cell.value().number;
    Status status = check_value(world_.catalog(), fact.typed(), value);
    if (value.kind == Value::Kind::number) value.number = bounded(fact.typed(), value.number);
    if (status == Status::ok && holds_names(fact) && !value.text.empty() && cell.value() != value) {
      status = core(world_).names.can_hold(world_.catalog(), value.text);
      if (!core(world_).names.find(world_.catalog(), value.text)) ++names_;
    }
    if (is_pair && needs_pair_fact(world_, agent_.who.index, index, place.toward, value) &&
        ++pair_facts_ > fact_storage(world_).pairs.room()) {
      status = Status::pairs_full;
    }
    return refusal_for(status);
  }

  Attempt check_axis(const Place& place, const Value& value) {
    const StateView view(world_, agent_.who.index);
    const std::uint32_t axis = place.into->index();
    if (view.is_relationship(axis) && place.toward.empty()) return Refusal();
    const auto key = view.find_value(AxisId{axis}, place.toward);
    if (!key) return refusal_for(key.status());
    if (view.axes[axis].broken()) return refusal_for(Status::bad_range);
    if (adds() && !is_finite(value.number * view.tuning(axis).sensitivity)) {
      return refusal_for(Status::not_finite);
    }
    if (!place.toward.empty() && !key->pair) ++pairs_;
    const Link model = agent_.scene.core.characters[agent_.who.index].model;
    if (agent_.scene.storage.layout_of(model).hears_crossings) ++crossings_;
    return std::nullopt;
  }

  Status write(const Place& place, const Value& value) const {
    World world = unrecorded(world_);
    const std::uint32_t index = place.into->index();
    if (place.into->op() == blob::Op::fact) {
      if (!facts_in(world_.catalog())[index].of_world()) {
        return set_fact(world, agent_.who, FactId{index}, value, place.toward);
      }
      // The writer's agenda waits for the answers to it, as after any other write.
      if (FactCell(world_, the_world, index).value() != value) agent_.touch(fact_bit(index, true));
      return set_fact(world, FactId{index}, value);
    }
    const WriteOptions options{place.toward, shortened(agent_.scene.texts[step_.text()],
                                                       core(world_).options.reason_length)};
    return adds() ? modify(world, agent_.who, AxisId{index}, value.number, options)
                  : set(world, agent_.who, AxisId{index}, value.number, options);
  }

  const Agent& agent_;
  World& world_;
  const blob::Step& step_;
  StackList<Place> places_;
  bool is_known_ = true;
  std::uint32_t pairs_ = 0;
  std::uint32_t pair_facts_ = 0;
  std::uint32_t names_ = 0;
  std::uint32_t crossings_ = 0;
};

/// An effect that is being carried out.
struct Effect {
  const Agent& agent;
  const blob::Step& step;
  /// The rule, the script or the machine that holds it, for notices.
  const blob::Slice& source;
  Variables variables;
  /// Its operands', all of which are known. Empty for a step that takes writes.
  std::span<const Value> values;
};

Attempt make_writes(const Effect& effect) {
  return Writes(effect.agent, effect.step, effect.variables).make();
}

/// Passes over those who are not alive or lack the script.
Status send_to_all(const Effect& effect, Message::Kind kind) {
  const Scene& scene = effect.agent.scene;
  const std::uint32_t index = effect.step.index();
  const std::span<Candidate> found =
      find_all(effect.agent, scene.searches[search_of(effect.step)], effect.variables);
  const auto bearer_of = [&](const Candidate& each) { return scene.core.names.bearer(each.id); };
  const auto end = std::remove_if(found.begin(), found.end(), [&](const Candidate& each) {
    return !bearer_of(each) || !can_receive(scene, bearer_of(each).index(), kind, index);
  });
  const std::span<const Candidate> recipients(found.begin(), end);
  if (recipients.empty()) return Status::ok;
  if (!scene.storage.inbox.has_room_for(recipients.size())) return Status::messages_full;
  const Status status = post(scene.world, bearer_of(recipients[0]).index(), kind, index,
                             params_of(scene, kind, index), effect.values);
  if (status != Status::ok) return status;
  for (const Candidate& each : recipients.subspan(1))
    post_copy(scene.world, bearer_of(each).index());
  return Status::ok;
}

Attempt send_message(const Effect& effect) {
  const auto& [agent, step, source, variables, values] = effect;
  const Scene& scene = agent.scene;
  const auto kind = step.op() == StepOp::send ? Message::Kind::event : Message::Kind::invocation;
  const auto params = params_of(scene, kind, step.index());
  if (const Attempt refusal = check_values(scene.world.catalog(), params, values)) return refusal;
  if (search_of(step) != nothing) return refusal_for(send_to_all(effect, kind));
  Result<Character> to = agent.who;
  if (values.size() > params.size()) {
    if (values.back().text.empty()) return Refusal();
    to = find_character(scene.world, values.back().text);
  }
  if (!to || !can_receive(scene, to->index, kind, step.index())) {
    announce_notice(agent, source, Notice::Kind::unheard);
    return std::nullopt;
  }
  return refusal_for(post(scene.world, to->index, kind, step.index(), params, values));
}

Attempt enable_or_disable(const Effect& effect) {
  const std::uint32_t slot = effect.agent.find_script(effect.step.index());
  if (slot != nothing) set_disabled(effect.agent, slot, effect.step.op() == StepOp::disable);
  return std::nullopt;
}

Attempt adopt_script(const Effect& effect) {
  const std::uint32_t slot = effect.agent.find_script(effect.step.index());
  if (slot == nothing) return refusal_for(Status::unknown_script);
  adopt(effect.agent, slot);
  return std::nullopt;
}

Attempt gain_or_lose(const Effect& effect) {
  return refusal_for(change_trait(effect.agent.scene.world, effect.agent.who.index,
                                  effect.step.index(), effect.step.op() == StepOp::gain));
}

Attempt remember_or_forget(const Effect& effect) {
  const std::string_view about = effect.values.empty() ? "" : effect.values[0].text;
  if (about.empty() && !effect.values.empty()) return Refusal();
  const auto change = effect.step.op() == StepOp::remember ? remember_thought : forget_copies;
  return refusal_for(
      change(effect.agent.scene.world, effect.agent.who.index, effect.step.index(), about));
}

Attempt say_remark(const Effect& effect) {
  const std::string_view to = effect.values.empty() ? "player" : effect.values[0].text;
  const Agent& agent = effect.agent;
  if (to.empty()) return Refusal();
  if (to.size() > agent.scene.core.options.name_length &&
      !agent.scene.core.names.find(agent.scene.world.catalog(), to)) {
    return refusal_for(Status::too_long);
  }
  say_line(agent.scene.world, agent.who.index, effect.step.index(), to,
           agent.scene.core.characters[agent.who.index].language.index);
  return std::nullopt;
}

Attempt give_cue(const Effect& effect) {
  const Scene& scene = effect.agent.scene;
  const auto params = part(scene.params, scene.cues[effect.step.index()].params());
  const Attempt refusal = check_values(scene.world.catalog(), params, effect.values);
  if (!refusal) announce_cue(effect.agent, effect.step.index(), effect.values);
  return refusal;
}

Attempt show_emote(const Effect& effect) {
  const Agent& agent = effect.agent;
  return refusal_for(request_emote(agent.scene.world, agent.who.index, effect.step.index()));
}

Attempt direct_gaze(const Effect& effect) {
  const auto& [agent, step, source, variables, values] = effect;
  if (values[0].kind != Value::Kind::point && values[0].text.empty()) return Refusal();
  World& world = agent.scene.world;
  if (step.op() == StepOp::unlook)
    return refusal_for(request_unlook(world, agent.who.index, values[0]));
  const bool expires = values[2].kind == Value::Kind::number;
  return refusal_for(request_look(world, agent.who.index,
                                  {.at = values[0],
                                   .priority = values[1].number,
                                   .length = expires ? length_of(values[2].number) : std::nullopt,
                                   .overrides = values[3].boolean}));
}

struct EffectRow {
  StepOp op;
  /// If it fails, it must have changed nothing. It may raise as many events as events_of() counts.
  Attempt (*run)(const Effect&);
};

constexpr auto effect_rows = std::to_array<EffectRow>({
    {StepOp::modify, make_writes},
    {StepOp::set, make_writes},
    {StepOp::send, send_message},
    {StepOp::invoke, send_message},
    {StepOp::enable, enable_or_disable},
    {StepOp::disable, enable_or_disable},
    {StepOp::adopt, adopt_script},
    {StepOp::cue, give_cue},
    {StepOp::emote, show_emote},
    {StepOp::look, direct_gaze},
    {StepOp::unlook, direct_gaze},
    {StepOp::gain, gain_or_lose},
    {StepOp::lose, gain_or_lose},
    {StepOp::remember, remember_or_forget},
    {StepOp::forget, remember_or_forget},
    {StepOp::say, say_remark},
});

constexpr bool is_effect(const StepRow& row) {
  return row.flow == Flow::effect;
}
static_assert(has_every_step(effect_rows, is_effect), "each effect needs one row in effect_rows");

constexpr bool is_rightly_timed(const StepRow& row) {
  const bool runs_at_once = is_effect(row) || row.op == StepOp::list || row.op == StepOp::branch ||
                            row.op == StepOp::first || row.op == StepOp::pick ||
                            row.op == StepOp::choose;
  return is_instant(row.op) == runs_at_once;
}
static_assert(std::ranges::all_of(step_rows, is_rightly_timed),
              "the instant steps must be those that run_at_once() can run");

constexpr auto effects_by_op = [] {
  std::array<decltype(EffectRow::run), step_rows.size()> effects{};
  for (const EffectRow& row : effect_rows) effects[static_cast<std::size_t>(row.op)] = row.run;
  return effects;
}();

Attempt attempt(const Agent& agent, const blob::Step& step, Variables variables,
                const blob::Slice& source) {
  const auto run = effects_by_op[static_cast<std::size_t>(step.op())];
  if (row_of(step.op()).takes == Takes::writes) return run({agent, step, source, variables});
  Operands operands(agent, step, variables);
  if (!operands.are_known()) return Refusal();
  return run({agent, step, source, variables, operands.values()});
}

/// Counts round and round.
std::uint32_t nth_child(std::span<const blob::Step> steps, std::uint32_t parent,
                        std::uint64_t number) {
  std::uint32_t child = parent + 1;
  std::uint64_t count = 1;
  for (std::uint32_t at = steps[child].end(); at < steps[parent].end(); at = steps[at].end())
    ++count;
  for (number %= count; number > 0; --number) child = steps[child].end();
  return child;
}

/// Where a routine goes on once a step has ended, or `nothing`.
std::uint32_t instant_step_after(std::span<const blob::Step> steps, std::uint32_t at, bool failed) {
  for (; steps[at].parent() != nothing; at = steps[at].parent()) {
    const blob::Step& outer = steps[steps[at].parent()];
    const bool goes_on = outer.op() == (failed ? StepOp::first : StepOp::list);
    if (goes_on && steps[at].end() < outer.end()) return steps[at].end();
  }
  return nothing;
}

void run_instant_steps(const Agent& agent, std::uint32_t routine, Variables variables,
                       const blob::Slice& source) {
  const auto steps = agent.scene.steps;
  for (std::uint32_t at = agent.scene.routines[routine].root(); at != nothing;) {
    const blob::Step& step = steps[at];
    std::uint32_t child = at + 1;
    bool failed = false;
    if (step.op() == StepOp::branch) {
      child = branch_taken(agent, at, variables);
    } else if (step.op() == StepOp::pick) {
      const auto picked = branch_picked(agent, at, variables);
      child = picked.value_or(nothing);
      failed = !picked;
      if (failed) announce_notice(agent, source, Notice::Kind::unknown_argument);
    } else if (step.op() == StepOp::choose) {
      failed = !choose_someone(agent, step, variables);
    } else if (is_effect(row_of(step.op()))) {
      failed = !take_instant_step(agent, step, variables, source);
    }
    at = child < step.end() ? child : instant_step_after(steps, at, failed);
  }
}

}  // namespace

bool take_instant_step(const Agent& agent, const blob::Step& step, Variables variables,
                       const blob::Slice& source) {
  const Attempt refusal = attempt(agent, step, variables, source);
  if (refusal) announce_notice(agent, source, refusal->kind, refusal->status);
  return !refusal;
}

std::uint32_t branch_taken(const Agent& agent, std::uint32_t branch, Variables variables) {
  const auto steps = agent.scene.steps;
  if (agent.holds_exactly(steps[branch].expression(), variables)) return branch + 1;
  const std::uint32_t otherwise = steps[branch + 1].end();
  return otherwise < steps[branch].end() ? otherwise : nothing;
}

bool is_weighted(std::span<const blob::Step> steps, std::uint32_t pick) {
  for (std::uint32_t child = pick + 1; child < steps[pick].end(); child = steps[child].end()) {
    if (steps[child].expression() != nothing) return true;
  }
  return false;
}

std::optional<std::uint32_t> branch_picked(const Agent& agent, std::uint32_t pick,
                                           Variables variables) {
  const auto steps = agent.scene.steps;
  const std::uint64_t stream = stream_of(agent.scene.world, agent.who.index, Stream::pick);
  if (!is_weighted(steps, pick)) return nth_child(steps, pick, draw(stream, agent.head.draws++));
  // Each takes over by its share of the total so far, so no weight is kept or evaluated twice.
  std::uint32_t picked = nothing;
  double total = 0;
  for (std::uint32_t child = pick + 1; child < steps[pick].end(); child = steps[child].end()) {
    const std::uint32_t formula = steps[child].expression();
    const double weight = formula != nothing ? agent.exact_number(formula, variables) : 1;
    if (is_nan(weight)) return std::nullopt;
    if (weight <= 0) continue;
    total += weight;
    if (draw_fraction(stream, agent.head.draws++) < weight / total) picked = child;
  }
  return picked;
}

void run_at_once(const Agent& agent, std::uint32_t routine, Variables variables,
                 const blob::Slice& source) {
  if (routine == nothing) return;
  const blob::Routine& authored = agent.scene.routines[routine];
  if (authored.variables().count() == authored.params()) {
    return run_instant_steps(agent, routine, variables, source);
  }
  // It has no frame for what its searches bind. The parameters are only borrowed.
  StackList<Variable, max_variables> room;
  const Variables all_variables = room.add_empty(authored.variables().count());
  std::copy_n(variables.begin(), std::min<std::size_t>(variables.size(), authored.params()),
              all_variables.begin());
  run_instant_steps(agent, routine, all_variables, source);
  agent.release(all_variables.subspan(authored.params()));
}

}  // namespace mien::detail
