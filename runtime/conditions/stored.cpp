#include "runtime/conditions/stored.hpp"

#include "runtime/catalog/content.hpp"
#include "runtime/conditions/code.hpp"

namespace mien::detail {

Answer evaluate_stored(const World& world, const blob::Slice& code, Character who,
                       std::string_view toward) {
  return evaluate(part(all(content(world.catalog()).code()), code), world,
                  {.characters = {&who, 1}, .targets = {&toward, 1}});
}

}  // namespace mien::detail
