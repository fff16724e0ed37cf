#include <algorithm>
#include <array>
#include <utility>

#include "cli/checked_catalog.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "mien/verbs.hpp"
#include "playtest/calls/reading.hpp"

namespace mien::cli {
namespace {

int refuse_character(const std::string& name, std::span<const std::string_view> known) {
  std::string advice = playtest::did_you_mean(name, known);
  if (advice.empty()) advice = known.empty() ? "it has none" : compiler::advise_one_of(known);
  return refuse("the catalog has no character " + compiler::cite(name) + "; " + advice);
}

}  // namespace

int run_grammar(const GrammarOptions& options) {
  CheckedCatalog checked =
      check_and_print({}, stderr, [&] { return check_catalog(options.catalog); });
  if (!checked.compilation.ok()) return exit_bad_content;
  const auto catalog = playtest::CompiledCatalog::open(std::move(checked.compilation.blob));
  if (!catalog) return refuse(message(catalog.status()));

  WorldOptions room{.characters = 1};
  playtest::make_room(room.name_length, options.character);
  playtest::Stage stage(*catalog, room, [](const playtest::Record& /*record*/) {});
  const std::vector<std::string_view> known = (*catalog)->character_names();
  if (std::count(known.begin(), known.end(), options.character) == 0) {
    return refuse_character(options.character, known);
  }
  const Result<Character> who = spawn(stage.world(), options.character, options.character);
  if (!who) return refuse(message(who.status()));

  constexpr std::array<std::string_view, 1> targets{"player"};
  const Turn turn{.targets = targets};
  const auto write = options.format == "gbnf" ? write_grammar : write_schema;
  std::vector<char> buffer(write(stage.world(), *who, {}, turn).size);
  const Written written = write(stage.world(), *who, buffer, turn);
  if (written.status != Status::ok) return refuse(message(written.status));
  print(stdout, written.text);
  if (!written.text.ends_with('\n')) print(stdout, "\n");
  return exit_ok;
}

}  // namespace mien::cli
