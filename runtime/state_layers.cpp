#include <array>

#include "runtime/catalog/layers.hpp"
#include "runtime/prompt/verify.hpp"
#include "runtime/state/storage.hpp"
#include "runtime/verbs/offers.hpp"

namespace mien {
namespace {

constexpr auto only_state = std::array{&detail::state_layer};
constexpr auto base_verifying =
    std::array{detail::Verifying{blob::Feature::state, detail::valid_base}};

}  // namespace

bool detail::valid_base(const blob::Catalog& catalog) {
  return valid_state(catalog) && valid_prompt(catalog) && valid_verbs(catalog);
}

constinit const Layers state_layers{only_state, base_verifying};

}  // namespace mien
