#include "playtest/stage/compiled_catalog.hpp"

#include <algorithm>
#include <utility>

#include "runtime/catalog/behavior_content.hpp"
#include "runtime/catalog/thought_content.hpp"
#include "runtime/catalog/word_content.hpp"

namespace mien::playtest {
namespace {

const blob::Catalog& root_of(const Catalog& catalog) {
  return *blob::GetCatalog(catalog.bytes().data());
}

std::string_view name_at(const Catalog& catalog, const blob::Slice& slice) {
  const auto* text = reinterpret_cast<const char*>(root_of(catalog).text()->data());
  return {text + slice.first(), slice.count()};
}

DeclaredType declared_type(const Catalog& catalog, const blob::Typed& typed) {
  DeclaredType type{static_cast<compiler::catalog::TypeKind>(typed.type())};
  if (type.kind != compiler::catalog::TypeKind::choice) return type;
  for (const blob::Slice& name :
       detail::part(detail::all(root_of(catalog).choices()), typed.choices())) {
    type.choices.push_back(name_at(catalog, name));
  }
  return type;
}

Signature signature_at(const Catalog& catalog, const blob::Slice& name, const blob::Slice& params) {
  Signature signature{name_at(catalog, name)};
  for (std::uint32_t i = 0; i < params.count(); ++i) {
    const blob::Param& param = *root_of(catalog).params()->Get(params.first() + i);
    signature.params.push_back(
        {name_at(catalog, param.name()), declared_type(catalog, param.typed())});
  }
  return signature;
}

std::vector<Signature> signatures_at(const Catalog& catalog, std::span<const blob::Signature> all) {
  std::vector<Signature> signatures;
  for (const blob::Signature& one : all) {
    signatures.push_back(signature_at(catalog, one.name(), one.params()));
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
  return root_of(runtime()).clock_scale();
}

std::uint32_t CompiledCatalog::max_tokens() const {
  return root_of(runtime()).prompt()->max_tokens();
}

bool CompiledCatalog::drifts(AxisId axis) const {
  const blob::Axis& found = *root_of(runtime()).state()->axes()->Get(axis.index);
  const auto varying = detail::varying_axes(*root_of(runtime()).state());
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
  std::vector<std::string_view> names;
  for (const blob::Slice* trait : *root_of(runtime()).state()->traits()) {
    names.push_back(name_at(runtime(), *trait));
  }
  return names;
}

std::vector<std::string_view> CompiledCatalog::thought_names() const {
  std::vector<std::string_view> names;
  for (const blob::Thought& thought : detail::declared_thoughts(runtime()))
    names.push_back(detail::Texts(runtime())[thought.name()]);
  return names;
}

std::vector<std::string_view> CompiledCatalog::remark_names() const {
  std::vector<std::string_view> names;
  const blob::Words* table = detail::words_in(runtime());
  for (const blob::Remark& remark :
       detail::all_if_any(table != nullptr ? table->remarks() : nullptr))
    names.push_back(detail::Texts(runtime())[remark.name()]);
  return names;
}

std::vector<std::string_view> CompiledCatalog::character_names() const {
  std::vector<std::string_view> names;
  for (const blob::Character* character : *root_of(runtime()).state()->characters()) {
    names.push_back(name_at(runtime(), character->name()));
  }
  return names;
}

bool CompiledCatalog::is_of_world(FactId fact) const {
  return detail::facts_in(runtime())[fact.index].of_world();
}

bool CompiledCatalog::is_relationship(FactId fact) const {
  return detail::is_relationship_fact(runtime(), fact.index);
}

compiler::catalog::TypeKind CompiledCatalog::type_of(FactId fact) const {
  return static_cast<compiler::catalog::TypeKind>(
      detail::facts_in(runtime())[fact.index].typed().type());
}

std::vector<std::string_view> CompiledCatalog::fact_names() const {
  std::vector<std::string_view> names;
  for (const blob::Fact& fact : detail::facts_in(runtime())) {
    names.push_back(name_at(runtime(), fact.name()));
  }
  return names;
}

std::vector<std::string_view> CompiledCatalog::choice_names(FactId fact) const {
  return declared_type(runtime(), detail::facts_in(runtime())[fact.index].typed()).choices;
}

std::vector<std::string_view> CompiledCatalog::target_names() const {
  std::vector<std::string_view> names;
  for (const blob::Target* target : *root_of(runtime()).state()->targets()) {
    names.push_back(name_at(runtime(), target->name()));
  }
  return names;
}

bool CompiledCatalog::has_behavior() const {
  return detail::behavior_in(runtime()) != nullptr;
}

std::vector<Signature> CompiledCatalog::events() const {
  if (!has_behavior()) return {};
  return signatures_at(runtime(), detail::all(detail::behavior_in(runtime())->events()));
}

std::vector<Signature> CompiledCatalog::actions() const {
  if (!has_behavior()) return {};
  return signatures_at(runtime(), detail::all(detail::behavior_in(runtime())->actions()));
}

std::vector<Signature> CompiledCatalog::scripts() const {
  std::vector<Signature> scripts;
  if (!has_behavior()) return scripts;
  const blob::Behavior& behavior = *detail::behavior_in(runtime());
  for (const blob::Script* script : *behavior.scripts()) {
    const blob::Routine& routine = *behavior.routines()->Get(script->routine());
    scripts.push_back(
        signature_at(runtime(), script->name(), {routine.variables().first(), routine.params()}));
  }
  return scripts;
}

std::vector<Signature> CompiledCatalog::machines() const {
  std::vector<Signature> machines;
  if (!has_behavior()) return machines;
  for (const blob::Machine* machine : *detail::behavior_in(runtime())->machines()) {
    machines.push_back({name_at(runtime(), machine->name())});
  }
  return machines;
}

std::vector<std::string_view> CompiledCatalog::object_names() const {
  std::vector<std::string_view> names;
  if (!has_behavior()) return names;
  for (const blob::ObjectKind* object : *detail::behavior_in(runtime())->objects()) {
    names.push_back(name_at(runtime(), object->name()));
  }
  return names;
}

}  // namespace mien::playtest
