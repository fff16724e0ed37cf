#include <array>

#include "runtime/catalog/layers.hpp"
#include "runtime/prompt/verify.hpp"
#include "runtime/state/state_layer.hpp"
#include "runtime/verbs/verify.hpp"

namespace mien {
namespace {

bool valid_base(const blob::Catalog& catalog) {
  return detail::valid_state(catalog) && detail::valid_prompt(catalog) &&
         detail::valid_verbs(catalog);
}

constexpr std::array only_state{&detail::state_layer};
constexpr std::array base_verifying{detail::Verifying{blob::Feature::state, valid_base}};

}  // namespace

constinit const Layers state_layers{only_state, base_verifying};

}  // namespace mien
