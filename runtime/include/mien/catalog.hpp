#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "mien/status.hpp"

namespace mien {

namespace detail {
struct Access;
}

/// An axis's place in its catalog, from 0 to axis_count() - 1. Ids belong to one blob: look them
/// up again after opening another. The default names no axis.
struct AxisId {
  std::uint32_t index = UINT32_MAX;
  friend bool operator==(AxisId, AxisId) = default;
};

/// A band's place in its axis's list, lowest first.
struct BandId {
  /// The position of a value that no band covers.
  static constexpr std::uint32_t none = UINT32_MAX;

  AxisId axis;
  std::uint32_t position = none;
  friend bool operator==(BandId, BandId) = default;
};

enum class AxisKind : std::uint8_t { mood, need, relationship, trait };

/// The grammatical gender that texts select on.
enum class Gender : std::uint8_t { other, feminine, masculine, neuter, plural };

struct AxisInfo {
  std::string_view name;
  AxisKind kind = AxisKind::mood;
  double min = 0;
  double max = 0;
  std::uint32_t band_count = 0;
};

struct BandInfo {
  std::string_view name;
  double min = 0;
  double max = 0;
};

/// A choice of the runtime's layers. A program links only those that it names.
struct Layers;
extern const Layers all_layers;
/// Enough for state, prompts, verbs and saves; not for thoughts, facts, behavior or presence.
extern const Layers state_layers;

/// A verified, read-only view of a blob. It is cheap to copy, and any number of worlds and threads
/// may share it. The texts that it returns point into the blob.
class Catalog {
 public:
  /// Checks all of the blob, once; after that nothing in it can crash the runtime. `bytes` must be
  /// aligned to 8, and stay alive and unchanged while the catalog or a world on it is in use.
  /// Worlds on it run `layers`, and a blob that needs any other is `missing_layer`.
  static Result<Catalog> open(std::span<const std::byte> bytes, const Layers& layers = all_layers);

  [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_; }

  Result<AxisId> find_axis(std::string_view name) const;
  Result<BandId> find_band(AxisId axis, std::string_view name) const;

  [[nodiscard]] std::uint32_t axis_count() const;

  /// An id that names nothing gives an empty name.
  [[nodiscard]] AxisInfo axis(AxisId id) const;
  [[nodiscard]] BandInfo band(BandId id) const;

  /// Game seconds per real second: `clock.scale`.
  [[nodiscard]] double clock_scale() const;

  /// The tags under `languages`; the first is the source language. Empty past the last.
  [[nodiscard]] std::uint32_t language_count() const;
  [[nodiscard]] std::string_view language(std::uint32_t index) const;

 private:
  friend class Result<Catalog>;
  friend class World;
  friend struct detail::Access;
  Catalog() = default;

  std::span<const std::byte> bytes_;
  const Layers* layers_ = nullptr;
};

}  // namespace mien
