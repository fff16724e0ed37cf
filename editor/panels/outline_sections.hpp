#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/document/snapshot.hpp"

// What the outline lists, and the changes that it makes. Nothing here draws.

namespace mien::editor::outline {

using compiler::catalog::Section;
using compiler::catalog::Variety;

/// Those that hold things, in the outline's order.
[[nodiscard]] std::span<const Section> sections();

/// "Axes".
[[nodiscard]] std::string title_of(const Section& section);

/// A valid new thing with this name, from the section's example.
[[nodiscard]] edit::Value example_thing(const Section& section, std::string_view name,
                                        std::string_view variety, const Snapshot& snapshot);

/// A goal needs a script, so one of this name is added with it.
[[nodiscard]] std::string script_of_new_goal(std::string_view goal);

struct Thing {
  const Section* section = nullptr;
  std::string name;
  Address address;
  std::string variety;
  bool built_in = false;
  /// Only one that is built in can be unwritten.
  bool written = true;
  /// It is an item of a list of names, as a channel may be, and its address is its position.
  bool listed = false;
  /// Among the entries of its map.
  std::size_t position = 0;
  /// Of its text, to tell which thing an undo has touched.
  std::size_t hash = 0;
};

/// By section, then in the order of the files. Things with faults are among them.
[[nodiscard]] std::vector<Thing> things_of(const Snapshot& snapshot);

/// Each one's name, notes and texts, for a search with folded().
[[nodiscard]] std::vector<std::string> words_of(std::span<const Thing> things,
                                                const Snapshot& snapshot);
[[nodiscard]] std::string folded(std::string_view text);

/// Why a thing of this section cannot get this name, as a sentence. Empty if it can.
[[nodiscard]] std::string name_fault(const Section& section, std::string_view name,
                                     const Snapshot& snapshot);

/// The new thing goes into the file that has others like it.
[[nodiscard]] Change addition(const Section& section, const std::string& name,
                              std::string_view variety, const Snapshot& snapshot);
[[nodiscard]] Change duplication(const Thing& thing, const Snapshot& snapshot);

/// Things move only among those of their own map.
[[nodiscard]] bool can_move(const Thing& thing, const Thing& to);
[[nodiscard]] Change move(const Thing& thing, const Thing& to);

/// A line for each use of its name, in the catalog and its scenarios.
[[nodiscard]] std::vector<std::string> places_that_refer(const Thing& thing,
                                                         const Snapshot& snapshot);

/// The thing to select once `before` has become `after`; nothing to leave the selection alone.
/// With `follow`, it is what the change has touched. Otherwise it moves only if it is gone. An
/// empty address is the settings.
[[nodiscard]] std::optional<Address> next_selection(std::span<const Thing> before,
                                                    std::span<const Thing> after,
                                                    const Address& selection, bool follow);

/// `wolf` for `scenarios/wolf.scenario.yaml`.
[[nodiscard]] std::string scenario_name(std::string_view file);

/// A file's name from the catalog's folder on.
[[nodiscard]] std::string short_file_name(std::string_view file, const Snapshot& snapshot);

}  // namespace mien::editor::outline
