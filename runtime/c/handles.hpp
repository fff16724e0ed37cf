#pragma once

#include <array>
#include <new>

#include "mien/c/catalog.h"
#include "mien/c/model.h"
#include "mien/c/world.h"
#include "mien/character.hpp"
#include "mien/prompt.hpp"
#include "mien/world.hpp"
#include "runtime/c/call.hpp"
#include "runtime/catalog/limits.hpp"

struct mien_catalog {
  mien::Catalog catalog;
};

/// The world's own memory follows it.
struct mien_world {
  explicit mien_world(const mien::World& made) : world(made), catalog{made.catalog()} {}

  mien::World world;
  mien_catalog catalog;
  /// What the last event and the last reply point to.
  std::array<mien_argument, mien::detail::max_params> event_arguments{};
  std::array<mien_argument, mien::detail::max_params> reply_arguments{};
};

namespace mien::c {

[[nodiscard]] inline Character from_c(mien_character who) {
  return {who.index, who.generation};
}

[[nodiscard]] inline mien_character character_to_c(Character who) {
  return {who.index, who.generation};
}

/// `find` is one of the find_ functions that give an id with an index.
mien_id find_id(const mien_catalog* catalog, mien_text name, const auto& find) {
  Call call(catalog);
  const std::string_view text = call.text(name);
  if (call.failed()) return MIEN_NO_ID;
  const auto id = find(catalog->catalog, text);
  return id ? id->index : MIEN_NO_ID;
}

[[nodiscard]] WorldOptions read_options(Call& call, const mien_world_options* options);

/// The size of a world with its handle.
inline mien_status give_world_size(std::size_t* size, const Result<std::size_t>& needed) {
  if (!needed) return to_c(needed.status());
  if (*needed > SIZE_MAX - Call::handle_size<mien_world>) return MIEN_BAD_LIMITS;
  give(size, Call::handle_size<mien_world> + *needed);
  return MIEN_OK;
}

inline mien_status give_world(mien_world** handle, void* memory, const Result<World>& world) {
  if (world) *handle = new (memory) mien_world(*world);
  return to_c(world.status());
}

/// What the calls that describe have in common.
DescribeOptions read_options(Call& call, const mien_describe_options* options,
                             const mien_description* description);
mien_status give_description(mien_description* to, const Description& said);

}  // namespace mien::c
