#include <algorithm>
#include <utility>

#include "editor/document/draft.hpp"

namespace mien::editor {
namespace {

/// Where the steps of a change do an operation of this kind.
template <class Kind>
std::vector<Address> places_of(const Change& change) {
  std::vector<Address> places;
  for (const Step& step : change.steps) {
    const auto* edit = std::get_if<EditFile>(&step);
    const auto* operation = edit != nullptr ? std::get_if<Kind>(&edit->operation) : nullptr;
    if (operation != nullptr) places.push_back({edit->file, operation->path});
  }
  return places;
}

}  // namespace

ParsedFiles extend(GestureTrail& trail, const Change& change, ParsedFiles files,
                   std::uint64_t revision) {
  std::vector<Address> set = places_of<edit::Set>(change);
  const std::vector<Address> erased = places_of<edit::Erase>(change);
  if (change.gesture == 0 || change.gesture != trail.gesture || revision != trail.revision ||
      set.size() + erased.size() != change.steps.size()) {
    trail = {.gesture = change.gesture};
  }

  const auto is_overwritten = [&](const Address& place) {
    const auto holds = [&](const Address& outer) { return is_within(place, outer); };
    return std::ranges::any_of(set, holds) || std::ranges::any_of(erased, holds);
  };
  while (!trail.stages.empty() && std::ranges::all_of(trail.stages.back().places, is_overwritten)) {
    files = std::move(trail.stages.back().before);
    trail.stages.pop_back();
  }

  if (change.gesture != 0 && set.size() == change.steps.size()) {
    trail.stages.push_back({std::move(set), files});
  } else {
    trail.stages.clear();
  }
  return files;
}

}  // namespace mien::editor
