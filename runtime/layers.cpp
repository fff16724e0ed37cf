#include "runtime/catalog/layers.hpp"

#include <array>

#include "runtime/behavior/behavior_layer.hpp"
#include "runtime/catalog/verify_behavior.hpp"
#include "runtime/catalog/verify_facts.hpp"
#include "runtime/catalog/verify_presence.hpp"
#include "runtime/facts/facts_layer.hpp"
#include "runtime/presence/demeanor.hpp"
#include "runtime/situation/request_slots.hpp"
#include "runtime/situation/situation.hpp"
#include "runtime/state/state_layer.hpp"

// In a file of its own, so that a program that names fewer layers links none of the others.

namespace mien {
namespace {

constexpr std::array<const detail::Layer*, detail::layer_count> every_layer{
    &detail::state_layer,    &detail::facts_layer,    &detail::situation_layer,
    &detail::requests_layer, &detail::behavior_layer, &detail::presence_layer};

bool verify_all(const blob::Catalog& catalog) {
  return detail::valid_facts(catalog) && detail::valid_behavior(catalog) &&
         detail::valid_presence(catalog);
}

}  // namespace

constinit const Layers all_layers{every_layer, blob::Feature::ANY, verify_all,
                                  &detail::behavior_listener};

}  // namespace mien
