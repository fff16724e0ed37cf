#include "runtime/behavior/program.hpp"

#include <tuple>

namespace mien::detail {
namespace {

template <class Member, class Getter>
struct ProgramTable {
  Member member;
  Getter in_blob;
};

template <class Member, class Getter>
ProgramTable(Member, Getter) -> ProgramTable<Member, Getter>;

/// The blob's text follows these.
constexpr std::tuple program_tables{
    ProgramTable{&Program::code, &blob::Catalog::code},
    ProgramTable{&Program::params, &blob::Catalog::params},
    ProgramTable{&Program::expressions, &blob::Behavior::expressions},
    ProgramTable{&Program::operands, &blob::Behavior::operands},
    ProgramTable{&Program::steps, &blob::Behavior::steps},
    ProgramTable{&Program::routines, &blob::Behavior::routines},
    ProgramTable{&Program::events, &blob::Behavior::events},
    ProgramTable{&Program::actions, &blob::Behavior::actions},
    ProgramTable{&Program::cues, &blob::Behavior::cues},
    ProgramTable{&Program::rules, &blob::Behavior::rules},
    ProgramTable{&Program::scripts, &blob::Behavior::scripts},
    ProgramTable{&Program::machines, &blob::Behavior::machines},
    ProgramTable{&Program::states, &blob::Behavior::states},
    ProgramTable{&Program::exits, &blob::Behavior::exits},
    ProgramTable{&Program::objects, &blob::Behavior::objects},
    ProgramTable{&Program::goals, &blob::Behavior::goals},
    ProgramTable{&Program::servings, &blob::Behavior::servings},
    ProgramTable{&Program::roles, &blob::Behavior::roles},
    ProgramTable{&Program::weights, &blob::Behavior::weights},
    ProgramTable{&Program::members, &blob::Behavior::members},
    ProgramTable{&Program::repertoires, &blob::Behavior::repertoires},
    ProgramTable{&Program::rates, &blob::Behavior::rates},
    ProgramTable{&Program::rate_choices, &blob::Behavior::rate_choices},
    ProgramTable{&Program::lists, &blob::Behavior::lists},
    ProgramTable{&Program::once_goals, &blob::Behavior::once_goals},
    ProgramTable{&Program::pacings, &blob::Behavior::pacings},
    ProgramTable{&Program::searches, &blob::Behavior::searches},
    ProgramTable{&Program::role_preferences, &blob::Behavior::role_preferences},
};
static_assert(std::tuple_size_v<ProgramPlaces> == std::tuple_size_v<decltype(program_tables)> + 1);

template <class Vector>
const Vector* vector_in(const Catalog& catalog, const Vector* (blob::Catalog::*getter)() const) {
  return (content(catalog).*getter)();
}

template <class Vector>
const Vector* vector_in(const Catalog& catalog, const Vector* (blob::Behavior::*getter)() const) {
  return (behavior_in(catalog)->*getter)();
}

template <class T>
void point_at(const T*& table, const std::byte* blob, BlobVector<std::byte> place) {
  table = reinterpret_cast<const T*>(blob + place.offset);
}

template <class T>
void point_at(std::span<const T>& table, const std::byte* blob, BlobVector<std::byte> place) {
  table = {reinterpret_cast<const T*>(blob + place.offset), place.count};
}

}  // namespace

ProgramPlaces find_program(const Catalog& catalog) {
  const auto find = [&](const auto&... table) {
    return ProgramPlaces{place_of_vector(catalog, vector_in(catalog, table.in_blob))...,
                         place_of_vector(catalog, content(catalog).text())};
  };
  return std::apply(find, program_tables);
}

Program::Program(const Catalog& catalog, const ProgramPlaces& places)
    : texts(reinterpret_cast<const char*>(catalog.bytes().data() + places.back().offset)) {
  const auto fill = [&, blob = catalog.bytes().data()](const auto&... table) {
    const BlobVector<std::byte>* place = places.data();
    (point_at(this->*table.member, blob, *place++), ...);
  };
  std::apply(fill, program_tables);
}

std::uint32_t find_member(std::span<const blob::Member> members, std::uint32_t number) {
  const auto found = std::ranges::lower_bound(members, number, {}, &blob::Member::number);
  if (found == members.end() || found->number() != number) return nothing;
  return static_cast<std::uint32_t>(found - members.begin());
}

}  // namespace mien::detail
