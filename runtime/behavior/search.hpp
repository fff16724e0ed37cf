#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>

#include "runtime/behavior/agent.hpp"

// Finding other characters. `meters` is negative for anywhere, as in the blob.

namespace mien::detail {

[[nodiscard]] inline const Point& position_of_living(const SceneView& scene,
                                                     std::uint32_t character) {
  return situation(scene.world).points[scene.core.characters[character].id.index()];
}

[[nodiscard]] inline bool is_within(const Point& one, const Point& other, double meters) {
  return meters < 0 || distance_between(one, other) <= meters;
}

/// Calls `visit` with each living character within `meters` of a point, in no order. `among` is
/// null for everyone, or a list of the catalog's characters, which needs the index of the living.
void each_living_near(const SceneView& scene, const Point& point, double meters,
                      const blob::Slice* among, const auto& visit) {
  const CharacterIndex& index = scene.storage.living;
  const auto offer = [&](std::uint32_t character) {
    if (is_within(point, position_of_living(scene, character), meters)) visit(character);
  };
  if (among == nullptr && (meters < 0 || !index.follows_moves())) {
    for (std::uint32_t character = 0; character < scene.core.characters.extent(); ++character) {
      if (scene.core.characters[character].lives()) offer(character);
    }
    return;
  }
  // In a crowd, waiting for memory takes longest, so that of a batch is asked for together.
  std::array<std::uint32_t, 32> batch;
  std::size_t count = 0;
  const auto offer_batch = [&] {
    for (const std::uint32_t each : std::span(batch).first(std::exchange(count, 0))) offer(each);
  };
  const auto add = [&](std::uint32_t character, Link id) {
    prefetch(&scene.core.characters[character], sizeof(Identity));
    prefetch(&scene.core.names.bearer(id), sizeof(Link));
    prefetch(&situation(scene.world).points[id.index()], sizeof(Point));
    batch[count++] = character;
    if (count == batch.size()) offer_batch();
  };
  const double reach = meters < 0 ? std::numeric_limits<double>::infinity() : meters;
  const std::uint32_t kinds = among != nullptr ? among->count() : index.kinds();
  for (std::uint32_t each = 0; each < kinds; ++each) {
    index.each_near(among != nullptr ? scene.lists[among->first() + each] : each, point, reach,
                    add);
  }
  offer_batch();
}

[[nodiscard]] inline bool is_preferred(const Candidate& one, const Candidate& other) {
  return one.rank != other.rank ? one.rank > other.rank : one.spawn_order < other.spawn_order;
}

/// Those who are not alive have no rank or spawn order, and go by their ids.
void put_best_first(const SceneView& scene, std::span<Candidate> candidates);

/// All whom a search finds: the living in spawn order, and then the rest by their ids. They are
/// valid until the next search. The search's variable is left unknown.
[[nodiscard]] std::span<Candidate> find_all(const Agent& agent, const blob::Search& search,
                                            Variables variables);

/// Carries out a `choose`. False if it finds nobody.
[[nodiscard]] bool choose_someone(const Agent& agent, const blob::Step& step, Variables variables);

}  // namespace mien::detail
