#pragma once

#include <mien_generated.h>

#include <nlohmann/json.hpp>
#include <string>

// What the parts of a dump share. The slices are ones that Catalog::open has checked.

namespace mien::compiler {

/// `4`, not `4.0`.
[[nodiscard]] nlohmann::ordered_json dumped_number(double value);
[[nodiscard]] nlohmann::ordered_json dumped_range(double min, double max);
[[nodiscard]] std::string dumped_text(const blob::Catalog& root, const blob::Slice& slice);
[[nodiscard]] nlohmann::ordered_json dumped_type(const blob::Catalog& root,
                                                 const blob::Typed& typed);
/// Their types, by name.
[[nodiscard]] nlohmann::ordered_json dumped_params(const blob::Catalog& root,
                                                   const blob::Slice& params);

}  // namespace mien::compiler
