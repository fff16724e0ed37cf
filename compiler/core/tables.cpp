#include "compiler/core/tables.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

#include "compiler/core/names.hpp"
#include "runtime/catalog/envelope.hpp"

namespace mien::compiler::catalog {
namespace {

using Builder = flatbuffers::FlatBufferBuilder;

static_assert(static_cast<int>(PieceKind::skip) == static_cast<int>(blob::PieceKind::skip));
static_assert(static_cast<int>(BranchTest::word) == static_cast<int>(blob::Test::word));

// One builder call a statement: the order in which arguments are evaluated would decide the bytes.

flatbuffers::Offset<blob::State> write_state(const Tables& tables, const Names& names,
                                             Builder& builder) {
  const auto index = [&](NameKind kind) {
    return builder.CreateVector(numbers_by_name(names.all(kind)));
  };
  const auto axes = write_structs(tables.axes, builder);
  const auto axes_by_name = index(NameKind::axis);
  const auto bands = write_structs(tables.bands, builder);
  const auto effects = write_structs(tables.effects, builder);
  const auto traits = write_structs(tables.traits, builder);
  const auto traits_by_name = index(NameKind::trait);
  const auto targets = write_structs(tables.targets, builder);
  std::vector<std::string_view> target_ids;
  const auto* text = reinterpret_cast<const char*>(tables.text.data());
  for (const blob::Target& target : tables.targets)
    target_ids.emplace_back(text + target.name().first(), target.name().count());
  const auto targets_by_name = builder.CreateVector(numbers_by_name(target_ids));
  const auto characters = write_structs(tables.characters, builder);
  const auto characters_by_name = index(NameKind::character);
  const auto lists = builder.CreateVector(tables.lists);
  const auto former_names = write_structs(tables.former_names, builder);
  const auto varying_axes = write_numbers_unless_empty(tables.varying_axes, builder);
  const auto unsaved_axes = builder.CreateVector(tables.unsaved_axes);
  return blob::CreateState(builder, axes, axes_by_name, bands, effects, traits, traits_by_name,
                           targets, targets_by_name, characters, characters_by_name, lists,
                           former_names, varying_axes, unsaved_axes);
}

flatbuffers::Offset<blob::Prompt> write_prompt(const Tables& tables, Builder& builder) {
  const auto phrasings = write_structs(tables.phrasings, builder);
  const auto band_texts = write_structs(tables.band_texts, builder);
  const auto subjects = write_structs(tables.character_subjects, builder);
  const auto target_names = write_structs(tables.target_names, builder);
  const auto pieces = write_structs(tables.pieces, builder);
  const auto joiner_changes = write_unless_empty(tables.joiner_changes, builder);
  return blob::CreatePrompt(builder, tables.max_bands, tables.max_tokens, tables.rest, phrasings,
                            band_texts, subjects, target_names, pieces, joiner_changes);
}

flatbuffers::Offset<blob::Facts> write_facts(const Tables& tables, const Names& names,
                                             Builder& builder) {
  if (tables.facts.empty() && tables.axis_starts.empty()) return {};
  const auto facts = write_structs(tables.facts, builder);
  const auto facts_by_name = builder.CreateVector(numbers_by_name(names.all(NameKind::fact)));
  const auto characters = write_structs(tables.character_facts, builder);
  const auto starts = write_structs(tables.fact_starts, builder);
  const auto relationships = write_numbers_unless_empty(tables.relationship_facts, builder);
  const auto axis_starts = write_unless_empty(tables.axis_starts, builder);
  return blob::CreateFacts(builder, facts, facts_by_name, characters, starts, relationships,
                           axis_starts);
}

flatbuffers::Offset<blob::Verbs> write_verbs(const Tables& tables, Builder& builder) {
  const auto verbs = write_structs(tables.verbs, builder);
  const auto characters = write_structs(tables.character_verbs, builder);
  const auto lists = builder.CreateVector(tables.verb_lists);
  const auto texts = write_structs(tables.verb_texts, builder);
  const auto personas = write_structs(tables.personas, builder);
  const auto instructions = write_structs(tables.instructions, builder);
  const auto budgets = write_unless_empty(tables.budgets, builder);
  const auto turn_texts = write_structs(tables.turn_texts, builder);
  const auto examples = write_structs(tables.verb_examples, builder);
  return blob::CreateVerbs(builder, verbs, characters, lists, texts, personas, instructions,
                           budgets, turn_texts, examples);
}

flatbuffers::Offset<blob::History> write_history(const Tables& tables, Builder& builder) {
  if (tables.renamings.empty() && tables.rescalings.empty()) return {};
  const auto renamings = write_structs(tables.renamings, builder);
  const auto rescalings = write_structs(tables.rescalings, builder);
  return blob::CreateHistory(builder, renamings, rescalings);
}

}  // namespace

std::vector<std::uint32_t> numbers_by_name(std::span<const std::string_view> names) {
  std::vector<std::uint32_t> numbers(names.size());
  std::iota(numbers.begin(), numbers.end(), 0U);
  std::sort(numbers.begin(), numbers.end(), [&](auto a, auto b) { return names[a] < names[b]; });
  return numbers;
}

blob::Slice Tables::add_text(std::string_view bytes) {
  if (bytes.empty()) return {};
  const std::size_t first = text.size();
  const auto* begin = reinterpret_cast<const std::uint8_t*>(bytes.data());
  text.insert(text.end(), begin, begin + bytes.size());
  return slice_since(text, first);
}

blob::Slice Tables::add_shared_text(std::string_view bytes) {
  const auto [entry, is_new] = shared_texts.try_emplace(bytes);
  if (is_new) entry->second = add_text(bytes);
  return entry->second;
}

blob::Slice Tables::add_list(std::span<const std::uint32_t> numbers) {
  if (numbers.empty()) return {};
  const std::size_t first = lists.size();
  lists.insert(lists.end(), numbers.begin(), numbers.end());
  return slice_since(lists, first);
}

std::uint32_t Tables::add_family(std::uint32_t character) {
  const auto [entry, is_new] =
      families.try_emplace(character, static_cast<std::uint32_t>(lists.size()));
  if (!is_new) return entry->second;
  lists.push_back(character);
  lists.resize(lists.size() + (heirs.size() + 31) / 32);
  for (std::vector<std::uint32_t> open{character}; !open.empty();) {
    const std::uint32_t member = open.back();
    open.pop_back();
    std::uint32_t& word = lists[entry->second + 1 + member / 32];
    if ((word >> member % 32 & 1U) != 0) continue;
    word |= 1U << member % 32;
    open.insert(open.end(), heirs[member].begin(), heirs[member].end());
  }
  return entry->second;
}

blob::Slice Tables::add_pieces(const Message& message) {
  if (message.empty()) return {};
  const std::size_t first = pieces.size();
  for (const Piece& piece : message) {
    std::uint32_t cost = piece.kind == PieceKind::skip ? piece.length : piece.cost;
    if (piece.kind > PieceKind::list) features |= blob::Feature::words;
    if (piece.reads_fact()) {
      const FactReading& read = piece.reading;
      cost = static_cast<std::uint32_t>(readings.size());
      readings.emplace_back(canonical(read.offset), canonical(read.equals), read.fact, piece.length,
                            static_cast<blob::Selector>(read.selector),
                            static_cast<blob::Test>(read.test), read.language);
    }
    pieces.emplace_back(add_text(piece.text), cost, static_cast<blob::PieceKind>(piece.kind),
                        piece.genders, piece.target_genders);
  }
  return slice_since(pieces, first);
}

void Tables::add_messages(const Text& written, const Languages& all,
                          std::vector<blob::Message>& messages) {
  std::vector<blob::Slice> added(written.translations.size());
  for (std::size_t language = 0; language < all.listed.size(); ++language) {
    const Wording found = wording(written, all, language);
    if (found.translation == nullptr) {
      messages.emplace_back();
      continue;
    }
    blob::Slice& slice =
        added[static_cast<std::size_t>(found.translation - written.translations.data())];
    if (slice.count() == 0) {
      slice = add_pieces(found.translation->message);
      for (const WrittenForm& each : found.translation->forms) {
        const blob::Slice form = add_shared_text(each.form);
        name_forms.emplace_back(form, add_text(each.text.value), pieces.back().text().first());
        features |= blob::Feature::words;
      }
    }
    messages.emplace_back(slice, found.origin != Wording::Origin::own);
  }
}

std::vector<std::uint64_t> as_words(const Builder& builder) {
  constexpr std::size_t word = sizeof(std::uint64_t);
  std::vector<std::uint64_t> words((builder.GetSize() + word - 1) / word);
  std::memcpy(words.data(), builder.GetBufferPointer(), builder.GetSize());
  // Writing the vector puts each word back in little-endian order.
  for (std::uint64_t& bytes : words) bytes = flatbuffers::EndianScalar(bytes);
  return words;
}

std::vector<std::byte> serialize(const Tables& tables, const Names& names) {
  Builder builder;
  const auto text = builder.CreateVector(tables.text);
  const auto languages = write_structs(tables.languages, builder);
  const auto state = write_state(tables, names, builder);
  const auto prompt = write_prompt(tables, builder);
  const auto code = write_unless_empty(tables.code, builder);
  const auto choices = write_unless_empty(tables.choices, builder);
  const auto params = write_unless_empty(tables.params, builder);
  const auto verbs = write_verbs(tables, builder);
  const auto facts = write_facts(tables, names, builder);
  const auto behavior = write_numbers_unless_empty(tables.behavior, builder);
  const auto presence = write_numbers_unless_empty(tables.presence, builder);
  const auto history = write_history(tables, builder);
  const auto aliases = write_unless_empty(tables.language_aliases, builder);
  const auto thoughts = write_numbers_unless_empty(tables.thoughts, builder);
  const auto words = write_numbers_unless_empty(tables.words, builder);
  const auto code_texts = write_unless_empty(tables.code_texts, builder);
  std::vector<std::uint32_t> pairs;
  for (std::uint32_t parent = 0; parent < tables.heirs.size(); ++parent) {
    for (const std::uint32_t heir : tables.heirs[parent]) pairs.insert(pairs.end(), {parent, heir});
  }
  const auto heirs = write_numbers_unless_empty(pairs, builder);
  blob::Feature features = tables.features;
  if (!facts.IsNull()) features |= blob::Feature::facts;
  if (!behavior.IsNull()) features |= blob::Feature::behavior;
  if (!presence.IsNull()) features |= blob::Feature::presence;
  if (!history.IsNull()) features |= blob::Feature::history;
  const auto root = blob::CreateCatalog(
      builder, features, text, languages, tables.clock_scale, state, prompt, code, choices, params,
      verbs, facts, behavior, presence, history, aliases, thoughts, words, code_texts, heirs);
  blob::FinishCatalogBuffer(builder, root);

  std::vector<std::byte> file(builder.GetSize() + detail::trailer_size);
  std::memcpy(file.data(), builder.GetBufferPointer(), builder.GetSize());
  detail::seal(file);
  return file;
}

}  // namespace mien::compiler::catalog
