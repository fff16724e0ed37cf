#pragma once

#include <cstddef>
#include <string>

namespace mien::bench {

/// A valid catalog as a designer would write it, with four bands to an axis, a trait for every
/// fourth axis and a character for every fifth. At most 10 languages.
[[nodiscard]] std::string large_catalog(std::size_t axes, std::size_t languages);

}  // namespace mien::bench
