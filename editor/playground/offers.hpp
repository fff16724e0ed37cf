#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "editor/playground/playground.hpp"
#include "mien/verbs.hpp"
#include "playtest/stage/why_not.hpp"

// What a model would be offered and told, for the shown character talking to the target.

namespace mien::editor {

/// Their texts point into the playground's catalog.
[[nodiscard]] std::vector<VerbOffer> verb_offers(const Playground& playground);

/// A sentence for the designer, which is the verb's note if its gate is shut and it has one. Empty
/// for a verb that is on offer.
[[nodiscard]] std::string why_off(const VerbOffer& verb);

/// The same with the false terms of its gate, or of its script's condition.
[[nodiscard]] std::string why_off(const VerbOffer& verb,
                                  const std::vector<playtest::OwnedUnmet>& unmet);

/// With no constraint the persona, the instructions and the state sentence; else the grammar or
/// the schema.
[[nodiscard]] std::string text_for_model(const Playground& playground,
                                         playtest::Constraint constraint,
                                         std::string_view language);

}  // namespace mien::editor
