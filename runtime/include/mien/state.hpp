#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

#include "mien/catalog.hpp"
#include "mien/character.hpp"
#include "mien/status.hpp"
#include "mien/world.hpp"

// In all of these calls a relationship needs a target (`toward`), which is any UTF-8 text that is
// not empty, and other axes take none; either slip is `bad_target`.

namespace mien {

/// A parameter that takes an id or a name. A name is looked up on every call.
template <class Id>
class IdOrName {
 public:
  IdOrName(Id id) : id_(id) {}
  template <class Text>
  requires std::is_convertible_v<const Text&, std::string_view> IdOrName(const Text& name)
      : name_(name) {}

 private:
  friend struct detail::Access;
  Id id_{};
  std::string_view name_;
};

struct WriteOptions {
  std::string_view toward;
  /// Carried by the crossing event, if the write causes one.
  std::string_view reason;
};

/// Adds `delta` times the character's sensitivity, and clamps to the range.
Status modify(World& world, Character who, IdOrName<AxisId> axis, double delta,
              const WriteOptions& options = {});

/// Replaces the value, clamped to the range.
Status set(World& world, Character who, IdOrName<AxisId> axis, double value,
           const WriteOptions& options = {});

/// Replaces the axis's rate for this character, toward all targets, until clear_rate(). Traits and
/// pace still scale it. Only a need's may be negative.
Status set_rate(World& world, Character who, IdOrName<AxisId> axis, double per_hour);
Status clear_rate(World& world, Character who, IdOrName<AxisId> axis);

/// Drops all of the character's relationships and relationship facts toward a target, which frees
/// their room. They read as the baseline or the default again, with no event. Its thoughts about
/// that target go too, which may move other bands.
Status forget(World& world, Character who, std::string_view toward);

/// With all that thoughts add. Writes and drift concern the own value, which is without that.
Result<double> value_of(const World& world, Character who, IdOrName<AxisId> axis,
                        std::string_view toward = {});

/// Where the axis starts for this character, traits included.
Result<double> baseline_of(const World& world, Character who, IdOrName<AxisId> axis);

/// The held band, which events and prompts use too. Its position is BandId::none if no band covers
/// the value.
Result<BandId> band_of(const World& world, Character who, IdOrName<AxisId> axis,
                       std::string_view toward = {});

/// `unknown` is not `no`: there is no such character, axis or band, or no band covers the value.
enum class Answer : std::uint8_t { no, yes, unknown };

/// These compare the held band's position with that of `band`.
[[nodiscard]] Answer at_least_band(const World& world, Character who, IdOrName<AxisId> axis,
                                   IdOrName<BandId> band, std::string_view toward = {});
[[nodiscard]] Answer at_most_band(const World& world, Character who, IdOrName<AxisId> axis,
                                  IdOrName<BandId> band, std::string_view toward = {});
[[nodiscard]] Answer in_band(const World& world, Character who, IdOrName<AxisId> axis,
                             IdOrName<BandId> band, std::string_view toward = {});

/// Values stay where they are, and drift by the new traits from now on. A relationship that has not
/// been written reads as the new baseline. If hysteresis no longer holds a band, the crossing has
/// the trait as its reason. A call that would change nothing is `ok`.
Status gain_trait(World& world, Character who, std::string_view trait);
Status lose_trait(World& world, Character who, std::string_view trait);

/// `unknown` if there is no such character or trait.
[[nodiscard]] Answer has_trait(const World& world, Character who, std::string_view trait);

struct Pair {
  AxisId axis;
  /// Valid until the pair is forgotten or its character removed.
  std::string_view toward;
};

/// Returns how many relationship values of this character have been written, and lists as many as
/// fit in `pairs`, the newest first. A load puts those that a character's save holds in front.
Result<std::size_t> list_pairs(const World& world, Character who, std::span<Pair> pairs);

}  // namespace mien
