#include "runtime/behavior/agent.hpp"

namespace mien::detail {

const blob::Repertoire& Agent::no_repertoire() {
  // FlatBuffers' constructors are not constexpr, and would need a guard.
  alignas(blob::Repertoire) static constexpr std::array<std::byte, sizeof(blob::Repertoire)>
      zeros{};
  return *reinterpret_cast<const blob::Repertoire*>(zeros.data());
}

void fill_by_name(const Scene& scene, std::span<const blob::Param> to_params, Variables to,
                  std::span<const blob::Param> from_params, Variables from) {
  for (std::size_t place = 0; place < to_params.size(); ++place) {
    const std::uint32_t found =
        find_named(scene.texts, from_params, scene.texts[to_params[place].name()]);
    if (found != nothing) to[place].copy(scene.world, from[found]);
  }
}

}  // namespace mien::detail
