#include "compiler/catalog/tables.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

#include "compiler/catalog/names.hpp"
#include "runtime/catalog/envelope.hpp"

namespace mien::compiler::catalog {
namespace {

using Builder = flatbuffers::FlatBufferBuilder;

static_assert(static_cast<int>(PieceKind::list) == static_cast<int>(blob::PieceKind::list));

std::vector<std::uint32_t> numbers_by_name(std::span<const std::string_view> names) {
  std::vector<std::uint32_t> numbers(names.size());
  std::iota(numbers.begin(), numbers.end(), 0U);
  std::sort(numbers.begin(), numbers.end(), [&](auto a, auto b) { return names[a] < names[b]; });
  return numbers;
}

// One builder call a statement: the order in which arguments are evaluated would decide the bytes.

flatbuffers::Offset<blob::State> write_state(const Tables& tables, const Names& names,
                                             Builder& builder) {
  const auto index = [&](NameKind kind) {
    return builder.CreateVector(numbers_by_name(names.all(kind)));
  };
  const auto axes = builder.CreateVectorOfStructs(tables.axes);
  const auto axes_by_name = index(NameKind::axis);
  const auto bands = builder.CreateVectorOfStructs(tables.bands);
  const auto effects = builder.CreateVectorOfStructs(tables.effects);
  const auto traits = builder.CreateVectorOfStructs(tables.traits);
  const auto traits_by_name = index(NameKind::trait);
  const auto targets = builder.CreateVectorOfStructs(tables.targets);
  const auto targets_by_name = index(NameKind::target);
  const auto characters = builder.CreateVectorOfStructs(tables.characters);
  const auto characters_by_name = index(NameKind::character);
  const auto lists = builder.CreateVector(tables.lists);
  return blob::CreateState(builder, axes, axes_by_name, bands, effects, traits, traits_by_name,
                           targets, targets_by_name, characters, characters_by_name, lists);
}

flatbuffers::Offset<blob::Prompt> write_prompt(const Tables& tables, Builder& builder) {
  const auto phrasings = builder.CreateVectorOfStructs(tables.phrasings);
  const auto band_texts = builder.CreateVectorOfStructs(tables.band_texts);
  const auto subjects = builder.CreateVectorOfStructs(tables.character_subjects);
  const auto target_names = builder.CreateVectorOfStructs(tables.target_names);
  const auto pieces = builder.CreateVectorOfStructs(tables.pieces);
  return blob::CreatePrompt(builder, tables.max_bands, tables.max_tokens, tables.rest, phrasings,
                            band_texts, subjects, target_names, pieces);
}

}  // namespace

blob::Slice Tables::add_text(std::string_view bytes) {
  if (bytes.empty()) return {};
  const std::size_t first = text.size();
  const auto* begin = reinterpret_cast<const std::uint8_t*>(bytes.data());
  text.insert(text.end(), begin, begin + bytes.size());
  return slice_since(text, first);
}

blob::Slice Tables::add_list(std::span<const std::uint32_t> numbers) {
  if (numbers.empty()) return {};
  const std::size_t first = lists.size();
  lists.insert(lists.end(), numbers.begin(), numbers.end());
  return slice_since(lists, first);
}

blob::Slice Tables::add_pieces(const Message& message) {
  if (message.empty()) return {};
  const std::size_t first = pieces.size();
  for (const Piece& piece : message) {
    pieces.emplace_back(add_text(piece.text), piece.cost, static_cast<blob::PieceKind>(piece.kind),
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
    if (slice.count() == 0) slice = add_pieces(found.translation->message);
    messages.emplace_back(slice, found.origin != Wording::Origin::own);
  }
}

std::vector<std::byte> serialize(const Tables& tables, const Names& names) {
  Builder builder;
  const auto text = builder.CreateVector(tables.text);
  const auto languages = builder.CreateVectorOfStructs(tables.languages);
  const auto state = write_state(tables, names, builder);
  const auto prompt = write_prompt(tables, builder);
  const auto root = blob::CreateCatalog(builder, blob::Feature::state, text, languages,
                                        tables.clock_scale, state, prompt);
  blob::FinishCatalogBuffer(builder, root);

  std::vector<std::byte> file(builder.GetSize() + detail::trailer_size);
  std::memcpy(file.data(), builder.GetBufferPointer(), builder.GetSize());
  detail::seal(file);
  return file;
}

}  // namespace mien::compiler::catalog
