#include "runtime/catalog/verify.hpp"
#include "runtime/catalog/frames.hpp"
#include "runtime/conditions/verify.hpp"
#include "runtime/prompt/verify.hpp"
#include "runtime/words/lines.hpp"

namespace mien::detail {
namespace {

bool valid_numberings(const blob::Catalog& catalog, const blob::Words& table) {
  const auto relation_ok = [&](const blob::PluralRelation& relation) {
    return within(relation.ranges(), table.plural_ranges()->size());
  };
  const auto numbering_ok = [&](const blob::Numbering& numbering) {
    for (const blob::Slice& text :
         {numbering.digits(), numbering.group_mark(), numbering.decimal_mark(),
          numbering.before_negative(), numbering.after_negative()}) {
      if (!within(text, catalog.text()->size())) return false;
    }
    return numbering.other_groups() > 0 &&
           within(numbering.cardinal(), table.plural_relations()->size()) &&
           within(numbering.ordinal(), table.plural_relations()->size());
  };
  return table.numberings()->size() == catalog.languages()->size() &&
         each(table.numberings(), numbering_ok) && each(table.plural_relations(), relation_ok);
}

/// A jump only leads forward, and at most to the end of all pieces.
bool valid_readings(const blob::Catalog& catalog, const blob::Words& table) {
  const auto reading_ok = [&](const blob::Reading& reading) {
    return reading.fact() < count_facts(catalog) && std::abs(reading.offset()) <= 0x1p53 &&
           is_finite(reading.offset()) && is_finite(reading.equals()) &&
           reading.selector() <= blob::Selector::MAX && reading.test() <= blob::Test::MAX &&
           reading.language() < catalog.languages()->size();
  };
  std::uint32_t left = catalog.prompt()->pieces()->size();
  const auto piece_ok = [&](const blob::Piece& piece) {
    --left;
    if (piece.kind() == blob::PieceKind::skip) return piece.cost() <= left;
    if (piece.kind() < blob::PieceKind::fact) return true;
    return piece.cost() < table.readings()->size() &&
           all(table.readings())[piece.cost()].length() <= left;
  };
  return each(table.readings(), reading_ok) && each(catalog.prompt()->pieces(), piece_ok);
}

bool valid_lines(const blob::Catalog& catalog, const blob::Words& table) {
  const std::uint32_t count = table.lines()->size();
  const auto line_ok = [&](const blob::Line& line) {
    return within(line.name(), catalog.text()->size()) && is_finite(line.priority()) &&
           line.cooldown() >= 0 && line.cooldown() <= max_authored_time &&
           (line.cooldown() == 0 || line.timer() < table.timers()) &&
           valid_condition(catalog, line.when());
  };
  const auto remark_ok = [&](const blob::Remark& remark) {
    return within(remark.name(), catalog.text()->size()) && within(remark.lines(), count);
  };
  return table.timers() <= count && each(table.lines(), line_ok) &&
         each(table.remarks(), remark_ok) && valid_messages(catalog, table.texts(), count) &&
         all_below(all(table.lines_by_name()), count) &&
         all_below(all(table.remarks_by_name()), table.remarks()->size());
}

}  // namespace

bool valid_words(const blob::Catalog& catalog) {
  const auto* words = catalog.words();
  if (reinterpret_cast<std::uintptr_t>(words->Data()) % alignof(std::uint64_t) != 0) return false;
  flatbuffers::Verifier verifier(words->Data(), words->size() * sizeof(std::uint64_t));
  if (!blob::VerifyWordsBuffer(verifier)) return false;

  const blob::Words& table = *words_in(catalog);
  const auto form_ok = [&](const blob::NameForm& form) {
    return within(form.form(), catalog.text()->size()) &&
           within(form.text(), catalog.text()->size());
  };
  return valid_numberings(catalog, table) && valid_readings(catalog, table) &&
         each(table.name_forms(), form_ok) && valid_lines(catalog, table);
}

}  // namespace mien::detail
