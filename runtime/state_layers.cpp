#include <array>

#include "runtime/catalog/layers.hpp"
#include "runtime/prompt/verify.hpp"
#include "runtime/state/storage.hpp"
#include "runtime/verbs/offers.hpp"

namespace mien {
namespace {

constexpr std::array only_state{&detail::state_layer};
constexpr std::array base_verifying{detail::Verifying{blob::Feature::state, detail::valid_base}};

}  // namespace

bool detail::valid_base(const blob::Catalog& catalog) {
  return valid_state(catalog) && valid_prompt(catalog) && valid_verbs(catalog);
}

constinit const Layers state_layers{only_state, base_verifying};

}  // namespace mien
