#include "mien/catalog.hpp"

#include <algorithm>

#include "runtime/catalog/content.hpp"
#include "runtime/catalog/envelope.hpp"
#include "runtime/catalog/verify.hpp"
#include "runtime/catalog/word_content.hpp"

namespace mien {
namespace detail {
namespace {

const blob::Slice& name_of(const blob::Slice& name) {
  return name;
}

const blob::Slice& name_of(const auto& thing) {
  return thing.name();
}

/// One search for things of any type: their names lie `stride` bytes apart.
std::uint32_t search_names(const Catalog& catalog, const blob::Slice& first, std::size_t stride,
                           std::span<const std::uint32_t> order, std::string_view name) {
  const Texts texts(catalog);
  const auto name_at = [&](std::uint32_t index) {
    const std::byte* place = reinterpret_cast<const std::byte*>(&first) + index * stride;
    return texts[*reinterpret_cast<const blob::Slice*>(place)];
  };
  const auto found = std::ranges::lower_bound(order, name, {}, name_at);
  return found != order.end() && name_at(*found) == name ? *found : nothing;
}

template <class T>
std::uint32_t find_by_name(const Catalog& catalog, std::span<const T> things,
                           std::span<const std::uint32_t> order, std::string_view name) {
  return things.empty() ? nothing
                        : search_names(catalog, name_of(things[0]), sizeof(T), order, name);
}

std::span<const blob::Band> bands_of(const Catalog& catalog, AxisId id) {
  const blob::State& state = *content(catalog).state();
  if (id.index >= state.axes()->size()) return {};
  return part(all(state.bands()), all(state.axes())[id.index].bands());
}

char fold_tag_letter(char letter) {
  if (letter == '_') return '-';
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool same_tag(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, fold_tag_letter, fold_tag_letter);
}

/// Takes off the text from the last `separator` on, and returns it.
std::string_view take_suffix(std::string_view& tag, char separator) {
  for (std::size_t at = tag.size(); at-- > 0;) {
    if (fold_tag_letter(tag[at]) != separator) continue;
    const std::string_view suffix(tag.data() + at, tag.size() - at);
    tag.remove_suffix(suffix.size());
    return suffix;
  }
  return {};
}

}  // namespace

std::uint32_t find_trait(const Catalog& catalog, std::string_view name) {
  const blob::State& state = *content(catalog).state();
  return find_by_name(catalog, all(state.traits()), all(state.traits_by_name()), name);
}

std::uint32_t find_catalog_character(const Catalog& catalog, std::string_view name) {
  const blob::State& state = *content(catalog).state();
  return find_by_name(catalog, all(state.characters()), all(state.characters_by_name()), name);
}

std::uint32_t find_fact_index(const Catalog& catalog, std::string_view name) {
  const blob::Facts* table = content(catalog).facts();
  if (table == nullptr) return nothing;
  return find_by_name(catalog, all(table->facts()), all(table->facts_by_name()), name);
}

std::uint32_t find_remark(const Catalog& catalog, std::string_view name) {
  const blob::Words* table = words_in(catalog);
  if (table == nullptr) return nothing;
  return find_by_name(catalog, all(table->remarks()), all(table->remarks_by_name()), name);
}

std::uint32_t find_line(const Catalog& catalog, std::string_view name) {
  const blob::Words* table = words_in(catalog);
  if (table == nullptr) return nothing;
  return find_by_name(catalog, all(table->lines()), all(table->lines_by_name()), name);
}

std::uint32_t find_axis_by_former_name(const Catalog& catalog, std::string_view name) {
  const Texts texts(catalog);
  const auto formers = all(content(catalog).state()->former_names());
  const auto name_in = [&](const blob::FormerName& former) { return texts[former.name()]; };
  const auto found = std::ranges::lower_bound(formers, name, {}, name_in);
  return found != formers.end() && name_in(*found) == name ? found->axis() : nothing;
}

LanguageChoice choose_language(const Catalog& catalog, std::string_view tag) {
  const Texts texts(catalog);
  const auto languages = all(content(catalog).languages());
  const auto aliases = all_if_any(content(catalog).language_aliases());
  const std::string_view modifier = take_suffix(tag, '@');
  take_suffix(tag, '.');  // a codeset
  for (bool is_parent = false;;) {
    for (const blob::LanguageAlias& alias : aliases) {
      if (same_tag(texts[alias.tag()], tag) &&
          (alias.modifier().count() == 0 || same_tag(texts[alias.modifier()], modifier))) {
        return {alias.language(), is_parent || alias.fell_back()};
      }
    }
    for (std::size_t index = 0; index < languages.size(); ++index) {
      if (same_tag(texts[languages[index]], tag))
        return {static_cast<std::uint8_t>(index), is_parent};
    }
    const std::string_view subtag = take_suffix(tag, '-');
    if (subtag.empty()) return {.fell_back = true};
    // What follows `-u` is about calendars and numbers, and names no other language.
    is_parent = !same_tag(subtag, "-u");
  }
}

}  // namespace detail

using detail::all;
using detail::content;
using detail::Texts;

Result<Catalog> Catalog::open(std::span<const std::byte> bytes, const Layers& layers) {
  const auto buffer = detail::unseal(bytes);
  if (!buffer) return buffer.status();
  if (reinterpret_cast<std::uintptr_t>(bytes.data()) % 8 != 0) return Status::misaligned;
  if (const Status status = detail::verify_content(*buffer, layers); status != Status::ok)
    return status;
  Catalog catalog;
  catalog.bytes_ = bytes;
  catalog.layers_ = &layers;
  return catalog;
}

Result<AxisId> Catalog::find_axis(std::string_view name) const {
  const blob::State& state = *content(*this).state();
  const auto index =
      detail::find_by_name(*this, all(state.axes()), all(state.axes_by_name()), name);
  if (index == detail::nothing) return Status::unknown_axis;
  return AxisId{index};
}

Result<BandId> Catalog::find_band(AxisId axis, std::string_view name) const {
  if (axis.index >= axis_count()) return Status::unknown_axis;
  const Texts texts(*this);
  const auto bands = detail::bands_of(*this, axis);
  for (std::uint32_t position = 0; position < bands.size(); ++position) {
    if (texts[bands[position].name()] == name) return BandId{axis, position};
  }
  return Status::unknown_band;
}

std::uint32_t Catalog::axis_count() const {
  return content(*this).state()->axes()->size();
}

AxisInfo Catalog::axis(AxisId id) const {
  if (id.index >= axis_count()) return {};
  const blob::Axis& axis = all(content(*this).state()->axes())[id.index];
  return {.name = Texts(*this)[axis.name()],
          .kind = static_cast<AxisKind>(axis.kind()),
          .min = axis.min(),
          .max = axis.max(),
          .band_count = axis.bands().count()};
}

BandInfo Catalog::band(BandId id) const {
  const auto bands = detail::bands_of(*this, id.axis);
  if (id.position >= bands.size()) return {};
  const blob::Band& band = bands[id.position];
  return {.name = Texts(*this)[band.name()], .min = band.min(), .max = band.max()};
}

double Catalog::clock_scale() const {
  return content(*this).clock_scale();
}

std::uint32_t Catalog::language_count() const {
  return content(*this).languages()->size();
}

std::string_view Catalog::language(std::uint32_t index) const {
  if (index >= language_count()) return {};
  return Texts(*this)[all(content(*this).languages())[index]];
}

}  // namespace mien
