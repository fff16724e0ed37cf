#include <array>

#include "runtime/facts/facts_layer.hpp"
#include "runtime/state/state_layer.hpp"

// In a file of its own, so that a program that names fewer layers links none of the others.

namespace mien {
namespace {

constexpr std::array<const detail::Layer*, detail::layer_count> every_layer{&detail::state_layer,
                                                                            &detail::facts_layer};

}  // namespace

constinit const Layers all_layers{every_layer};

}  // namespace mien
