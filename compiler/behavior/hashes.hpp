#pragma once

#include <cstdint>
#include <span>

// A save holds a hash of a routine's steps, and goes on within them only while that is the same.
// So that a declared rename is no change, a renamed thing is hashed by its oldest name. A save may
// still have been hashed by another: the list may have been in another order, a thing may have got
// an old name back, and release 0.1 hashed an axis by its newest name. Those are the former hashes.

namespace mien::compiler::catalog {

struct Model;

/// `scripts` are all of them, each after those that it calls.
void hash_routines(std::span<const std::uint32_t> scripts, Model& model);

}  // namespace mien::compiler::catalog
