#include "runtime/behavior/saving_parts.hpp"

#include <array>
#include <utility>

#include "runtime/behavior/agenda.hpp"
#include "runtime/behavior/rules.hpp"
#include "runtime/behavior/steps.hpp"
#include "runtime/save_format/format.hpp"
#include "runtime/save_format/saved_names.hpp"

// A script that uses an object has two places: its own, at the `use`, and one under `visit` among
// the object's steps. So it can go on from the first if only the object has changed.

namespace mien::detail {
namespace {

using blob::StepOp;

// In the order of their enums.
constexpr std::array<std::string_view, 4> phases{"idle", "waiting", "running", "paused"};
constexpr std::array<std::string_view, 4> claims{"when", "offer", "patience", "goal"};
constexpr std::array<std::string_view, 5> stages{"before", "again", "waiting", "done", "failed"};

struct Bookmark {
  Cursor at;
  Stage stage;
};

/// Calls `visit` with each step that has begun, innermost first, in the frames from `base` on.
void each_begun(const FramesView& script, Bookmark mark, std::uint32_t base, const auto& visit) {
  if (mark.stage != Stage::entering) visit(mark.at);
  while (script.climb(mark.at) && mark.at.base >= base) visit(mark.at);
}

std::span<const blob::Param> params_of_action(const FramesView& script) {
  const SceneView& scene = script.agent.scene;
  return part(scene.params, scene.actions[script.step().index()].params());
}

Variables action_arguments(const FramesView& script) {
  return script.agent.scene.storage.action_arguments(script.agent.who.index);
}

/// Outermost first, from the one at `base`.
void write_frames(const FramesView& script, Cursor innermost, std::uint32_t base, Writer& out) {
  const SceneView& scene = script.agent.scene;
  out.key("frames").raw("[");
  while (base != nothing) {
    Cursor at = innermost;
    std::uint32_t next_base = nothing;
    for (; at.base != base; script.climb(at)) next_base = at.base;
    const std::uint32_t routine = script.step(at).routine();
    out.next().raw("{").key("step").integer(at.step - scene.routines[routine].root());
    write_arguments(scene, scene.variables_of(routine), script.agent.variables(script.slot, at),
                    out);
    out.raw("}");
    base = next_base;
  }
  out.raw("]");
}

void write_place(const FramesView& script, const Bookmark& mark, Cursor root, Writer& out) {
  const AgentView& agent = script.agent;
  const bool timers_run = script.state.phase == Phase::running || is_stalled(script);
  const Time since = timers_run ? agent.now() : Time::zero();
  out.key("hash").integer(saved_hash(agent.scene.routines[script.step(root).routine()].hash()));
  out.key("stage").string(stages[static_cast<std::size_t>(mark.stage)]);
  if (mark.stage == Stage::blocked && script.step().op() == StepOp::wait) {
    out.key("wait").integer((script.state.timer - since).count());
  } else if (mark.stage == Stage::blocked && script.is_acting()) {
    out.key("elapsed").integer(agent.head.action_elapsed(agent.now()).count());
    write_arguments(agent.scene, params_of_action(script), action_arguments(script), out);
  }
  out.key("counts").raw("[");
  each_begun(script, mark, root.base, [&](Cursor at) {
    if (script.step(at).timeout() != 0) {
      out.next().integer(std::max(script.deadline(at) - since, Time::zero()).count());
    }
    if (script.step(at).op() == StepOp::repeat) {
      out.next().integer(static_cast<std::int64_t>(script.rounds_left(at)));
    }
  });
  write_frames(script, mark.at, root.base, out.raw("]"));
}

void write_visit(const FramesView& script, Writer& out) {
  const SceneView& scene = script.agent.scene;
  const Visit& visit = script.agent.visit();
  Cursor use = visit.root;
  script.climb(use);
  const Stage outside = visit.part == Visit::Part::exit ? visit.then : Stage::again;
  write_place(script, {use, outside}, script.agent.top_of(script.slot), out);

  const auto kind = std::ranges::find(scene.objects, script.step(visit.root).routine(),
                                      &blob::ObjectKind::routine);
  out.key("visit").raw("{").key("kind").string(scene.texts[kind->name()]);
  write_flag("gone", !visit.object && !visit.unclaimed, out);
  write_place(script, {script.state.cursor(), script.agent.stage_of(script.slot)}, visit.root, out);
  out.raw("}");
}

/// Goes down through the saved frames. False if they do not fit the steps.
bool read_frames(const Frames& script, const Json& frames) {
  const Scene& scene = script.agent.scene;
  bool is_first = true;
  for (const JsonMember& frame : frames) {
    if (!std::exchange(is_first, false)) {
      if (script.step().op() != StepOp::call) return false;
      script.descend(scene.scripts[script.step().index()].routine());
      read_arguments(scene, scene.variables_of(script.step().routine()), script.variables(),
                     frame.value);
    }
    const std::int64_t step = frame.value["step"].integer_or(-1);
    if (step < 0 || step >= script.step().end() - script.state.step) return false;
    script.state.step += static_cast<std::uint32_t>(step);
  }
  return true;
}

bool can_be_blocked(const Frames& script) {
  const StepOp op = script.step().op();
  if (op == StepOp::wait) return true;
  if (script.slot == script.agent.running()) {
    return op == StepOp::act || op == StepOp::until || op == StepOp::await;
  }
  return (op == StepOp::use || op == StepOp::first) && script.state.phase == Phase::paused &&
         script.state.claim == Claim::condition;
}

void read_counts(const Frames& script, const Json& counts, std::uint32_t base) {
  Json::Iterator count = counts.begin();
  const auto next_count = [&](std::int64_t otherwise) {
    if (count == std::default_sentinel) return otherwise;
    const std::int64_t number = (*count).value.integer_or(otherwise);
    ++count;
    return number;
  };
  each_begun(script, {script.state.cursor(), script.state.stage}, base, [&](Cursor at) {
    const blob::Step& step = script.step(at);
    if (step.timeout() != 0) {
      script.set_deadline(
          at, Time(std::clamp<std::int64_t>(next_count(step.timeout()), 0, step.timeout())));
    }
    if (step.op() == StepOp::repeat)
      script.rounds_left(at) = static_cast<std::uint64_t>(next_count(0));
  });
}

/// From the root of a routine, whose own arguments have been read. Its timers are left as in a
/// pause. False if the routine's steps have changed.
bool read_place(const Frames& script, const JsonObject& entry) {
  const Agent& agent = script.agent;
  ScriptSlot& state = script.state;
  const std::uint32_t base = state.base;
  if (!has_same_steps(agent.scene.world.catalog(), script.step().routine(),
                      entry["hash"].integer_or(-1)) ||
      !read_frames(script, entry["frames"])) {
    return false;
  }
  state.stage = read_word<Stage>(entry["stage"], stages);
  if (state.stage == Stage::blocked && !can_be_blocked(script)) state.stage = Stage::entering;
  if (state.stage == Stage::failed) agent.head.failure = Failure::notice;
  state.timer = read_length(entry["wait"], Time::zero());
  read_counts(script, entry["counts"], base);
  if (script.is_acting()) {
    agent.head.action_began = agent.now() - read_length(entry["elapsed"], Time::zero());
    read_arguments(agent.scene, params_of_action(script),
                   agent.scene.storage.new_action_arguments(agent.who.index), entry);
  }
  return true;
}

/// The one that holds the current step, which is below the object's root.
Visit::Part part_at(const Frames& script, Cursor root) {
  Cursor at = script.state.cursor();
  while (script.step(at).parent() != root.step) script.climb(at);
  auto part = static_cast<int>(Visit::Part::walk);
  for (std::uint32_t each = root.step + 1; each != at.step; each = script.step({each}).end())
    ++part;
  return static_cast<Visit::Part>(part);
}

/// The object is looked up in the next advance, by when the game has put it back.
void read_visit(const Frames& script, const JsonObject& saved) {
  const Scene& scene = script.agent.scene;
  const Catalog& catalog = scene.world.catalog();
  JsonStringRoom room;
  const std::uint32_t kind = find_named(scene.texts, scene.objects,
                                        current_name(catalog, Named::object, saved["kind"], room));
  const Json frame = saved["frames"].item(0);
  const Link id = scene.core.names.find(catalog, frame["args"]["target"].content(room));
  const Bookmark use{script.state.cursor(), script.state.stage};
  if (kind == nothing || !id || script.step().op() != StepOp::use || use.stage == Stage::entering)
    return;

  script.descend(scene.objects[kind].routine());
  const Cursor root = script.state.cursor();
  read_arguments(scene, scene.variables_of(script.step().routine()), script.variables(), frame);
  script.variables()[0].release(scene.world);
  script.variables()[0].take_name(scene.world, id);
  if (!read_place(script, saved) || script.state.step == root.step) {
    return script.unwind_to(use.at, use.stage);
  }
  Visit& visit = script.agent.visit();
  visit.root = root;
  visit.part = part_at(script, root);
  visit.then = visit.part == Visit::Part::exit ? use.stage : Stage::done;
  visit.unclaimed = !read_flag(saved, "gone");
}

void list_names_of_place(const Catalog& catalog, const JsonObject& place, HeldNames& names) {
  list_arguments(catalog, place, names);
  const Json frames = place["frames"];
  if (!frames.may_have_key("args")) return;
  for (const JsonMember& frame : frames) list_arguments(catalog, frame.value, names);
}

/// Of a script that has started.
void read_progress(const Frames& script, Phase phase, const JsonObject& entry) {
  Head& head = script.agent.head;
  std::uint16_t& as = read_flag(entry, "guest") ? head.guest : head.running;
  const bool runs = phase == Phase::running && as == 0;
  if (runs) as = static_cast<std::uint16_t>(script.slot + 1);
  script.state.phase = runs ? Phase::running : Phase::paused;
  script.state.timer = Time::zero();
  if (!read_place(script, entry)) {
    script.unwind_to(script.agent.top_of(script.slot), Stage::entering);
  } else if (const Json visit = entry["visit"];
             script.slot == script.agent.running() && visit.is(Json::Type::object)) {
    read_visit(script, visit);
  }
  if (runs || is_stalled(script)) resume_timers(script);
  if (is_stalled(script)) script.agent.scene.storage.watch_vacancies(script.agent.who.index);
}

}  // namespace

void write_agenda_entry(const AgentView& agent, std::uint32_t slot, Writer& out) {
  const FramesView script(agent, slot);
  const ScriptSlot& state = script.state;
  out.key("phase").string(phases[static_cast<std::size_t>(state.phase)]);
  out.key("by").string(claims[static_cast<std::size_t>(state.claim)]);
  write_flag("guest", slot == agent.guest(), out);
  write_flag("ending", state.ending, out);
  write_flag("barred", state.marks.barred, out);
  if (script.is_visiting()) return write_visit(script, out);
  if (state.phase != Phase::waiting) {
    return write_place(script, {state.cursor(), agent.stage_of(slot)}, agent.top_of(slot), out);
  }
  if (state.timer != never) {
    out.key("patience").integer(std::max(state.timer - agent.now(), Time::zero()).count());
  }
  write_frames(script, state.cursor(), 0, out);
}

void list_names_of_agenda_entry(const Catalog& catalog, const JsonObject& entry, HeldNames& names) {
  list_names_of_place(catalog, entry, names);
  if (const Json visit = entry["visit"]; visit.is(Json::Type::object))
    list_names_of_place(catalog, visit, names);
}

void read_agenda_entry(const Agent& agent, std::uint32_t slot, const JsonObject& entry) {
  const Frames script(agent, slot);
  ScriptSlot& state = script.state;
  const auto phase = read_word<Phase>(entry["phase"], phases);
  if (phase == Phase::idle || state.phase != Phase::idle) return;
  auto claim = read_word<Claim>(entry["by"], claims);
  const bool has_lost_its_goal =
      claim == Claim::goal && (agent.goal_count() == 0 || agent.pursuit().script != Link(slot));
  if ((has_lost_its_goal && agent.goal_count() == 0) ||
      (claim == Claim::condition && !is_conditional(agent.script(slot).trigger()))) {
    claim = Claim::patience;
  }
  if (const auto params = agent.scene.variables_of(agent.script(slot).routine()); !params.empty())
    read_arguments(agent.scene, params, agent.script_variables(slot), entry["frames"].item(0));
  put_on_agenda(agent, slot, claim);
  // Its `while` is looked at in the next round, since facts may not all be loaded yet.
  state.marks.barred = read_flag(entry, "barred") && agent.script(slot).lasts() != nothing;
  state.ending = read_flag(entry, "ending") || has_lost_its_goal ||
                 (claim != Claim::goal && !state.marks.eligible());
  state.timer = after(agent.now(), read_length(entry["patience"], never));
  if (phase != Phase::waiting) read_progress(script, phase, entry);
}

}  // namespace mien::detail
