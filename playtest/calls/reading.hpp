#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/shape/slot.hpp"
#include "playtest/calls/calls.hpp"
#include "playtest/calls/cast.hpp"
#include "playtest/calls/syntax.hpp"
#include "playtest/stage/catalog_cache.hpp"
#include "playtest/stage/show.hpp"

// What the readers of a scenario's steps share.

namespace mien::playtest {

struct Watch;

/// A call, and what to say if the runtime refuses it.
struct StepCall {
  Call call;
  /// Such as "modify mara.trust(player)".
  std::string attempt;
  std::string hint;
};

/// It owns its data, and is only played if the whole scenario read without an error.
struct Step {
  Location location;
  std::vector<StepCall> calls;
  /// What `show` and `expect` do. These record what they find, and leave the world as it is.
  std::vector<std::function<void(Stage&)>> checks;
  /// None of these may hold at any time during its `advance`. See playtest/scenario/watch.hpp.
  std::vector<std::shared_ptr<const Watch>> invariants;
  /// The status with which the runtime must refuse it, or Status::ok if any will do.
  std::optional<Status> refused;
};

/// Loads what is written in the shape of `catalog`.
using CatalogLoader = std::function<LoadedCatalog(const compiler::Slot&)>;

/// What steps are read against.
struct StepContext {
  compiler::Report& report;
  /// Null if the catalog is at fault. What can be checked without it still is.
  const CompiledCatalog* catalog;
  Cast& cast;
  /// Each step adds the room that it needs.
  WorldOptions& world;
  /// Each step adds the names of the catalog that it uses.
  References& references;
  const CatalogLoader& load_catalog;
  /// The scenario's own and those of `reload` steps. Later steps are read against the last.
  std::vector<LoadedCatalog>& catalogs;
  /// How many of the world's pairs were added as room for `load` steps.
  std::uint32_t loaded_pairs = 0;
  /// Room for the saves that have been written in the scenario so far.
  std::uint64_t saved_bytes = 0;
  /// How many pairs `kept_bytes` has room for already, in case a reload drops their axis.
  std::uint32_t keepable_pairs = 0;
  /// The ids that `place` steps have given so far.
  std::set<std::string> objects;
  /// The one that is being read.
  Step step;

  void add(Call call, std::string attempt, std::string hint = {});
};

inline constexpr compiler::Shape cast_id_shape{.type = compiler::Type::text,
                                               .noun = "a cast member's id"};

/// The modifier of every step that the runtime can refuse.
extern const compiler::Field refused_field;
inline constexpr auto only_refused = std::array{&refused_field};

/// The modifiers of `advance` that state its invariants.
extern const compiler::Field each_field;
extern const compiler::Field never_field;
extern const compiler::Field always_field;

/// It may be one that is not finite.
inline constexpr compiler::Shape any_number_shape{
    .type = compiler::Type::number, .noun = "a number", .allows_non_finite = true};

inline constexpr compiler::Shape written_point_shape{
    .type = compiler::Type::list, .noun = "a point, as `[x, y, z]`", .item = &any_number_shape};

/// A path to a catalog, or one written in place.
extern const compiler::Shape catalog_source_shape;

inline constexpr compiler::Field view_language_field{
    "language", &compiler::text_shape, "The prompt's language, if not the character's own."};
inline constexpr compiler::Field view_toward_field{
    "toward", &compiler::text_shape,
    "Whom the character is talking to, in the prompt, in gates and for `feel`.", "player"};

inline constexpr compiler::Shape view_targets_shape{
    .type = compiler::Type::list, .noun = "a list of targets", .item = &compiler::text_shape};
inline constexpr compiler::Field view_targets_field{
    "targets", &view_targets_shape,
    "Whom the character perceives, and so may name in a verb; without it, `[player]`."};

/// Reads the modifiers that `show`, `expect` and `reply` share.
[[nodiscard]] View read_view(const compiler::Record& step, StepContext& context);

/// Empty if it is left out or at fault.
[[nodiscard]] std::optional<Time> read_game_time(const compiler::Slot& slot,
                                                 const StepContext& context);

/// Gives Step::refused.
[[nodiscard]] std::optional<Status> read_refused(const compiler::Slot& slot);

/// Reports `id`, which is a part of the scalar's text, unless the cast has it.
std::string read_cast_id(const compiler::yaml::Node& scalar, std::string_view id,
                         StepContext& context);
std::string read_cast_id(const compiler::Slot& slot, StepContext& context);

/// Records the axis and the target of an address that was split from the scalar's text.
void refer_to_address(const compiler::yaml::Node& scalar, const Address& address,
                      StepContext& context);

/// Records a target's id, and makes room for it in the world.
std::string read_target_id(const compiler::yaml::Node& scalar, StepContext& context);

/// What the name in an address such as `mara.pain` stands for.
struct AddressedKind {
  NameKind kind;
  /// With its article.
  std::string_view noun;
  std::string_view example;
};

/// Checks the cast member and records the name. Reports a text of another form, and gives nothing.
[[nodiscard]] std::optional<Address> read_addressed(const compiler::yaml::Node& scalar,
                                                    const AddressedKind& kind,
                                                    StepContext& context);

/// The entries of a step's map, which may not be empty.
[[nodiscard]] std::vector<compiler::SlotEntry> written_entries(const compiler::Slot& map);
/// Reports an entry that has no value.
[[nodiscard]] bool require_value(const compiler::SlotEntry& entry);
/// The entries of a step's map, none of which may be left without a value.
[[nodiscard]] std::vector<compiler::SlotEntry> required_entries(const compiler::Slot& map);

/// The items of a list, which may not be empty, or else the slot itself.
[[nodiscard]] std::vector<compiler::Slot> one_or_listed(const compiler::Slot& slot);

/// YAML's scalars have no type, so the declared one decides where it can. It makes room in the
/// world for a text.
[[nodiscard]] OwnedValue read_written_value(const compiler::yaml::Node* node,
                                            const DeclaredType& type, StepContext& context);

/// Records the parameter that `key` names, and the value as what may be one of its choices. With no
/// `owner`, it is the parameter of any thing of the kind.
void refer_to_argument(NameKind kind, std::string_view owner, const compiler::yaml::Node& key,
                       const compiler::yaml::Node* value, References& references);

/// It may be one that is not finite.
[[nodiscard]] std::optional<double> number_written(std::string_view text);

/// Reports anything but `[x, y, z]`.
[[nodiscard]] Point read_written_point(const compiler::yaml::Node& node, compiler::Report& report);

/// Raises one of WorldOptions' lengths to fit a text, as far as the runtime allows.
void make_room(std::uint32_t& length, std::string_view text);

/// "did you mean `x`?", or nothing if no known name is near.
[[nodiscard]] std::string did_you_mean(std::string_view word,
                                       std::span<const std::string_view> known);

}  // namespace mien::playtest
