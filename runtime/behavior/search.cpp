#include "runtime/behavior/search.hpp"

#include <algorithm>

#include "runtime/catalog/finite.hpp"
#include "runtime/state/pairs.hpp"
#include "runtime/thoughts/thoughts.hpp"
#include "runtime/world/chance.hpp"

namespace mien::detail {
namespace {

/// Those whom `among`, `about` and `within` let through, in no order.
std::span<Candidate> gather_candidates(const Agent& agent, const blob::Search& search) {
  const Scene& scene = agent.scene;
  const Point& here = position_of_living(scene, agent.who.index);
  std::size_t count = 0;
  const auto add_living = [&](std::uint32_t character) {
    const Identity& identity = scene.core.characters[character];
    if (character != agent.who.index)
      scene.storage.candidates[count++] = {0, identity.spawn_order, identity.id};
  };
  const auto add_target = [&](Link id) {
    const std::optional<Point> there = situation(scene.world).position(id);
    if (there ? !is_within(here, *there, search.within()) : search.within() >= 0) return;
    if (const Link bearer = scene.core.names.bearer(id)) return add_living(bearer.index());
    scene.storage.candidates[count++] = {0, nothing, id};
  };
  switch (search.source()) {
    case blob::SearchSource::everyone:
      each_living_near(scene, here, search.within(), nullptr, add_living);
      break;
    case blob::SearchSource::characters:
      each_living_near(scene, here, search.within(), &search.among(), add_living);
      break;
    case blob::SearchSource::relationship: {
      const StateView view(scene.world, agent.who.index);
      each_value(view, search.about(), [&](ValueKey key) {
        if (key.pair) add_target(view.storage.pairs[key.pair].target);
      });
      break;
    }
    case blob::SearchSource::thought: {
      const StateView view(scene.world, agent.who.index);
      for (const ThoughtCopy& copy : Mind(view).copies()) {
        if (copy.thought == search.about() && copy.about && copy.rank == 0) add_target(copy.about);
      }
      break;
    }
  }
  return {scene.storage.candidates.data(), count};
}

/// Gives `as` this id, or with none leaves it unknown.
void bind_found(const Agent& agent, const blob::Search& search, Variables variables, Link id) {
  if (search.variable() == nothing) return;
  Variable& variable = variables[search.variable()];
  variable.release(agent.scene.world);
  if (id) variable.take_name(agent.scene.world, id);
}

double number_for_candidate(const Agent& agent, const blob::Search& search, const blob::Slice& code,
                            Variables variables, Link id) {
  bind_found(agent, search, variables, id);
  return evaluate_number(part(agent.scene.code, code), agent.scene.world,
                         agent.bindings(variables));
}

}  // namespace

void put_best_first(const SceneView& scene, std::span<Candidate> candidates) {
  const auto comes_first = [&](const Candidate& a, const Candidate& b) {
    if (a.spawn_order != b.spawn_order) return is_preferred(a, b);
    const Catalog& catalog = scene.world.catalog();
    return scene.core.names.text(catalog, a.id) < scene.core.names.text(catalog, b.id);
  };
  if (!std::ranges::is_sorted(candidates, comes_first)) std::ranges::sort(candidates, comes_first);
}

std::span<Candidate> find_all(const Agent& agent, const blob::Search& search, Variables variables) {
  const Scene& scene = agent.scene;
  agent.scene.core.budget.count(Work::search);
  const std::span<Candidate> candidates = gather_candidates(agent, search);
  agent.scene.core.budget.count(Work::check, static_cast<std::uint32_t>(candidates.size()));
  // `where` may draw, so it too must meet them in an order that a load brings back.
  put_best_first(scene, candidates);
  std::size_t count = 0;
  for (const Candidate each : candidates) {
    if (search.where().count() == 0 ||
        answer_for(number_for_candidate(agent, search, search.where(), variables, each.id)) ==
            Answer::yes) {
      candidates[count++] = each;
    }
  }
  bind_found(agent, search, variables, {});
  return candidates.first(count);
}

bool choose_someone(const Agent& agent, const blob::Step& step, Variables variables) {
  const blob::Search& search = agent.scene.searches[search_of(step)];
  const std::span<const Candidate> found = find_all(agent, search, variables);
  Link chosen;
  if (search.best().count() > 0) {
    double top = 0;
    for (const Candidate& each : found) {
      const double rank = number_for_candidate(agent, search, search.best(), variables, each.id);
      if (is_nan(rank) || (chosen && rank <= top)) continue;
      chosen = each.id;
      top = rank;
    }
  } else if (!found.empty()) {
    const std::uint64_t stream = stream_of(agent.scene.world, agent.who.index, Stream::pick);
    chosen = found[static_cast<std::size_t>(draw(stream, agent.head.draws++) % found.size())].id;
  }
  bind_found(agent, search, variables, chosen);
  return static_cast<bool>(chosen);
}

}  // namespace mien::detail
