#include <fmt/format.h>
#include <unicode/uloc.h>

#include "compiler/prompt/phrasing.hpp"
#include "runtime/prompt/tokens.hpp"
#include "tests/compiler/catalog/compiled.hpp"
#include "tests/support/catch.hpp"

namespace mien::test {
namespace {

Compiled with_band_text(std::string_view settings, std::string_view text) {
  return Compiled(fmt::format(
      "{}\naxes: {{a: {{kind: need, range: [0, 1], bands: [{{id: x, range: [0, 1], text: {}}}]}}}}",
      settings, text));
}

Words spell_all(const Compiled& compiled,
                const flatbuffers::Vector<const blob::Message*>* messages) {
  Words spelled;
  for (const blob::Message* message : *messages) spelled.push_back(compiled.spell(*message));
  return spelled;
}

/// The last language's sentence, subject, join, last and pair.
Words last_phrasing(const Compiled& compiled) {
  const auto& all = *compiled.prompt().phrasings();
  const blob::Phrasing& phrasing = *all.Get(all.size() - 1);
  return {compiled.spell(phrasing.sentence()), compiled.spell(phrasing.subject()),
          compiled.spell(phrasing.join()), compiled.spell(phrasing.last()),
          compiled.spell(phrasing.pair())};
}

}  // namespace

TEST_CASE("a missing text falls back through parent tags to the source language") {
  const std::string_view languages = "languages: [en, pt-BR, pt-PT, de, ja]";
  const Compiled compiled = with_band_text(languages, "{EN: a, pt: b, pt_pt: c, ja: ' '}");
  CHECK(compiled.codes() == Words{"missing-language"});
  CHECK(spell_all(compiled, compiled.prompt().band_texts()) == Words{"a", "b^", "c", "a^", "a^"});

  const Compiled sourceless = with_band_text(languages, "{de: d}");
  CHECK(spell_all(sourceless, sourceless.prompt().band_texts()) == Words{"", "", "", "d", ""});
}

TEST_CASE("keep-going lets a faulty text fall back") {
  const Compiled compiled = with_band_text("languages: [en, de]", "{en: a, de: '{b'}");
  CHECK(compiled.codes() == Words{"bad-text"});
  CHECK(spell_all(compiled, compiled.prompt().band_texts()) == Words{"a", "a^"});
}

TEST_CASE("a bare name is plain text for every language, and a bare band text is not") {
  const Compiled compiled = with_band_text(
      "languages: [en, de]\ncharacters: {odd: {subject: \"{list} O''Hara\"}}\n"
      "targets: {well: {name: {en: the well}}, player: {name: Kim}}",
      "yawns");
  CHECK(compiled.codes() == Words{"missing-language", "missing-language"});
  CHECK(spell_all(compiled, compiled.prompt().character_subjects()) ==
        Words{"{list} O''Hara", "{list} O''Hara"});
  CHECK(spell_all(compiled, compiled.prompt().target_names()) ==
        Words{"Kim", "Kim", "the well", "the well^"});
  CHECK(spell_all(compiled, compiled.prompt().band_texts()) == Words{"yawns", "yawns^"});
}

TEST_CASE("texts follow MessageFormat's quoting") {
  const auto [written, meant] = GENERATE(table<std::string, std::string>({
      {"can't sleep", "can't sleep"},
      {"it''s '{'odd'}' }", "it's {odd} }"},
      {"parle d''{target}", "parle d'<target>"},
      {"''{target}'' '{'target'}' '{say: 1}'", "'<target>' {target} {say: 1}"},
      {"{gender, select, other {a '}' po''}}", "a } po'"},
      {"{ subject } eyes {target}'s 🍎 #1", "<subject> eyes <target>'s 🍎 #1"},
  }));
  const Compiled compiled = with_band_text("", '"' + written + '"');
  CHECK(compiled.codes().empty());
  CHECK(compiled.spell(*compiled.prompt().band_texts()->Get(0)) == meant);
}

TEST_CASE("nested selects choose by both genders, wherever `other` stands") {
  const Compiled compiled = with_band_text("",
                                           "\"<{gender, select, other {o} feminine "
                                           "{f{target_gender, select, plural {p} other {{target}}}"
                                           "{gender, select, masculine {never} other {!}}}}>\"");
  const blob::Message& message = *compiled.prompt().band_texts()->Get(0);
  CHECK(compiled.spell(message, Gender::feminine, Gender::plural) == "<fp!>");
  CHECK(compiled.spell(message, Gender::feminine, Gender::neuter) == "<f<target>!>");
  for (const Gender gender : {Gender::other, Gender::masculine, Gender::neuter, Gender::plural}) {
    CHECK(compiled.spell(message, gender, Gender::plural) == "<o>");
  }
}

TEST_CASE("every piece is priced as the runtime prices names") {
  const Compiled compiled(full_catalog);
  for (const blob::Piece* piece : *compiled.prompt().pieces()) {
    CHECK(piece->cost() == detail::estimate_cost(compiled.text(piece->text())));
  }
}

TEST_CASE("a text is over budget only if its cheapest form does not fit with the frame") {
  const std::string phrase = "keeps yawning";
  const std::uint64_t cost = detail::estimate_cost("Right now:  .") + detail::estimate_cost(phrase);
  const std::uint64_t tokens = (cost + detail::cost_per_token - 1) / detail::cost_per_token;
  const auto codes = [](std::uint64_t budget, const std::string& text) {
    return with_band_text(fmt::format("prompt: {{max_tokens: {}}}", budget), text).codes();
  };
  CHECK(codes(tokens, phrase).empty());
  CHECK(codes(tokens - 1, phrase) == Words{"text-over-budget"});
  CHECK(codes(tokens - 1, "'{gender, select, neuter {naps} other {keeps yawning}}'").empty());
}

TEST_CASE("ten languages are built in whole, and only Japanese and Chinese drop the subject") {
  CHECK(compiler::catalog::built_in_phrasings().size() == 10 + 4);  // tags of traditional Chinese
  for (const std::string tag : {"en", "ja", "zh", "ko", "de", "fr", "es", "it", "pt", "ru"}) {
    INFO(tag);
    const Compiled compiled("languages: [" + tag + "]");
    CHECK(compiled.codes().empty());
    const Words parts = last_phrasing(compiled);
    for (const std::string& part : parts) CHECK((!part.empty() && !part.ends_with('^')));
    CHECK((parts[0].find("<subject>") == std::string::npos) == (tag == "ja" || tag == "zh"));
  }
}

TEST_CASE("a phrasing is filled in from its parents, the built-in one and ICU") {
  const std::string english = "Right now: <subject> <list>.";
  const auto [yaml, parts] = GENERATE_COPY(table<std::string, Words>({
      {"", {english, "this character", ", ", ", and ", ", and "}},
      {"languages: [en-GB]", {english, "this character", ", ", ", and ", ", and "}},
      {"phrasing: {en: {last: ' & '}}", {english, "this character", ", ", " & ", " & "}},
      {"phrasing: {en: {join: ' ', last: '', pair: +}}", {english, "this character", " ", "", "+"}},
      {"languages: [de, sv-FI]\nphrasing: {sv: {sentence: 'Nu {list}'}}",
       {"Nu <list>^", "diese Figur^", ", ", " och ", " och "}},
      {"languages: [he]", {"<subject> <list>.", "this character^", ", ", " ו", " ו"}},
  }));
  INFO(yaml);
  CHECK(last_phrasing(Compiled(yaml)) == parts);
}

TEST_CASE("a language that ICU lacks never gets the joiners of the machine's") {
  const std::string before = uloc_getDefault();
  UErrorCode status = U_ZERO_ERROR;
  uloc_setDefault("de", &status);
  const Words parts = last_phrasing(Compiled("languages: [qya]"));
  uloc_setDefault(before.c_str(), &status);
  CHECK(parts == Words{"<subject> <list>.", "this character^", ", ", ", ", ", "});
}

}  // namespace mien::test
