#include <mien_generated.h>

#include <string_view>
#include <unordered_set>

#include "compiler/l10n/items.hpp"
#include "runtime/catalog/thought_content.hpp"
#include "runtime/catalog/word_content.hpp"

// A blob has its fallbacks resolved, but a text that is inherited or fallen back to shares the
// pieces of the one that was written. So its first piece tells which text it is.

namespace mien::compiler::l10n {
namespace {

using BlobMessages = flatbuffers::Vector<const blob::Message*>;

bool descends_from(std::string_view tag, std::string_view ancestor) {
  while (!tag.empty() && tag != ancestor) tag = catalog::parent_tag(tag);
  return !tag.empty();
}

class TextCounter {
 public:
  TextCounter(const Catalog& compiled, std::uint32_t language)
      : compiled_(compiled), language_(language) {}

  void count(const BlobMessages& messages, std::uint32_t owner, Coverage& coverage) {
    const std::uint32_t first = owner * compiled_.language_count();
    for (std::uint32_t at = first; at < first + compiled_.language_count(); ++at) {
      const blob::Slice& pieces = messages.Get(at)->pieces();
      if (pieces.count() == 0) continue;
      if (!counted_.insert(pieces.first()).second) return;
      ++coverage.total;
      if (is_translated(*messages.Get(first + language_), *messages.Get(first))) {
        ++coverage.translated;
      }
      return;
    }
  }

 private:
  [[nodiscard]] bool is_translated(const blob::Message& own, const blob::Message& source) const {
    if (own.pieces().count() == 0) return false;
    if (!own.fell_back() || source.pieces().count() == 0) return true;
    if (own.pieces().first() != source.pieces().first()) return true;
    // The source language's text may be a parent's all the same.
    const std::string_view source_tag = compiled_.language(0);
    return descends_from(compiled_.language(language_),
                         source.fell_back() ? catalog::parent_tag(source_tag) : source_tag);
  }

  const Catalog& compiled_;
  std::uint32_t language_;
  std::unordered_set<std::uint32_t> counted_;
};

/// `{subject} {list}.`, which a language with no sentence gets. One that a designer has written
/// in just those words looks the same.
bool is_bare_sentence(const blob::Message& sentence, const blob::Prompt& prompt) {
  if (sentence.pieces().count() != 4) return false;
  const auto piece = [&](std::uint32_t at) {
    return prompt.pieces()->Get(sentence.pieces().first() + at);
  };
  return piece(0)->kind() == blob::PieceKind::subject && piece(1)->text().count() == 1 &&
         piece(2)->kind() == blob::PieceKind::list;
}

}  // namespace

Coverage blob_coverage(const Catalog& compiled, std::uint32_t language) {
  const blob::Catalog& root = *blob::GetCatalog(compiled.bytes().data());
  const blob::Prompt& prompt = *root.prompt();
  Coverage coverage{.has_phrasing =
                        !is_bare_sentence(prompt.phrasings()->Get(language)->sentence(), prompt)};
  TextCounter counter(compiled, language);
  const auto count_all = [&](const BlobMessages& messages) {
    for (std::uint32_t owner = 0; owner < messages.size() / compiled.language_count(); ++owner) {
      counter.count(messages, owner, coverage);
    }
  };
  count_all(*prompt.band_texts());
  count_all(*prompt.character_subjects());
  count_all(*prompt.target_names());
  if (const blob::Thoughts* thoughts = detail::thoughts_in(root)) count_all(*thoughts->texts());
  if (const blob::Words* words = detail::words_in(root)) count_all(*words->texts());
  if (const blob::Verbs* verbs = root.verbs()) {
    count_all(*verbs->personas());
    if (verbs->examples() != nullptr) count_all(*verbs->examples());
    for (std::uint32_t verb = 0; verb < verbs->verbs()->size(); ++verb) {
      if (!verbs->verbs()->Get(verb)->is_feel())
        counter.count(*verbs->verb_texts(), verb, coverage);
    }
  }
  return coverage;
}

}  // namespace mien::compiler::l10n
