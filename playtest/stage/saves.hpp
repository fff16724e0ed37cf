#pragma once

#include <string>

#include "mien/character.hpp"
#include "mien/world.hpp"

namespace mien::playtest {

Result<std::string> save_of(const World& world);
Result<std::string> save_of(const World& world, Character who);

}  // namespace mien::playtest
