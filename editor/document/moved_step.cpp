#include "editor/document/moved_step.hpp"

#include <optional>
#include <utility>

namespace mien::editor {
namespace {

namespace yaml = compiler::yaml;

/// The same keys and values, however they are laid out.
bool reads_alike(const yaml::Node& a, const yaml::Node& b) {
  const auto items_alike = [](const yaml::Node* x, const yaml::Node* y) {
    return reads_alike(*x, *y);
  };
  const auto entries_alike = [](const yaml::Entry& x, const yaml::Entry& y) {
    return x.key->text == y.key->text && reads_alike(*x.value, *y.value);
  };
  return a.text == b.text && std::ranges::equal(a.items, b.items, items_alike) &&
         std::ranges::equal(a.entries, b.entries, entries_alike);
}

std::optional<Address> find_item_like(const yaml::Node& wanted, const yaml::Node& node,
                                      const Address& address) {
  for (std::size_t position = 0; position < node.items.size(); ++position) {
    if (reads_alike(wanted, *node.items[position])) return address / position;
    if (auto found = find_item_like(wanted, *node.items[position], address / position))
      return found;
  }
  for (const yaml::Entry& entry : node.entries) {
    if (auto found = find_item_like(wanted, *entry.value, address / std::string(entry.key->text)))
      return found;
  }
  return std::nullopt;
}

std::optional<Address> place_after(const Address& step, const Snapshot& before,
                                   const Snapshot& after) {
  const ParsedFile* file = after.file(step.file);
  const yaml::Node* was = before.find(step);
  const yaml::Node* is = after.find(step);
  // A file that is being mended keeps them for later.
  if (file != nullptr && !file->readable()) return step;
  if (was == nullptr) return is != nullptr ? std::optional(step) : std::nullopt;
  if (is != nullptr && reads_alike(*was, *is)) return step;

  const Address thing{step.file, {step.path[0], step.path[1]}};
  if (const yaml::Node* whole = after.find(thing)) {
    if (auto found = find_item_like(*was, *whole, thing)) return found;
  }
  const bool is_in_place = is != nullptr && is->parent->items.size() == was->parent->items.size();
  return is_in_place ? std::optional(step) : std::nullopt;
}

}  // namespace

void follow_steps(std::vector<Address>& steps, const Snapshot& before, const Snapshot& after) {
  for (const Address& step : std::exchange(steps, {})) {
    if (auto place = place_after(step, before, after)) steps.push_back(std::move(*place));
  }
}

}  // namespace mien::editor
