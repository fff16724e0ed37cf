#include "compiler/core/links.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compiler/diagnostics/suggest.hpp"

namespace mien::compiler::catalog {

// A depth-first walk with a stack of its own, since a chain may be of any length.
std::vector<std::uint32_t> order_by_links(std::vector<Links>& links,
                                          const LoopReporter& report_loop) {
  constexpr std::size_t unvisited = SIZE_MAX;
  constexpr std::size_t finished = SIZE_MAX - 1;
  std::vector<std::size_t> depths(links.size(), unvisited);
  std::vector<std::size_t> followed(links.size());
  std::vector<std::uint32_t> stack;
  std::vector<std::uint32_t> order;
  const auto enter = [&](std::uint32_t number) {
    if (depths[number] != unvisited) return;
    depths[number] = stack.size();
    stack.push_back(number);
  };

  for (std::uint32_t start = 0; start < links.size(); ++start) {
    for (enter(start); !stack.empty();) {
      const std::uint32_t from = stack.back();
      if (followed[from] == links[from].size()) {
        depths[from] = finished;
        order.push_back(from);
        stack.pop_back();
        continue;
      }
      Link& link = links[from][followed[from]++];
      link.closes_loop = depths[link.to] < finished;
      if (link.closes_loop) report_loop(std::span(stack).subspan(depths[link.to]), link);
      enter(link.to);
    }
  }
  return order;
}

std::string spell_loop(std::span<const std::uint32_t> loop, std::span<const std::string_view> names,
                       std::string_view verb) {
  constexpr std::size_t max_names_shown = 6;
  const std::string last = cite(names[loop.back()]);
  std::string path = last;
  for (const std::uint32_t number : loop.first(std::min(loop.size() - 1, max_names_shown))) {
    path += fmt::format(" {} {}", verb, cite(names[number]));
  }
  return fmt::format("{}{} {} {}", path, loop.size() - 1 > max_names_shown ? " ..." : "", verb,
                     last);
}

}  // namespace mien::compiler::catalog
