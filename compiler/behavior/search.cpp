#include "compiler/behavior/search.hpp"

#include <fmt/format.h>

#include "compiler/behavior/behavior.hpp"
#include "compiler/behavior/behavior_tables.hpp"
#include "compiler/behavior/step_keys.hpp"
#include "compiler/behavior/steps.hpp"
#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/state/axes.hpp"

namespace mien::compiler::catalog {
namespace {

bool read_among(const Slot& slot, Search& search, const StepSite& site) {
  Model& model = site.model;
  const std::vector<Name> names = read_names(slot);
  const auto characters =
      model.names.resolve_all(NameKind::character, names, model.unread, site.report);
  search.source = blob::SearchSource::characters;
  search.among = with_heirs(characters, model);
  return characters.size() == names.size() &&
         model.behavior.has_room_for(search.among.size(), *slot.node(), site.report);
}

bool read_about(const Name& name, Search& search, const StepSite& site) {
  Model& model = site.model;
  if (const auto thought = model.names.refer(NameKind::thought, name)) {
    search.source = blob::SearchSource::thought;
    search.about = *thought;
    return true;
  }
  const auto axis = model.names.refer(NameKind::axis, name);
  if (!axis)
    model.names.report_undeclared({NameKind::thought, NameKind::axis}, name, model.unread,
                                  site.report);
  if (!axis || !model.axes[*axis].kind.valid) return false;
  search.source = blob::SearchSource::relationship;
  search.about = *axis;
  if (model.axes[*axis].kind.value == AxisKind::relationship) return true;
  site.report
      .add(Code::bad_value, yaml::place(*name.node),
           cite(name.value) + " is not a relationship, so it is about nobody")
      .fix("name a thought, or an axis with `kind: relationship`");
  return false;
}

bool read_search_source(const Record& record, Search& search, const StepSite& site) {
  const Slot among = record[search_keys::among];
  const Slot about = record[search_keys::about];
  if (about.node() == nullptr) return among.node() == nullptr || read_among(among, search, site);
  if (among.node() == nullptr) return read_about(about.id(), search, site);
  site.report
      .add(Code::bad_value, yaml::place(*about.node()), "a search has `among` or `about`, not both")
      .fix("keep `about`, and test what they are in `where`, as in `pal.is(guard)`");
  return false;
}

}  // namespace

std::optional<Search> read_search(const Slot& slot, const StepSite& site) {
  const std::size_t errors = site.report.error_count();
  const bool chooses = &slot.shape() == &choosing_shape;
  const Record record = slot.record();
  const Name as = record[search_keys::as].id();
  const bool may_hide_name = site.report.error_count() > errors;
  Search search;
  bool is_sound = record.node() != nullptr && read_search_source(record, search, site);
  if (const Read<double> within = record[search_keys::within].number(); within.given())
    search.within = within.value;

  Locals own = site.locals;
  if (as.given() && has_room_to_bind(1, *as.node, site)) {
    search.variable = static_cast<std::uint32_t>(own.variables.size());
    own.add(make_variable(as, TypeKind::target));
    check_param(*own.variables.back(), site.model, site.report);
  } else if (as.given() || may_hide_name) {
    own.is_uncertain = true;
  }
  search.where = {read_condition(record[search_keys::where])};
  check_truth(search.where, own, site.model, site.report, Evaluated::once);
  if (chooses) {
    search.best = {read_condition(record[search_keys::best])};
    check_amount(search.best, own, site.model, site.report, Evaluated::once);
    site.locals = own;
  }
  site.locals.variables = own.variables;
  is_sound = is_sound && site.report.error_count() == errors && !search.where.code.is_broken() &&
             !search.best.code.is_broken();
  return is_sound ? std::optional(search) : std::nullopt;
}

std::uint32_t emit_search(const Search& search, BehaviorTables& tables) {
  tables.catalog.features |= blob::Feature::society;
  const blob::Slice where = emit_condition(search.where.code, tables.catalog);
  const blob::Slice best = emit_condition(search.best.code, tables.catalog);
  tables.searches.emplace_back(canonical(search.within), tables.add_list(search.among), where, best,
                               search.about, search.variable.value_or(absent_number),
                               search.source);
  return static_cast<std::uint32_t>(tables.searches.size() - 1);
}

}  // namespace mien::compiler::catalog
