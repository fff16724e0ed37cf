#pragma once

#include <cstddef>
#include <span>
#include <stdexcept>

#include "tests/runtime/naive/play.hpp"

// The properties of one play. Each throws if it does not hold.

namespace naive {

/// How often each thing has been reached. Most count once for a play.
using Tally = std::map<std::string, int>;

struct Trial {
  const Play& play;
  std::span<const std::byte> blob;
  Tally& tally;
};

void check_agreement(const Trial& trial);
void check_slicing(const Trial& trial);
void check_loads(const Trial& trial);
void check_reloads(const Trial& trial);
void check_journal(const Trial& trial);
void check_verbs(const Trial& trial);
void check_writes_while_draining(const Trial& trial);

inline void require(bool holds, const std::string& otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

/// `input` is the one after which these were taken.
void require_same(const Names& expected, const Names& got, const std::string& what,
                  std::size_t input);

}  // namespace naive
