#include "runtime/behavior/behavior_layer.hpp"

#include "runtime/behavior/casting.hpp"
#include "runtime/behavior/program.hpp"
#include "runtime/state/effects.hpp"
#include "runtime/thoughts/thoughts.hpp"

namespace mien::detail {
namespace {

using blob::Op;

/// The most of something over a list.
std::uint64_t most(const auto& things, const auto& measure) {
  std::uint64_t greatest = 0;
  for (const auto& thing : things) greatest = std::max<std::uint64_t>(greatest, measure(thing));
  return greatest;
}

std::uint32_t parameter_count(const blob::Signature& signature) {
  return signature.params().count();
}

bool can_hold_text(blob::Type type) {
  return type == blob::Type::target || type == blob::Type::text || type == blob::Type::choice;
}

/// The words that one character's frames take. It puts their places in `info`, if given.
std::uint64_t lay_out_frames(const Program& program, const blob::Repertoire& repertoire,
                             MemberInfo* info) {
  std::uint64_t words = 0;
  const auto lay_out = [&](const blob::Slice& members, const auto& words_of) {
    for (std::uint32_t at = members.first(); at < members.first() + members.count(); ++at) {
      if (info != nullptr) info[at].frame_place = static_cast<std::uint32_t>(words);
      words += words_of(program.members[at].number());
    }
  };
  lay_out(repertoire.scripts(), [&](std::uint32_t script) {
    return program.routines[program.scripts[script].routine()].words();
  });
  lay_out(repertoire.goals(), [&](std::uint32_t goal) {
    return program.params_of_event(program.goals[goal].event()).size() * words_per_variable;
  });
  return words;
}

/// Whether a routine has a `use`, or may come to one through a `call`. It follows `depth` calls.
bool may_use(const Program& program, std::uint32_t routine, int depth) {
  const std::uint32_t root = program.routines[routine].root();
  const auto steps = program.steps.subspan(root, program.steps[root].end() - root);
  return std::ranges::any_of(steps, [&](const blob::Step& step) {
    if (step.op() != blob::StepOp::call) return step.op() == blob::StepOp::use;
    return depth == 0 || may_use(program, program.scripts[step.index()].routine(), depth - 1);
  });
}

RepertoireLayout repertoire_layout(const Program& program, const blob::Repertoire& repertoire,
                                   std::uint64_t start, Planner& planner) {
  std::uint64_t end = start + repertoire.scripts().count() * std::uint64_t{sizeof(ScriptSlot)};
  const auto take = [&](std::uint64_t count, std::uint64_t each) {
    return planner.number(std::exchange(end, end + Planner::align(count * each)));
  };
  const bool has_cooldowns =
      std::ranges::any_of(program.pacings, [](const auto& x) { return x.cooldown() != 0; });
  const std::uint64_t paced = repertoire.rules().count() + repertoire.scripts().count();
  const auto uses_objects = [&](const blob::Member& script) {
    return !program.objects.empty() &&
           may_use(program, program.scripts[script.number()].routine(), 1);
  };
  const bool may_pass_over =
      std::ranges::any_of(part(program.members, repertoire.scripts()), uses_objects);
  return {.repertoire = repertoire,
          .rules = take(repertoire.rules().count(), sizeof(RuleSlot)),
          .goals = take(repertoire.goals().count(), sizeof(GoalSlot)),
          .machines = take(repertoire.machines().count(), sizeof(MachineSlot)),
          .cooldowns = take(has_cooldowns ? paced : 0, sizeof(Time)),
          .frames = take(lay_out_frames(program, repertoire, nullptr), sizeof(std::uint64_t)),
          .passed_over = take(may_pass_over ? most_passed_over : 0, sizeof(Shunned)),
          .end = planner.number(end)};
}

void plan_blocks(Planner& planner, const Program& program, const WorldOptions& options,
                 BehaviorStorage& storage) {
  BlockLayout& layout = storage.layout;
  layout.arguments = sizeof(Variable) * planner.number(most(program.actions, parameter_count));
  layout.visit = program.goals.empty() ? 0 : sizeof(Pursuit);
  layout.scripts =
      layout.visit + (program.objects.empty() ? 0 : std::size_t{Planner::align(sizeof(Visit))});
  const std::uint64_t end = most(program.repertoires, [&](const blob::Repertoire& each) {
    return repertoire_layout(program, each, layout.scripts, planner).end;
  });
  storage.blocks.plan(planner, options,
                      layout.arguments + std::max(layout.scripts, static_cast<std::size_t>(end)));
}

/// The most others that one character can wait on at once. A parameter may hold another in each
/// expression, and `owner` stands for any number.
std::uint32_t watches_needed(const Program& program) {
  std::array<std::pair<std::uint32_t, std::uint32_t>, max_watches> others{};
  std::uint32_t count = 0;
  for (std::uint32_t expression = 0; expression < program.expressions.size(); ++expression) {
    for (const blob::Instruction& instruction : program.code_of(expression)) {
      if (!reads_another(instruction)) continue;
      const std::uint32_t code = other_in(instruction);
      if (code < first_declared_target || count == max_watches) return max_watches;
      const std::pair other(code, code >= first_variable_target ? expression : 0);
      const auto known = std::span(others).first(count);
      if (std::ranges::find(known, other) == known.end()) others[count++] = other;
    }
  }
  return count;
}

/// How many distances the catalog has, as far as a character has room to watch them. A parameter
/// may hold another end in each expression.
std::uint32_t distance_watches_needed(const Program& program) {
  std::array<std::array<std::uint32_t, 3>, DistanceRanges::capacity> distances{};
  std::uint32_t count = 0;
  for (std::uint32_t expression = 0; expression < program.expressions.size(); ++expression) {
    for (const blob::Instruction& each : program.code_of(expression)) {
      if (each.op() != Op::distance || reads_bound_target(each)) continue;
      const bool has_variable = each.who() != 0 || each.target() >= first_variable_target;
      const std::array<std::uint32_t, 3> ends{each.who(), each.target(),
                                              has_variable ? expression : 0};
      const auto known = std::span(distances).first(count);
      if (count < distances.size() && std::ranges::find(known, ends) == known.end())
        distances[count++] = ends;
    }
  }
  return count;
}

/// How many bands of one character `gain` and `lose` steps can let go. Hysteresis holds a band
/// again only after a write that has crossed none, so this counts once for any number of steps.
std::uint64_t bands_let_go(const Program& program, const Catalog& catalog,
                           const WorldOptions& options) {
  const blob::State& state = *content(catalog).state();
  const auto shifts_by_step = [&](const blob::Effect& effect) {
    return effect.baseline_shift() != 0 &&
           std::ranges::any_of(program.steps, [&](const blob::Step& step) {
             return row_of(step.op()).index == StepIndex::trait && step.index() == trait_of(effect);
           });
  };
  std::uint64_t values = 0;
  std::uint64_t pairs = 0;
  for (const blob::Axis& axis : all(state.axes())) {
    if (!has_feature(content(catalog), blob::Feature::society) || axis.hysteresis() == 0 ||
        axis.bands().count() == 0 ||
        std::ranges::none_of(part(all(state.effects()), axis.effects()), shifts_by_step)) {
      continue;
    }
    ++values;
    if (axis.kind() == blob::AxisKind::relationship) pairs += name_capacity(catalog, options);
  }
  return values + std::min<std::uint64_t>(pairs, options.pairs);
}

/// A write may cross a band, and a change of thoughts or of a sensitivity to them several. Any
/// other step raises one event at most, but for bands_let_go().
std::uint64_t events_of_step(const blob::Step& step, const Catalog& catalog,
                             const WorldOptions& options) {
  const StepRow& row = row_of(step.op());
  if (row.takes == Takes::writes) return step.operands().count();
  if (step.op() == blob::StepOp::remember) return events_of_remembering(catalog);
  const bool moves_thoughts = row.index == StepIndex::thought ||
                              (row.index == StepIndex::trait && thoughts_in(catalog) != nullptr);
  return moves_thoughts ? 1 + events_of_forgetting(catalog, options) : 1;
}

/// How many recipients the inbox has places for; 0 unless a step sends to a search.
std::uint64_t inbox_places(const Program& program, const WorldOptions& options) {
  constexpr std::uint64_t recipients_per_message = 16;
  const bool sends_to_many = std::ranges::any_of(program.steps, [](const blob::Step& step) {
    return row_of(step.op()).takes == Takes::message && search_of(step) != nothing;
  });
  return sends_to_many ? options.characters + recipients_per_message * options.messages : 0;
}

/// The most lists of volunteers that casting one goal makes.
std::uint64_t lines_needed(const Program& program) {
  std::uint64_t most_lines = 0;
  for (std::uint32_t goal = 0; goal < program.goals.size(); ++goal) {
    const std::uint32_t roles = program.goals[goal].roles().count();
    std::uint64_t lines = std::min(roles, 1U);
    for (std::uint32_t role = 0; role < roles; ++role)
      lines += is_ranked_once(program, goal, role) ? 1U : 0U;
    most_lines = std::max(most_lines, lines);
  }
  return most_lines;
}

void plan_searches(Planner& planner, const Catalog& catalog, const WorldOptions& options,
                   BehaviorStorage& storage) {
  const Program program(catalog);
  const bool roles_have_reach = std::ranges::any_of(
      program.role_preferences, [](const auto& each) { return each.within() >= 0; });
  bool follows_moves = roles_have_reach;
  bool has_among = false;
  for (const blob::Search& search : program.searches) {
    has_among = has_among || search.source() == blob::SearchSource::characters;
    follows_moves = follows_moves ||
                    (search.within() >= 0 && search.source() <= blob::SearchSource::characters);
  }
  if (follows_moves || has_among) {
    storage.living.plan(planner, static_cast<std::uint32_t>(program.repertoires.size()),
                        options.characters, follows_moves);
  }
  if (roles_have_reach || !program.searches.empty() || lines_needed(program) > 1)
    planner.place(storage.candidates, name_capacity(catalog, options));
}

}  // namespace

// The largest piece of work is a transition: a start state's `on_enter`, an `on_exit`, the end of
// every script, and another `on_enter`. One step of a script is smaller than the constant.
EventRoom event_room(const Catalog& catalog, const WorldOptions& options) {
  const Program program(catalog);
  const auto events_of = [&](std::uint32_t routine) {
    std::uint64_t events = 0;
    if (routine == nothing) return events;
    const std::uint32_t root = program.routines[routine].root();
    for (const blob::Step& step : program.steps.subspan(root, program.steps[root].end() - root))
      events += events_of_step(step, catalog, options);
    return events;
  };
  const std::uint64_t ends = most(program.repertoires, [&](const blob::Repertoire& repertoire) {
    std::uint64_t events = 0;
    for (const blob::Member& member : part(program.members, repertoire.scripts())) {
      events += 1 + events_of(program.scripts[member.number()].cleanup());
    }
    return events;
  });
  std::uint64_t rule =
      most(program.rules, [&](const blob::Rule& each) { return events_of(each.routine()); });
  if (const auto* verbs = behavior_in(catalog)->verb_routines())
    rule = std::max(rule, most(all(verbs), events_of));
  const std::uint64_t state =
      most(all(behavior_in(catalog)->states()), [&](const blob::MachineState& each) {
        return std::max(events_of(each.on_enter()), events_of(each.on_exit()));
      });
  const std::uint64_t name = Planner::align(longest_name(catalog, options));
  const auto bytes_of = [&](const blob::Signature& signature) {
    std::uint64_t bytes = 0;
    for (const blob::Param& param : part(program.params, signature.params()))
      bytes += sizeof(PackedArgument) + (can_hold_text(param.typed().type()) ? name : 0);
    return bytes;
  };
  return {.reserve = max_params + 6 + std::max(rule, 3 * state + ends) +
                     bands_let_go(program, catalog, options),
          .bytes = name + std::max(most(program.actions, bytes_of), most(program.cues, bytes_of))};
}

void plan_behavior(Planner& planner, const Catalog& catalog, const WorldOptions& options) {
  const Program program(catalog);
  BehaviorStorage stand_in{};
  BehaviorStorage& storage = planner.place(stand_in);
  planner.place(storage.heads, options.characters);
  plan_blocks(planner, program, options, storage);
  planner.place(storage.expression_info, program.expressions.size());
  planner.place(storage.member_info, program.members.size());
  planner.place(storage.repertoire_layouts, program.repertoires.size() + 1);
  planner.place(storage.in_passes, options.characters);
  planner.place(storage.step_info, program.steps.size());
  storage.schedule.plan(planner, options.characters);
  const std::uint64_t arguments =
      std::max(most(program.events, parameter_count),
               most(program.routines, [](const auto& each) { return each.params(); }));
  storage.inbox.plan(planner, options.messages, static_cast<std::uint32_t>(arguments),
                     inbox_places(program, options));
  planner.place(storage.participants, options.characters);
  planner.place(storage.awake, options.characters);
  for (IndexSet* set : {&storage.in_round, &storage.moved_in_round, &storage.volunteers})
    set->plan(planner, options.characters);
  planner.place(storage.line_up, options.characters, lines_needed(program) * sizeof(Participant));
  storage.watchers.plan(planner, options.characters);
  storage.distances.plan(planner, options.characters, name_capacity(catalog, options),
                         distance_watches_needed(program));
  storage.readers.plan(planner, options.characters, name_capacity(catalog, options),
                       watches_needed(program));
  plan_searches(planner, catalog, options, storage);
  storage.has_objects = !program.objects.empty();
  if (!storage.has_objects) return;
  storage.objects.plan(planner, static_cast<std::uint32_t>(program.objects.size()),
                       options.objects);
  planner.place(storage.object_named, name_capacity(catalog, options));
}

void lay_out_repertoires(const Program& program, const BehaviorStorage& storage) {
  Planner measured(nullptr);
  for (std::uint32_t model = 0; model < program.repertoires.size(); ++model) {
    const blob::Repertoire& repertoire = program.repertoires[model];
    lay_out_frames(program, repertoire, storage.member_info.data());
    storage.layout_of(Link(model)) =
        repertoire_layout(program, repertoire, storage.layout.scripts, measured);
  }
}

}  // namespace mien::detail
