#include "compiler/catalog/former_names.hpp"

#include <fmt/format.h>

#include <map>
#include <unordered_map>

#include "compiler/catalog/model.hpp"
#include "compiler/catalog/tables.hpp"

namespace mien::compiler::catalog {

std::vector<Name> read_former_names(const Slot& slot) {
  std::vector<Name> names;
  for (const Slot& item : slot.items()) {
    if (const Name name = item.id(); name.given()) names.push_back(name);
  }
  return names;
}

void check_former_names(const Model& model, Report& report) {
  std::unordered_map<std::string_view, const yaml::Node*> seen;
  for (const Axis& axis : model.axes) {
    for (const Name& former : axis.renamed_from) {
      if (const auto namesake = model.names.find(NameKind::axis, former.value)) {
        report
            .add(Code::duplicate, yaml::place(*former.node),
                 fmt::format("`{}` is still an axis, so its saved values can't move", former.value))
            .remark(model.axes[*namesake].name.node->span, "the axis is here")
            .fix("take it out of `renamed_from`, or give that axis a name that was never saved");
      } else if (const auto [first, is_new] = seen.emplace(former.value, former.node); !is_new) {
        report_duplicate(fmt::format("the former name `{}`", former.value), *first->second,
                         *former.node, "let only one axis take over its saved values", report);
      }
    }
  }
}

void emit_former_names(const Model& model, Tables& tables) {
  std::map<std::string_view, std::uint32_t> sorted;
  for (std::uint32_t number = 0; number < model.axes.size(); ++number) {
    for (const Name& former : model.axes[number].renamed_from) sorted.emplace(former.value, number);
  }
  for (const auto& [name, axis] : sorted)
    tables.former_names.emplace_back(tables.add_text(name), axis);
}

}  // namespace mien::compiler::catalog
