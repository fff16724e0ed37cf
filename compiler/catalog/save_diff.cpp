#include "compiler/catalog/save_diff.hpp"

#include <algorithm>
#include <utility>

#include "compiler/behavior/behavior_diff.hpp"
#include "compiler/diff/name_diff.hpp"
#include "compiler/facts/fact_diff.hpp"
#include "compiler/state/axis_diff.hpp"

namespace mien::compiler {

std::vector<SaveChange> diff_saves(const Catalog& before, const Catalog& after) {
  diff::Update update(before, after);
  diff::compare_names(update);
  diff::compare_axes(update);
  diff::compare_facts(update);
  diff::compare_behavior(update);
  std::ranges::stable_sort(update.changes, {}, &SaveChange::effect);
  return std::move(update.changes);
}

}  // namespace mien::compiler
