#include "runtime/saves/saved_script.hpp"

#include <array>
#include <utility>

#include "runtime/behavior/script_life.hpp"
#include "runtime/behavior/steps.hpp"
#include "runtime/behavior/triggers.hpp"
#include "runtime/facts/cell.hpp"
#include "runtime/saves/saved_value.hpp"

namespace mien::detail {
namespace {

using blob::StepOp;

// In the order of their enums.
constexpr std::array<std::string_view, 4> phases{"idle", "waiting", "running", "paused"};
constexpr std::array<std::string_view, 4> claims{"when", "offer", "patience", "goal"};
constexpr std::array<std::string_view, 5> stages{"before", "again", "waiting", "done", "failed"};

/// The first, for a word that is not among them.
template <class Enum>
Enum read_word(const Json& value, std::span<const std::string_view> words) {
  const auto found = std::ranges::find_if(words, [&](auto word) { return value.equals(word); });
  return static_cast<Enum>(found != words.end() ? found - words.begin() : 0);
}

/// 52 bits, which any JSON reader keeps whole.
std::int64_t steps_hash(const Agent& agent, std::uint32_t slot) {
  return static_cast<std::int64_t>(agent.scene.routines[agent.script(slot).routine()].hash() >>
                                   12U);
}

/// Calls `visit` with each step that has begun, innermost first.
void each_begun(const Frames& script, Bookmark mark, const auto& visit) {
  if (mark.stage != Stage::entering) visit(mark.at);
  while (script.climb(mark.at)) visit(mark.at);
}

/// Outermost first.
void write_frames(const Frames& script, Cursor innermost, Writer& out) {
  const Scene& scene = script.agent.scene;
  for (std::uint32_t base = 0; base != nothing;) {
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
    const std::int64_t step = frame.value["step"].integer().value_or(-1);
    if (step < 0 || step >= script.step().end() - script.state.step) return false;
    script.state.step += static_cast<std::uint32_t>(step);
  }
  return true;
}

/// Leaves it as a paused script would be.
void read_place(const Frames& script, const Json& entry) {
  ScriptSlot& state = script.state;
  state.timer = Time::zero();
  if (entry["hash"].integer() != steps_hash(script.agent, script.slot) ||
      !read_frames(script, entry["frames"])) {
    return script.unwind_to(script.agent.top_of(script.slot), Stage::entering);
  }
  const StepOp op = script.step().op();
  auto stage = read_word<Stage>(entry["stage"], stages);
  if (stage == Stage::blocked && op != StepOp::wait) stage = Stage::entering;
  if (stage == Stage::failed) script.agent.head.failure = Failure::notice;
  state.stage = stage;
  state.timer = read_length(entry["wait"], Time::zero());

  Json::Iterator count = entry["counts"].begin();
  const auto next_count = [&](std::int64_t otherwise) {
    if (count == std::default_sentinel) return otherwise;
    const std::int64_t number = (*count).value.integer().value_or(otherwise);
    ++count;
    return number;
  };
  each_begun(script, {state.cursor(), stage}, [&](Cursor at) {
    const blob::Step& step = script.step(at);
    if (step.timeout() != 0) {
      script.set_deadline(
          at, Time(std::clamp<std::int64_t>(next_count(step.timeout()), 0, step.timeout())));
    }
    if (step.op() == StepOp::repeat)
      script.rounds_left(at) = static_cast<std::uint64_t>(next_count(0));
  });
}

void write_place(const Frames& script, const Bookmark& mark, Writer& out) {
  const Time since = script.state.phase == Phase::running ? script.agent.now() : Time::zero();
  out.key("hash").integer(steps_hash(script.agent, script.slot));
  out.key("stage").string(stages[static_cast<std::size_t>(mark.stage)]);
  if (mark.stage == Stage::blocked) out.key("wait").integer((script.state.timer - since).count());
  out.key("counts").raw("[");
  each_begun(script, mark, [&](Cursor at) {
    if (script.step(at).timeout() != 0) {
      out.next().integer(std::max(script.deadline(at) - since, Time::zero()).count());
    }
    if (script.step(at).op() == StepOp::repeat) {
      out.next().integer(static_cast<std::int64_t>(script.rounds_left(at)));
    }
  });
  out.raw("]");
}

/// The size of `params` if the key names none of them.
std::size_t place_of_argument(const Scene& scene, std::span<const blob::Param> params,
                              std::string_view key) {
  const std::size_t slash = std::min(key.find('/'), key.size());
  std::uint32_t earlier = 0;
  for (std::size_t at = slash + 1; at < key.size(); ++at) {
    earlier = earlier * 10 + static_cast<std::uint32_t>(key[at] - '0');
  }
  const std::string_view name(key.data(), slash);
  std::size_t place = 0;
  while (place < params.size() && (scene.texts[params[place].name()] != name || earlier-- > 0))
    ++place;
  return place;
}

/// A literal may be longer than the world's names, so it is looked for in the blob.
std::optional<Value> read_literal(const Catalog& catalog, const Json& text, JsonStringRoom& room) {
  const auto* pool = content(catalog).text();
  const std::string_view letters(reinterpret_cast<const char*>(pool->data()), pool->size());
  const auto wanted = text.string(room);
  if (!wanted) return std::nullopt;
  const std::size_t found = letters.find(*wanted);
  if (found == std::string_view::npos) return *wanted;
  return std::string_view(letters.data() + found, wanted->size());
}

}  // namespace

void write_arguments(const Scene& scene, std::span<const blob::Param> params, Variables variables,
                     Writer& out) {
  if (params.empty()) return;
  out.key("args").raw("{");
  for (std::size_t place = 0; place < params.size(); ++place) {
    const std::optional<Value> value = variables[place].value(scene.world);
    if (!value) continue;
    // Two `await`s can bind one name. The later say how many namesakes come before them.
    const std::string_view name = scene.texts[params[place].name()];
    out.next().raw("\"").escaped(name);
    const auto earlier =
        std::ranges::count(params.first(place), name,
                           [&](const blob::Param& each) { return scene.texts[each.name()]; });
    if (earlier > 0) out.raw("/").integer(earlier);
    const bool is_literal = variables[place].is_in_blob();
    write_saved_value(*value, out.raw(is_literal ? "\":{\"literal\":" : "\":"));
    if (is_literal) out.raw("}");
  }
  out.raw("}");
}

void read_arguments(const Scene& scene, std::span<const blob::Param> params, Variables variables,
                    const Json& owner) {
  const Catalog& catalog = scene.world.catalog();
  for (const JsonMember& argument : owner["args"]) {
    JsonStringRoom room;
    const std::size_t place = place_of_argument(scene, params, argument.key.content(room));
    if (place == params.size()) continue;
    const blob::Typed& typed = params[place].typed();
    const std::optional<Value> value = argument.value.is(Json::Type::object)
                                           ? read_literal(catalog, argument.value["literal"], room)
                                           : read_saved_value(argument.value, room);
    if (!value || check_value(catalog, typed, *value) != Status::ok ||
        (needs_name(scene.world, typed, *value) &&
         scene.core.names.can_hold(catalog, value->text) != Status::ok)) {
      continue;
    }
    Variable& variable = variables[place];
    variable.release(scene.world);
    variable.take(scene.world, typed, *value);
  }
}

void write_agenda_entry(const Agent& agent, std::uint32_t slot, Writer& out) {
  const Frames script(agent, slot);
  const ScriptSlot& state = script.state;
  const Bookmark mark = bookmark_of(script);
  out.key("phase").string(phases[static_cast<std::size_t>(state.phase)]);
  out.key("by").string(claims[static_cast<std::size_t>(state.claim)]);
  write_flag("ending", state.ending, out);
  write_flag("barred", state.marks.barred, out);
  if (state.phase != Phase::waiting) {
    write_place(script, mark, out);
  } else if (state.timer != never) {
    out.key("patience").integer(std::max(state.timer - agent.now(), Time::zero()).count());
  }
  write_frames(script, mark.at, out.key("frames").raw("["));
  out.raw("]");
}

void read_agenda_entry(const Agent& agent, std::uint32_t slot, const Json& entry) {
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
  const Json::Iterator top = entry["frames"].begin();
  read_arguments(agent.scene, agent.scene.variables_of(agent.script(slot).routine()),
                 agent.script_variables(slot), (*top).value);
  enlist(agent, slot, claim);
  // Its `while` is looked at in the next round, since facts may not all be loaded yet.
  state.marks.barred = read_flag(entry["barred"]) && agent.script(slot).lasts() != nothing;
  state.ending = read_flag(entry["ending"]) || has_lost_its_goal ||
                 (claim != Claim::goal && !state.marks.eligible());
  state.timer = after(agent.now(), read_length(entry["patience"], never));
  if (phase == Phase::waiting) return;

  read_place(script, entry);
  state.phase = Phase::paused;
  if (phase != Phase::running || agent.running() != nothing) return;
  state.phase = Phase::running;
  agent.head.running = static_cast<std::uint16_t>(slot + 1);
  wind_up_timers(script);
}

}  // namespace mien::detail
