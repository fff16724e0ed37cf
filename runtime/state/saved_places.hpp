#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "runtime/save_format/saved_names.hpp"
#include "runtime/state/saving.hpp"

// Which values a save holds, and which of today's values its keys name.

namespace mien::detail {

/// Whether a text for this purpose holds the axis's values. Those of a broken axis are kept
/// instead.
[[nodiscard]] inline bool holds_axis(const blob::State& state, Purpose purpose,
                                     std::uint32_t axis) {
  const blob::Axis& authored = all(state.axes())[axis];
  if (authored.broken()) return false;
  return authored.saved() || purpose == Purpose::reload ||
         (purpose == Purpose::world_save && is_in_world_save(state, axis));
}

[[nodiscard]] inline bool is_live(const SaveKey& key) {
  return &key != &values_key && &key != &bands_key;
}

/// The value that a key names.
struct SavedPlace {
  std::uint32_t axis;
  /// As it was saved.
  std::string_view axis_name;
  std::string_view target;
  bool by_former_name;
};

/// Absent for a key that the purpose leaves out.
[[nodiscard]] inline Json members_of(const Load& load, const SaveKey& key) {
  return !is_live(key) || load.purpose != Purpose::character_save ? load.save[key] : Json();
}

/// What the keys of one save name in today's catalog.
class SavedPlaces {
 public:
  explicit SavedPlaces(const Load& load)
      : load_(load),
        state_(*content(load.catalog).state()),
        axes_(all(state_.axes())),
        texts_(load.catalog),
        model_(load.model ? &all(state_.characters())[load.model.index()] : nullptr) {
    if (model_ != nullptr && !model_->all_axes() && model_->axes().count() <= few_axes)
      own_axes_ = part(all(state_.lists()), model_->axes());
  }

  /// `nothing` if the character lacks it.
  [[nodiscard]] std::uint32_t axis_named(std::string_view name) {
    if (const std::uint32_t own = own_axis_named(name); own != nothing) return own;
    const auto current = load_.catalog.find_axis(name);
    const std::uint32_t axis =
        current ? current->index : find_axis_by_former_name(load_.catalog, name);
    return axis == nothing || model_ == nullptr || has_axis(state_, *model_, axis) ? axis : nothing;
  }

  /// Null if the catalog has no such value. It is valid until the next call.
  [[nodiscard]] const SavedPlace* of(const SaveKey& part, const Json& key) {
    const std::string_view text = key.content(room_);
    place_.axis = own_axis_named(text);
    place_.axis_name = text;
    place_.target = {};
    place_.by_former_name = false;
    if (place_.axis == nothing && !take_apart(text)) return nullptr;
    const blob::Axis& axis = axes_[place_.axis];
    if (axis.broken() || (axis.kind() == blob::AxisKind::relationship) == place_.target.empty())
      return nullptr;
    if (axis.saved()) return &place_;
    // A value from when the axis was still saved stays kept, and the live one is loaded.
    const bool is_stale =
        !is_live(part) && !members_of(load_, live_values_key)[text].is(Json::Type::absent);
    return !is_stale && holds_axis(state_, load_.purpose, place_.axis) ? &place_ : nullptr;
  }

 private:
  /// Going through so many is quicker than a search of the catalog's.
  static constexpr std::uint32_t few_axes = 32;

  /// It starts after the last that it found, since values are written in order.
  [[nodiscard]] std::uint32_t own_axis_named(std::string_view name) {
    std::size_t place = last_;
    for (std::size_t left = own_axes_.size(); left > 0; --left) {
      if (++place >= own_axes_.size()) place = 0;
      if (!is_same_key(texts_[axes_[own_axes_[place]].name()], name)) continue;
      last_ = place;
      return own_axes_[place];
    }
    return nothing;
  }

  /// For a key that may have a target or a former name.
  bool take_apart(std::string_view key) {
    const std::size_t slash = std::min(key.find('/'), key.size());
    place_.axis_name = {key.data(), slash};
    place_.axis = axis_named(place_.axis_name);
    if (place_.axis == nothing) return false;
    place_.by_former_name = texts_[axes_[place_.axis].name()] != place_.axis_name;
    if (slash + 1 >= key.size()) return slash == key.size();
    key.remove_prefix(slash + 1);
    place_.target = current_name(load_.catalog, Named::target, key);
    place_.by_former_name = place_.by_former_name || place_.target != key;
    return true;
  }

  const Load& load_;
  const blob::State& state_;
  std::span<const blob::Axis> axes_;
  Texts texts_;
  const blob::Character* model_;
  /// Empty unless they are few.
  std::span<const std::uint32_t> own_axes_;
  std::size_t last_ = few_axes;
  SavedPlace place_{};
  JsonStringRoom room_;
};

}  // namespace mien::detail
