#include "playtest/calls/cast.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "compiler/core/keys.hpp"
#include "compiler/core/names.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "playtest/calls/syntax.hpp"

namespace mien::playtest {

using compiler::Code;
using compiler::Field;
using compiler::Shape;
using compiler::Slot;
using compiler::Type;
namespace yaml = compiler::yaml;

namespace {

// In the order of Gender.
constexpr std::array<std::string_view, 5> cast_genders{"other", "feminine", "masculine", "neuter",
                                                       "plural"};
constexpr Shape cast_gender{.type = Type::choice, .noun = "a gender", .choices = cast_genders};
constexpr Shape cast_traits{
    .type = Type::list, .noun = "a list of traits", .item = &compiler::id_shape};
constexpr Shape cast_count{
    .type = Type::integer, .noun = "a whole number", .min = 1, .max = max_cast_size};

constexpr Field character_field{"character", &compiler::id_shape,
                                "One of the catalog's characters. With none, it has every axis."};
constexpr Field traits_field{"traits", &cast_traits, "Traits to add to the character's own."};
constexpr Field subject_field{"subject", &compiler::catalog::declined_name_shape,
                              "What texts call it: a name, or its forms beside `default`."};
constexpr Field gender_field{"gender", &cast_gender, "The grammatical gender of its texts."};
constexpr Field member_language_field{"language", &compiler::text_shape,
                                      "The language of its prompts, as a game would name it."};
constexpr Field count_field{"count", &cast_count, "Spawns so many, as id_1, id_2 and so on."};

constexpr std::array member_fields{&character_field, &traits_field,          &subject_field,
                                   &gender_field,    &member_language_field, &count_field};
constexpr Shape member_record{
    .type = Type::record, .noun = "a cast member", .fields = member_fields};
constexpr std::array member_forms{&compiler::id_shape, &member_record};
constexpr Shape member_shape{
    .type = Type::one_of, .noun = "a character or a cast member", .alternatives = member_forms};

// The names of one kind that a cast may use; none to check against if the catalog is at fault.
struct DeclaredNames {
  NameKind kind = NameKind::character;
  References* references = nullptr;
  std::optional<std::vector<std::string_view>> names;

  [[nodiscard]] std::string read(const Slot& slot) const {
    const auto name = slot.id();
    if (name.given() && names && std::count(names->begin(), names->end(), name.value) == 0) {
      report_unknown(slot.report(), Code::unknown_name, yaml::place(*name.node),
                     fmt::format("the catalog has no {} `{}`", noun(kind), name.value), name.value,
                     *names);
    }
    if (name.node != nullptr) references->push_back({kind, name.node->text, name.node});
    return std::string(name.value);
  }
};

// Returns the count, if it has one.
std::optional<std::int64_t> read_member(const Slot& slot, const DeclaredNames& characters,
                                        const DeclaredNames& traits, CastMember& entry) {
  const Slot form = slot.alternative();
  if (form.shape().type == Type::id) {
    entry.character = characters.read(form);
    return std::nullopt;
  }
  const compiler::Record member = form.record();
  entry.character = characters.read(member[character_field]);
  for (const Slot& trait : member[traits_field].items()) entry.traits.push_back(traits.read(trait));
  const Slot subject = member[subject_field].alternative();
  if (subject.shape().type != Type::map) {
    entry.subject = subject.text().value;
  } else {
    for (const auto& [key, text] : subject.entries()) {
      const std::string name(key.id().value);
      (name == compiler::catalog::default_form ? entry.subject : entry.forms[name]) =
          text.text().value;
    }
  }
  if (const auto gender = member[gender_field].choice(); gender.given()) {
    entry.gender = static_cast<Gender>(gender.value);
  }
  entry.language = member[member_language_field].text().value;
  const auto count = member[count_field].integer();
  if (count.node == nullptr) return std::nullopt;
  return count.valid ? count.value : 1;
}

void enroll(const yaml::Node& key, std::optional<std::int64_t> count, CastEntry entry, Cast& cast,
            compiler::Report& report) {
  const auto size = static_cast<std::size_t>(count.value_or(1));
  if (key.text.empty()) {
    report.add(Code::bad_value, yaml::place(key), "a cast member's id can't be empty");
    return;
  }
  if (cast.ids.size() + size > max_cast_size) {
    report.add(Code::limit, yaml::place(key),
               fmt::format("a cast can have at most {} characters", max_cast_size));
    return;
  }
  std::string repeated;
  for (std::size_t i = 1; i <= size; ++i) {
    entry.ids.push_back(count ? fmt::format("{}_{}", key.text, i) : std::string(key.text));
    if (!cast.ids.insert(entry.ids.back()).second) repeated = entry.ids.back();
  }
  if (!repeated.empty()) {
    report.add(Code::duplicate, yaml::place(key), fmt::format("the cast has `{}` twice", repeated))
        .fix("rename one of them; `count` numbers its characters as id_1, id_2 and so on");
  }
  cast.entries.push_back(std::move(entry));
}

}  // namespace

constexpr Shape cast_shape{
    .type = Type::map, .noun = "a cast", .key = &compiler::text_shape, .item = &member_shape};

std::vector<std::string_view> Cast::suggestions() const {
  std::vector<std::string_view> names;
  for (const CastEntry& entry : entries) {
    names.emplace_back(entry.ids.front());
    if (entry.ids.size() > 1) names.emplace_back(entry.ids.back());
  }
  return names;
}

Cast read_cast(const Slot& slot, const CompiledCatalog* catalog, References& references) {
  DeclaredNames characters{NameKind::character, &references};
  DeclaredNames traits{NameKind::trait, &references};
  if (catalog != nullptr) {
    characters.names = catalog->character_names();
    traits.names = catalog->trait_names();
  }
  Cast cast;
  for (const auto& [key, member] : slot.entries()) {
    CastEntry entry{.location = key.node()->span.location()};
    const std::optional<std::int64_t> count = read_member(member, characters, traits, entry.member);
    enroll(*key.node(), count, std::move(entry), cast, slot.report());
    if (count) continue;
    cast.written_ids.emplace(key.node()->text);
    references.push_back({NameKind::target, key.node()->text, key.node()});
  }
  return cast;
}

std::string write_member(const CastMember& member) {
  std::string fields;
  const auto add = [&](const Field& field, const std::string& value) {
    fields += fmt::format("{}{}: {}", fields.empty() ? "" : ", ", field.key, value);
  };
  if (!member.character.empty()) add(character_field, yaml::spell(member.character));
  if (!member.traits.empty()) add(traits_field, write_list(member.traits));
  std::string subject = yaml::spell(member.subject);
  for (const auto& [form, text] : member.forms)
    subject += fmt::format(", {}: {}", yaml::spell(form), yaml::spell(text));
  if (!member.subject.empty())
    add(subject_field, member.forms.empty() ? subject : "{default: " + subject + '}');
  if (member.gender)
    add(gender_field, std::string(cast_genders.at(static_cast<std::size_t>(*member.gender))));
  if (!member.language.empty()) add(member_language_field, yaml::spell(member.language));
  const bool only_character =
      !member.character.empty() && member == CastMember{member.id, member.character};
  return fmt::format("  {}: {}\n", yaml::spell(member.id),
                     only_character ? yaml::spell(member.character) : '{' + fields + '}');
}

}  // namespace mien::playtest
