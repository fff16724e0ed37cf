#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/yaml/tree.hpp"

// References that may not loop: `is`, `call`, and a goal's `requires` and `after`.

namespace mien::compiler::catalog {

struct Link {
  std::uint32_t to = 0;
  /// Where it is written.
  const yaml::Node* node = nullptr;
  /// Set by order_by_links(); it then has no effect.
  bool closes_loop = false;
};

using Links = std::vector<Link>;

/// `link` leads from the last of the loop back to its first.
using LoopReporter = std::function<void(std::span<const std::uint32_t> loop, const Link& link)>;

/// Every number, each after those that it links to.
[[nodiscard]] std::vector<std::uint32_t> order_by_links(std::vector<Links>& links,
                                                        const LoopReporter& report_loop);

/// "`c` is `a` is `b` is `c`", cut short if it is long.
[[nodiscard]] std::string spell_loop(std::span<const std::uint32_t> loop,
                                     std::span<const std::string_view> names,
                                     std::string_view verb);

}  // namespace mien::compiler::catalog
