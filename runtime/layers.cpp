#include "runtime/catalog/layers.hpp"

#include <array>

#include "runtime/behavior/behavior_layer.hpp"
#include "runtime/behavior/verify.hpp"
#include "runtime/facts/facts_layer.hpp"
#include "runtime/inspect/verify.hpp"
#include "runtime/presence/storage.hpp"
#include "runtime/situation/request_slots.hpp"
#include "runtime/situation/situation.hpp"
#include "runtime/state/storage.hpp"
#include "runtime/thoughts/thoughts.hpp"
#include "runtime/verbs/budgets.hpp"
#include "runtime/words/departed.hpp"
#include "runtime/words/lines.hpp"
#include "runtime/words/texts.hpp"

// In a file of its own, so that a program that names fewer layers links none of the others.

namespace mien {
namespace {

using namespace detail;
using blob::Feature;

// With `auto`, since GCC 12 puts a `constexpr std::array` of deduced type in writable memory.
constexpr auto every_layer = std::array{
    &state_layer,    &thoughts_layer,  &facts_layer,    &budgets_layer,  &lines_layer,
    &departed_layer, &situation_layer, &requests_layer, &behavior_layer, &presence_layer};
static_assert(every_layer.size() == layer_count, "a LayerId has no Layer");

constexpr auto every_verifying = std::array{
    Verifying{Feature::state, valid_base},        Verifying{Feature::thoughts, valid_thoughts},
    Verifying{Feature::facts, valid_facts},       Verifying{Feature::budgets, valid_budgets},
    Verifying{Feature::words, valid_words},       Verifying{Feature::behavior, valid_behavior},
    Verifying{Feature::presence, valid_presence}, Verifying{Feature::state, valid_code_texts}};
static_assert(features_of(every_verifying) == Feature::ANY, "a feature has no row of verifying");

}  // namespace

constinit const Layers all_layers{every_layer,        every_verifying,
                                  &behavior_listener, &behavior_verb_handler,
                                  &thoughts_overlay,  &words_speech};

}  // namespace mien
