#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "mien/character.hpp"
#include "runtime/world/layer.hpp"
#include "runtime/world/listener.hpp"

namespace mien::playtest {

/// What a tool may be told from within a call of the runtime. None of them may change the world,
/// and none is called in a catalog that has no behavior.
struct WorldHooks {
  /// Crossings and the game's writes have been made, and characters are about to answer them.
  std::function<void(const World&)> before_round;
  /// A thought or a trait may have come or gone.
  std::function<void(const World&, Character)> thoughts_changed;
  /// A rule runs, or a script is called by another. No event tells of these.
  std::function<void(bool is_rule, std::string_view name)> unannounced;
};

/// Shows a world in the middle of an instant, by standing in for its table of layers. The world
/// plays as it would without.
class HookedLayers : private Layers {
 public:
  HookedLayers() : Layers(all_layers) {}
  HookedLayers(const HookedLayers&) = delete;
  HookedLayers& operator=(const HookedLayers&) = delete;

  /// False if it is attached already. A reload makes a new world, to which it is not.
  bool attach(World& world);
  void detach(World& world) const;

  WorldHooks hooks;

 private:
  static const HookedLayers& of(const World& world);
  static bool run_round(World& world);
  static void hear_axis(World& world, std::uint32_t character, std::uint32_t axis);

  std::vector<const detail::Layer*> each_layer_;
  detail::Layer behavior_{};
  detail::Listener listener_{};
  /// The world's catalog, and the same blob opened with these layers.
  std::optional<Catalog> plain_;
  std::optional<Catalog> hooked_;
  std::uint64_t fingerprint_ = 0;
};

}  // namespace mien::playtest
