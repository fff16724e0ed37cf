#include "runtime/words/texts.hpp"

#include <algorithm>

#include "runtime/conditions/variable.hpp"
#include "runtime/facts/cell.hpp"
#include "runtime/facts/pair_facts.hpp"
#include "runtime/json/reader.hpp"
#include "runtime/prompt/tokens.hpp"
#include "runtime/prompt/wording.hpp"
#include "runtime/save_format/kept.hpp"
#include "runtime/words/departed.hpp"
#include "runtime/words/numbers.hpp"

namespace mien::detail {
namespace {

Words priced(std::string_view text) {
  return {text, static_cast<std::uint32_t>(estimate_cost(text))};
}

/// The subject and the forms that the game gave to whoever has or had this id.
Naming given_naming(const World& world, Link id) {
  const Core& state = core(world);
  if (id && state.names.has_departed(id)) return naming_of_departed(world, id);
  const Link bearer = id ? state.names.bearer(id) : Link();
  if (!bearer || !state.characters[bearer].subject) return {};
  return {.subject = state.names.text(world.catalog(), state.characters[bearer].subject),
          .forms = kept_spawning(state, bearer.index())[forms_key].text()};
}

void name_departed(const World& world, Link id, Identity& was, Words& subject) {
  const Naming naming = naming_of_departed(world, id);
  was.own_gender = naming.gender.has_value();
  was.gender = naming.gender.value_or(Gender::other);
  if (naming.subject.empty()) {
    was.model = naming.model;
    return;
  }
  subject = priced(naming.subject);
  if (naming.gender || !naming.model) return;
  was.gender = static_cast<Gender>(
      all(content(world.catalog()).state()->characters())[naming.model.index()].gender());
}

/// `id` is that of whom the name stands for, if the world has it.
Words in_form(const World& world, const Words& name, Link id, std::string_view form,
              PieceRoom& room) {
  const Core& state = core(world);
  const Naming given = given_naming(world, id);
  const Texts texts = texts_of(world);
  Words declined;
  if (!given.subject.empty() && name.text.data() == given.subject.data()) {
    declined = priced(Json(given.forms)[form].string(room).value_or(""));
    if (declined.text.size() > state.options.name_length) declined = {};
  } else if (const auto place = slice_of(world.catalog(), name.text)) {
    for (const blob::NameForm& each : forms_of_name(*words_in(world.catalog()), place->first())) {
      if (texts[each.form()] == form) declined = priced(texts[each.text()]);
    }
  }
  declined.fell_back = name.fell_back;
  return declined.text.empty() ? name : declined;
}

std::string_view id_of_target(const Wording& wording) {
  return wording.toward().empty() ? "player" : wording.toward();
}

Words target_in_form(const Wording& wording, std::string_view form, PieceRoom& room) {
  const World& world = wording.world();
  if (form.empty()) return wording.target();
  const Link name = core(world).names.find(world.catalog(), id_of_target(wording));
  return in_form(world, wording.target(), name, form, room);
}

Link speaker_of(const Wording& wording) {
  return core(wording.world()).names.bearer(wording.speaker().id);
}

Value value_read(const Wording& wording, std::uint32_t fact) {
  const World& world = wording.world();
  const std::uint32_t speaker = speaker_of(wording).index();
  if (is_relationship_fact(world.catalog(), fact))
    return pair_cell(world, speaker, fact, id_of_target(wording)).value();
  return FactCell(world, facts_in(world.catalog())[fact].of_world() ? the_world : speaker, fact)
      .value();
}

/// The reader's, unless the text has fallen back to another language.
const blob::Numbering& numbering_for(const Wording& wording, const blob::Reading& reading) {
  const auto numberings = all(words_in(wording.world().catalog())->numberings());
  const blob::Numbering& written = numberings[reading.language()];
  const blob::Numbering& read = numberings[wording.language()];
  return read.family() == written.family() ? read : written;
}

Words fact_in_words(const Wording& wording, const blob::Reading& reading, std::string_view form,
                    PieceRoom& room) {
  const World& world = wording.world();
  const Value value = value_read(wording, reading.fact());
  if (value.kind == Value::Kind::number) {
    Writer out(room);
    write_number(value.number - reading.offset(), numbering_for(wording, reading), texts_of(world),
                 out);
    return priced(out.result().text);
  }
  if (value.text.empty() ||
      facts_in(world.catalog())[reading.fact()].typed().type() != blob::Type::target) {
    return priced(value.text);
  }
  const Link held = core(world).names.find(world.catalog(), value.text);
  return target_in_form(Wording(world, wording.speaker(), held, value.text, wording.language()),
                        form, room);
}

bool is_taken(const Wording& wording, const blob::Reading& reading, std::string_view keyword) {
  if (reading.test() == blob::Test::other) return true;
  const Value value = value_read(wording, reading.fact());
  if (value.kind == Value::Kind::boolean) return keyword == (value.boolean ? "true" : "false");
  if (value.kind != Value::Kind::number)
    return keyword == (value.text.empty() ? "none" : value.text);
  if (reading.test() == blob::Test::number) return value.number == reading.equals();
  const blob::Numbering& numbering = numbering_for(wording, reading);
  return reading.test() ==
         category_of(value.number - reading.offset(), *words_in(wording.world().catalog()),
                     reading.selector() == blob::Selector::plural ? numbering.cardinal()
                                                                  : numbering.ordinal());
}

std::uint32_t read_piece(const Wording& wording, const blob::Piece& piece, Words& read,
                         PieceRoom& room) {
  const World& world = wording.world();
  const std::string_view text = texts_of(world)[piece.text()];
  if (piece.kind() == blob::PieceKind::skip) return piece.cost();
  if (piece.kind() == blob::PieceKind::subject_form) {
    read = in_form(world, wording.subject(), wording.speaker().id, text, room);
  } else if (piece.kind() == blob::PieceKind::target_form) {
    read = target_in_form(wording, text, room);
  } else {
    const blob::Reading& reading = all(words_in(world.catalog())->readings())[piece.cost()];
    if (piece.kind() == blob::PieceKind::branch)
      return is_taken(wording, reading, text) ? 0 : reading.length();
    read = fact_in_words(wording, reading, text, room);
  }
  return 0;
}

/// As a save has them, under `spawnedAs`.
Writer& write_forms(const SpawnOptions& options, Writer& out) {
  out.raw("{").key(forms_key).raw("{");
  for (const NameForm& each : options.forms) out.key(each.form).string(each.text);
  return out.raw("}}");
}

Status check_forms(const World& world, const SpawnOptions& options) {
  if (options.subject.empty()) return Status::bad_value;
  for (const NameForm& each : options.forms) {
    for (const std::string_view text : {each.form, each.text}) {
      const Status status =
          text.empty() ? Status::bad_text : check_text(text, core(world).options.name_length);
      if (status != Status::ok) return status;
    }
  }
  Writer measured;
  return TextArena::footprint(write_forms(options, measured).size()) <= core(world).kept.room()
             ? Status::ok
             : Status::kept_full;
}

void keep_forms(World& world, std::uint32_t character, const SpawnOptions& options) {
  Writer measured;
  const auto size = static_cast<std::uint32_t>(write_forms(options, measured).size());
  Writer out(core(world).kept.make(core(world).spawning_place(character), size));
  write_forms(options, out);
}

std::uint64_t longest_spoken_name(const Catalog& catalog, const WorldOptions& options) {
  const blob::Prompt& prompt = *content(catalog).prompt();
  std::uint64_t longest = longest_name(catalog, options);
  const auto count = [&](const blob::Message& name) {
    if (name.pieces().count() == 0) return;
    longest = std::max<std::uint64_t>(longest,
                                      all(prompt.pieces())[name.pieces().first()].text().count());
  };
  std::ranges::for_each(all(prompt.character_subjects()), count);
  std::ranges::for_each(all(prompt.target_names()), count);
  for (const blob::Phrasing& phrasing : all(prompt.phrasings())) count(phrasing.subject());
  for (const blob::NameForm& form : all(words_in(catalog)->name_forms()))
    longest = std::max<std::uint64_t>(longest, form.text().count());
  return longest;
}

std::uint64_t longest_fact(const Catalog& catalog, std::uint32_t number, std::uint64_t name) {
  const blob::Fact& fact = facts_in(catalog)[number];
  std::uint64_t longest = 0;
  if (holds_names(fact)) {
    longest = std::max<std::uint64_t>(name, fact.start().text().count());
    for (const blob::FactStart& start : all(content(catalog).facts()->starts())) {
      if (start.fact() == number)
        longest = std::max<std::uint64_t>(longest, start.value().text().count());
    }
  } else if (fact.typed().type() == blob::Type::choice) {
    for (const blob::Slice& choice : choices_of(catalog, fact.typed()))
      longest = std::max<std::uint64_t>(longest, choice.count());
  } else {
    for (const blob::Numbering& numbering : all(words_in(catalog)->numberings()))
      longest = std::max(longest, longest_number(numbering));
  }
  return longest;
}

}  // namespace

// All branches are counted, though only one of each argument is written.
std::uint64_t longest_rendered_line(const Catalog& catalog, const WorldOptions& options) {
  const blob::Words& table = *words_in(catalog);
  const std::uint64_t name = longest_spoken_name(catalog, options);
  std::uint64_t longest = 0;
  for (const blob::Message& message : all(table.texts())) {
    const auto pieces = part(all(content(catalog).prompt()->pieces()), message.pieces());
    if (pieces.size() == 1 && pieces[0].kind() == blob::PieceKind::literal) continue;
    std::uint64_t size = 0;
    for (const blob::Piece& piece : pieces) {
      if (piece.kind() == blob::PieceKind::literal) {
        size += piece.text().count();
      } else if (piece.kind() == blob::PieceKind::fact) {
        size += longest_fact(catalog, all(table.readings())[piece.cost()].fact(), name);
      } else if (piece.kind() < blob::PieceKind::fact) {
        size += name;
      }
    }
    longest = std::max(longest, size);
  }
  return longest;
}

constinit const Speech words_speech{read_piece, check_forms, keep_forms, name_departed};

}  // namespace mien::detail
