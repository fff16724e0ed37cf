#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/shape/slot.hpp"
#include "playtest/scenario/cast.hpp"
#include "playtest/scenario/catalog_shelf.hpp"
#include "playtest/stage/stage.hpp"
#include "playtest/steps/address.hpp"

namespace mien::playtest {

/// What a step does. It owns its data, and only runs if the whole scenario read without an error.
using Action = std::function<void(Stage&)>;

struct Step {
  Location location;
  Action action;
  /// The runtime is expected to refuse it, with this status if it names one.
  bool refused = false;
  std::optional<Status> refusal;
};

/// Loads what is written in the shape of `catalog`.
using CatalogLoader = std::function<LoadedCatalog(const compiler::Slot&)>;

/// What steps are read against.
struct StepContext {
  compiler::Report& report;
  /// Null if the catalog is at fault. What can be checked without it still is.
  const CompiledCatalog* catalog;
  const Cast& cast;
  /// Each step adds the room that it needs.
  WorldOptions& world;
  /// Each step adds the names of the catalog that it uses.
  References& references;
  const CatalogLoader& load_catalog;
  /// The scenario's own and those of `reload` steps. Later steps are read against the last.
  std::vector<LoadedCatalog>& catalogs;
  /// How many of the world's pairs are for loading slots, and the size of the saves written so far.
  std::uint32_t loaded_pairs = 0;
  std::uint64_t saved_bytes = 0;
  /// How many pairs have room among the kept bytes, should a reload drop their axis.
  std::uint32_t keepable_pairs = 0;
  /// The ids that `place` steps have given so far.
  std::set<std::string> objects;
};

/// A kind of step. Each is defined in the file of its subject, and listed in step.cpp.
struct StepKind {
  /// The key that names it.
  compiler::Field field;
  /// The keys that may stand beside it.
  std::span<const compiler::Field* const> modifiers;
  /// `value` is what is written under the key; it is never left out.
  Action (*read)(const compiler::Slot& value, const compiler::Record& step, StepContext& context);
};

extern const StepKind modify_step;
extern const StepKind set_step;
extern const StepKind set_rate_step;
extern const StepKind clear_rate_step;
extern const StepKind advance_step;
extern const StepKind send_step;
extern const StepKind invoke_step;
extern const StepKind disable_step;
extern const StepKind enable_step;
extern const StepKind propose_step;
extern const StepKind finish_step;
extern const StepKind move_step;
extern const StepKind place_step;
extern const StepKind emote_step;
extern const StepKind facing_step;
extern const StepKind look_step;
extern const StepKind unlook_step;
extern const StepKind remove_step;
extern const StepKind save_step;
extern const StepKind load_step;
extern const StepKind reload_step;
extern const StepKind reply_step;
extern const StepKind show_step;
extern const StepKind expect_step;

inline constexpr compiler::Shape cast_id_shape{.type = compiler::Type::text,
                                               .noun = "a cast member's id"};

/// The modifier of every step that the runtime can refuse.
extern const compiler::Field refused_field;

[[nodiscard]] const compiler::Shape& step_shape();
[[nodiscard]] Step read_step(const compiler::Slot& slot, StepContext& context);

/// Reports `id`, which is a part of the scalar's text, unless the cast has it.
std::string read_cast_id(const compiler::yaml::Node& scalar, std::string_view id,
                         StepContext& context);
std::string read_cast_id(const compiler::Slot& slot, StepContext& context);

/// Records the axis and the target of an address that was split from the scalar's text.
void refer_to_address(const compiler::yaml::Node& scalar, const Address& address,
                      StepContext& context);

/// The entries of a step's map, which may not be empty.
[[nodiscard]] std::vector<compiler::SlotEntry> written_entries(const compiler::Slot& map);
/// Reports an entry that has no value.
[[nodiscard]] bool require_value(const compiler::SlotEntry& entry);
/// The entries of a step's map, none of which may be left without a value.
[[nodiscard]] std::vector<compiler::SlotEntry> required_entries(const compiler::Slot& map);

/// The items of a list, which may not be empty, or else the slot itself.
[[nodiscard]] std::vector<compiler::Slot> one_or_listed(const compiler::Slot& slot);

[[nodiscard]] Action one_after_another(std::vector<Action> actions);

/// Raises one of WorldOptions' lengths to fit a text, as far as the runtime allows.
void make_room(std::uint32_t& length, std::string_view text);

/// "did you mean `x`?", or nothing if no known name is near.
[[nodiscard]] std::string did_you_mean(std::string_view word,
                                       std::span<const std::string_view> known);

}  // namespace mien::playtest
