#include "mien/inspect.hpp"

#include "runtime/catalog/behavior_content.hpp"
#include "runtime/catalog/thought_content.hpp"
#include "runtime/catalog/word_content.hpp"
#include "runtime/facts/cell.hpp"

namespace mien {
namespace detail {
namespace {

static_assert(static_cast<int>(DataType::choice) == static_cast<int>(blob::Type::MAX));

/// The size of a list, and one of its members. Past the last, that has no name.
struct ListMember {
  std::uint32_t list_size = 0;
  blob::Slice name;
  /// In Catalog.params.
  blob::Slice params;
};

template <class T>
ListMember member_at(const Catalog& catalog, std::span<const T> list, std::uint32_t index) {
  ListMember member{.list_size = static_cast<std::uint32_t>(list.size())};
  if (index >= list.size()) return member;
  if constexpr (std::is_same_v<T, blob::Slice>) {
    member.name = list[index];
  } else {
    member.name = list[index].name();
  }
  if constexpr (std::is_same_v<T, blob::Signature>) member.params = list[index].params();
  if constexpr (std::is_same_v<T, blob::Script>) {
    const blob::Routine& routine = all(behavior_in(catalog)->routines())[list[index].routine()];
    member.params = {routine.variables().first(), routine.params()};
  }
  return member;
}

ListMember declared_member(const Catalog& catalog, Declared kind, std::uint32_t index) {
  const auto in = [&](auto list) { return member_at(catalog, list, index); };
  const auto in_table = [&](const auto* table, auto list) {
    return table != nullptr ? in(all((table->*list)())) : ListMember();
  };
  const blob::State* state = content(catalog).state();
  const blob::Behavior* behavior = behavior_in(catalog);
  switch (kind) {
    case Declared::fact:
      return in(facts_in(catalog));
    case Declared::thought:
      return in(declared_thoughts(catalog));
    case Declared::remark:
      return in_table(words_in(catalog), &blob::Words::remarks);
    case Declared::character:
      return in_table(state, &blob::State::characters);
    case Declared::trait:
      return in_table(state, &blob::State::traits);
    case Declared::target:
      return in_table(state, &blob::State::targets);
    case Declared::event:
      return in_table(behavior, &blob::Behavior::events);
    case Declared::action:
      return in_table(behavior, &blob::Behavior::actions);
    case Declared::cue:
      return in_table(behavior, &blob::Behavior::cues);
    case Declared::script:
      return in_table(behavior, &blob::Behavior::scripts);
    case Declared::object:
      return in_table(behavior, &blob::Behavior::objects);
    case Declared::machine:
      return in_table(behavior, &blob::Behavior::machines);
    case Declared::rule:
      return in_table(behavior, &blob::Behavior::rules);
    case Declared::goal:
      return in_table(behavior, &blob::Behavior::goals);
  }
  return {};
}

TypeInfo type_info_of(const blob::Typed& typed) {
  return {static_cast<DataType>(typed.type()),
          typed.bounded(),
          typed.min(),
          typed.max(),
          typed.choices().first(),
          typed.choices().count()};
}

}  // namespace
}  // namespace detail

std::uint32_t declared_count(const Catalog& catalog, Declared kind) {
  return detail::declared_member(catalog, kind, detail::nothing).list_size;
}

DeclaredInfo declared_info(const Catalog& catalog, Declared kind, std::uint32_t index) {
  const detail::ListMember member = detail::declared_member(catalog, kind, index);
  return {detail::Texts(catalog)[member.name], member.params.count()};
}

ParamInfo param_info(const Catalog& catalog, Declared kind, std::uint32_t index,
                     std::uint32_t param) {
  const blob::Slice params = detail::declared_member(catalog, kind, index).params;
  if (param >= params.count()) return {};
  const blob::Param& found = detail::all(detail::content(catalog).params())[params.first() + param];
  return {detail::Texts(catalog)[found.name()], detail::type_info_of(found.typed())};
}

FactInfo fact_info(const Catalog& catalog, FactId fact) {
  const auto facts = detail::facts_in(catalog);
  if (fact.index >= facts.size()) return {};
  const blob::Fact& found = facts[fact.index];
  FactInfo info{.name = detail::Texts(catalog)[found.name()],
                .type = detail::type_info_of(found.typed()),
                .default_value = detail::value_in(catalog, found, found.start())};
  if (found.of_world()) info.scope = FactInfo::Scope::world;
  if (detail::is_relationship_fact(catalog, fact.index)) info.scope = FactInfo::Scope::relationship;
  return info;
}

std::string_view choice_name(const Catalog& catalog, std::uint32_t choice) {
  const auto choices = detail::all_if_any(detail::content(catalog).choices());
  return choice < choices.size() ? detail::Texts(catalog)[choices[choice]] : std::string_view();
}

}  // namespace mien
