#include <fmt/format.h>

#include "tests/support/c_game.hpp"

namespace mien::test {
namespace {

constexpr std::string_view one_of_each = R"(
facts:
  coins: {type: integer, range: [0, 9], default: 3}
  weather: {choice: [sun, rain], scope: world}
  owes: {type: bool, scope: relationship}
events: {hit: {params: {force: {type: number, range: [0, 2.5]}, by: target}}}
actions: {say: {params: {words: text}}}
cues: {flash: {params: {at: point}}}
scripts: {reel: {event: hit, steps: [{wait: 1s}]}}
objects: {bed: {tags: [rest], run: [{wait: 1h}]}}
characters: {ann: {scripts: [reel]}, bob: {}}
)";

std::string spelled_type(const Catalog& catalog, const TypeInfo& type) {
  std::string text = name(type.kind);
  if (type.bounded) text += fmt::format(" {}..{}", type.min, type.max);
  for (std::uint32_t i = 0; i < type.choice_count; ++i)
    text += fmt::format(" {}", choice_name(catalog, type.first_choice + i));
  return text;
}

std::string spelled_list(const Catalog& catalog, Declared kind) {
  std::string text;
  for (std::uint32_t index = 0; index < declared_count(catalog, kind); ++index) {
    const DeclaredInfo info = declared_info(catalog, kind, index);
    text += fmt::format("{}{}", index > 0 ? " " : "", info.name);
    for (std::uint32_t place = 0; place < info.param_count; ++place) {
      const ParamInfo param = param_info(catalog, kind, index, place);
      text += fmt::format("({}: {})", param.name, spelled_type(catalog, param.type));
    }
  }
  return text;
}

}  // namespace

TEST_CASE("a catalog lists what it declares, with types, ranges and choices") {
  const Game game(one_of_each);
  const Catalog& catalog = game.catalog;
  CHECK(spelled_list(catalog, Declared::fact) == "coins weather owes");
  CHECK(spelled_list(catalog, Declared::event).ends_with(" hit(force: number 0..2.5)(by: target)"));
  CHECK(spelled_list(catalog, Declared::action) ==
        "go_to(to: target)(point: point) say(words: text)");
  CHECK(spelled_list(catalog, Declared::cue) == "flash(at: point)");
  CHECK(spelled_list(catalog, Declared::script) == "reel(force: number 0..2.5)(by: target)");
  CHECK(spelled_list(catalog, Declared::object) == "bed");
  CHECK(spelled_list(catalog, Declared::character) == "ann bob");
  CHECK(spelled_type(catalog, fact_info(catalog, {0}).type) == "integer 0..9");
  CHECK(fact_info(catalog, {0}).default_value == Value(3));
  CHECK(spelled_type(catalog, fact_info(catalog, {1}).type) == "choice sun rain");
  CHECK(fact_info(catalog, {1}).scope == FactInfo::Scope::world);
  CHECK(fact_info(catalog, {2}).scope == FactInfo::Scope::relationship);
  CHECK(fact_info(catalog, {3}).name.empty());
  CHECK(spelled_list(Game("{}").catalog, Declared::event).empty());
}

TEST_CASE("C lists the same, and refuses what names nothing") {
  const CGame game(one_of_each);
  const auto text = [](mien_text from) { return std::string(from.data, from.size); };
  mien_declared_info declared{.struct_size = sizeof declared};
  mien_param_info param{.struct_size = sizeof param};
  mien_fact_info fact{.struct_size = sizeof fact};
  CHECK(mien_declared_count(game.catalog, MIEN_DECLARED_EVENT) == 2);
  REQUIRE(mien_declared_info_at(game.catalog, MIEN_DECLARED_EVENT, 1, &declared) == MIEN_OK);
  CHECK(text(declared.name) == "hit");
  CHECK(declared.param_count == 2);
  REQUIRE(mien_param_info_at(game.catalog, MIEN_DECLARED_EVENT, 1, 0, &param) == MIEN_OK);
  CHECK(text(param.name) == "force");
  CHECK(param.type.max == 2.5);
  REQUIRE(mien_fact_info_at(game.catalog, 1, &fact) == MIEN_OK);
  CHECK(fact.scope == MIEN_SCOPE_WORLD);
  CHECK(text(mien_choice_name(game.catalog, fact.type.first_choice + 1)) == "rain");
  CHECK(mien_fact_info_at(game.catalog, 3, &fact) == MIEN_NONE);
  CHECK(mien_param_info_at(game.catalog, MIEN_DECLARED_EVENT, 1, 2, &param) == MIEN_NONE);
  CHECK(mien_declared_info_at(game.catalog, 256, 0, &declared) == MIEN_BAD_CALL);
  CHECK(mien_declared_info_at(nullptr, MIEN_DECLARED_FACT, 0, &declared) == MIEN_BAD_CALL);
}

TEST_CASE("C names the values of enums by its own numbers") {
  CHECK(std::string(mien_gender_name(MIEN_GENDER_DEFAULT)) == "default");
  CHECK(std::string(mien_gender_name(MIEN_GENDER_PLURAL)) == "plural");
  CHECK(std::string(mien_offer_name(MIEN_OFFER_GATE_FALSE)) == "gate_false");
  CHECK(std::string(mien_save_state_name(MIEN_SAVE_STORE_FAILED)) == "store_failed");
  CHECK(std::string(mien_event_type_name(MIEN_EVENT_LINE + 1)) == "invalid");
  CHECK(std::string(mien_event_type_name(256)) == "invalid");
}

}  // namespace mien::test
