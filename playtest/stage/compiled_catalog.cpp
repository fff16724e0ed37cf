#include "playtest/stage/compiled_catalog.hpp"

#include <algorithm>
#include <utility>

#include "mien/inspect.hpp"
#include "runtime/catalog/behavior_content.hpp"

namespace mien::playtest {
namespace {

DeclaredType declared_type(const Catalog& catalog, const TypeInfo& info) {
  DeclaredType type{static_cast<compiler::catalog::TypeKind>(info.kind)};
  for (std::uint32_t i = 0; i < info.choice_count; ++i)
    type.choices.push_back(choice_name(catalog, info.first_choice + i));
  return type;
}

std::vector<std::string_view> declared_names(const Catalog& catalog, Declared kind) {
  std::vector<std::string_view> names(declared_count(catalog, kind));
  for (std::uint32_t i = 0; i < names.size(); ++i) names[i] = declared_info(catalog, kind, i).name;
  return names;
}

std::vector<Signature> declared_signatures(const Catalog& catalog, Declared kind) {
  std::vector<Signature> signatures(declared_count(catalog, kind));
  for (std::uint32_t i = 0; i < signatures.size(); ++i) {
    const DeclaredInfo info = declared_info(catalog, kind, i);
    signatures[i].name = info.name;
    for (std::uint32_t place = 0; place < info.param_count; ++place) {
      const ParamInfo param = param_info(catalog, kind, i, place);
      signatures[i].params.push_back({param.name, declared_type(catalog, param.type)});
    }
  }
  return signatures;
}

}  // namespace

CompiledCatalog::CompiledCatalog(std::vector<std::byte> blob)
    : blob_(std::move(blob)), catalog_(Catalog::open(blob_)) {}

Result<std::shared_ptr<const CompiledCatalog>> CompiledCatalog::open(std::vector<std::byte> blob) {
  std::shared_ptr<const CompiledCatalog> opened(new CompiledCatalog(std::move(blob)));
  if (!opened->catalog_) return opened->catalog_.status();
  return opened;
}

double CompiledCatalog::clock_scale() const {
  return runtime().clock_scale();
}

std::uint32_t CompiledCatalog::max_tokens() const {
  return detail::content(runtime()).prompt()->max_tokens();
}

bool CompiledCatalog::drifts(AxisId axis) const {
  const blob::Axis& found = *detail::content(runtime()).state()->axes()->Get(axis.index);
  const auto varying = detail::varying_axes(*detail::content(runtime()).state());
  const bool has_rates = std::binary_search(varying.begin(), varying.end(), axis.index);
  return (found.rate() != 0 || has_rates) && found.kind() != blob::AxisKind::trait;
}

std::vector<std::string_view> CompiledCatalog::axis_names() const {
  std::vector<std::string_view> names(runtime().axis_count());
  for (std::uint32_t i = 0; i < names.size(); ++i) names[i] = runtime().axis({i}).name;
  return names;
}

std::vector<std::string_view> CompiledCatalog::band_names(AxisId axis) const {
  std::vector<std::string_view> names(runtime().axis(axis).band_count);
  for (std::uint32_t i = 0; i < names.size(); ++i) names[i] = runtime().band({axis, i}).name;
  return names;
}

std::vector<std::string_view> CompiledCatalog::trait_names() const {
  return declared_names(runtime(), Declared::trait);
}

std::vector<std::string_view> CompiledCatalog::thought_names() const {
  return declared_names(runtime(), Declared::thought);
}

std::vector<std::string_view> CompiledCatalog::remark_names() const {
  return declared_names(runtime(), Declared::remark);
}

std::vector<std::string_view> CompiledCatalog::character_names() const {
  return declared_names(runtime(), Declared::character);
}

std::vector<std::string_view> CompiledCatalog::fact_names() const {
  return declared_names(runtime(), Declared::fact);
}

std::vector<std::string_view> CompiledCatalog::target_names() const {
  return declared_names(runtime(), Declared::target);
}

std::vector<std::string_view> CompiledCatalog::object_names() const {
  return declared_names(runtime(), Declared::object);
}

bool CompiledCatalog::is_of_world(FactId fact) const {
  return fact_info(runtime(), fact).scope == FactInfo::Scope::world;
}

bool CompiledCatalog::is_relationship(FactId fact) const {
  return fact_info(runtime(), fact).scope == FactInfo::Scope::relationship;
}

compiler::catalog::TypeKind CompiledCatalog::type_of(FactId fact) const {
  return static_cast<compiler::catalog::TypeKind>(fact_info(runtime(), fact).type.kind);
}

std::vector<std::string_view> CompiledCatalog::choice_names(FactId fact) const {
  return declared_type(runtime(), fact_info(runtime(), fact).type).choices;
}

bool CompiledCatalog::has_behavior() const {
  return detail::behavior_in(runtime()) != nullptr;
}

std::vector<Signature> CompiledCatalog::events() const {
  return declared_signatures(runtime(), Declared::event);
}

std::vector<Signature> CompiledCatalog::actions() const {
  return declared_signatures(runtime(), Declared::action);
}

std::vector<Signature> CompiledCatalog::scripts() const {
  return declared_signatures(runtime(), Declared::script);
}

std::vector<Signature> CompiledCatalog::machines() const {
  return declared_signatures(runtime(), Declared::machine);
}

}  // namespace mien::playtest
