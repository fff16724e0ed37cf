#include "runtime/catalog/structure.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <type_traits>

#include "mien_generated.h"

namespace mien::detail {
namespace {

struct FieldLayout {
  enum class Kind : std::uint8_t { scalar, vector, table };
  Kind kind;
  /// Of a scalar, or of a vector's elements.
  std::uint8_t size;
};

template <class T>
constexpr FieldLayout layout_of{FieldLayout::Kind::scalar, sizeof(T)};
template <class Table>
constexpr FieldLayout layout_of<flatbuffers::Offset<Table>>{FieldLayout::Kind::table, 0};
template <class T>
constexpr FieldLayout layout_of<flatbuffers::Offset<flatbuffers::Vector<T>>>{
    FieldLayout::Kind::vector, sizeof(std::remove_pointer_t<T>)};

/// The function that builds a table takes each of its fields in order, so none can be forgotten.
template <class Table, class Builder, class... Field>
constexpr auto fields_made_by(Table (* /*create*/)(Builder&, Field...)) {
  return std::array{layout_of<Field>...};
}

class StructureCheck {
 public:
  explicit StructureCheck(std::span<const std::byte> buffer) : buffer_(buffer) {}

  /// Where the offset at `place` leads, or 0.
  [[nodiscard]] std::uint64_t follow(std::uint64_t place) const {
    if (!holds(place, 4) || read<std::int32_t>(place) <= 0) return 0;
    const std::uint64_t target = place + read<std::uint32_t>(place);
    return holds(target, 4) ? target : 0;
  }

  /// The vectors and tables before the field `first_optional` must be there. A table within this
  /// one is only found, and needs a call of its own.
  [[nodiscard]] bool is_table(std::uint64_t table, std::span<const FieldLayout> fields,
                              std::uint32_t first_optional) const {
    const std::uint64_t vtable = table - static_cast<std::uint64_t>(read<std::int32_t>(table));
    if (!holds(vtable, 2)) return false;
    const std::uint32_t vtable_size = read<std::uint16_t>(vtable);
    if (vtable_size % 2 != 0 || vtable + vtable_size > buffer_.size()) return false;
    std::uint32_t slot = 4;
    for (const FieldLayout field : fields) {
      const std::uint32_t offset = slot < vtable_size ? read<std::uint16_t>(vtable + slot) : 0;
      const bool may_lack = field.kind == FieldLayout::Kind::scalar || slot >= first_optional;
      if (offset == 0 ? !may_lack : !is_field(table + offset, field)) return false;
      slot += 2;
    }
    return true;
  }

  [[nodiscard]] bool is_table_if_any(const void* table, std::span<const FieldLayout> fields,
                                     std::uint32_t first_optional) const {
    if (table == nullptr) return true;
    const auto place = static_cast<const std::byte*>(table) - buffer_.data();
    return is_table(static_cast<std::uint64_t>(place), fields, first_optional);
  }

 private:
  /// `size` is a power of two, and the alignment too.
  [[nodiscard]] bool holds(std::uint64_t place, std::uint32_t size) const {
    return (place & (size - 1)) == 0 && place < buffer_.size() && size <= buffer_.size() - place;
  }

  template <class T>
  [[nodiscard]] T read(std::uint64_t place) const {
    return flatbuffers::ReadScalar<T>(buffer_.data() + place);
  }

  [[nodiscard]] bool is_field(std::uint64_t place, FieldLayout field) const {
    if (field.kind == FieldLayout::Kind::scalar) return holds(place, field.size);
    const std::uint64_t target = follow(place);
    return target != 0 &&
           target + 4 + std::uint64_t{read<std::uint32_t>(target)} * field.size <= buffer_.size();
  }

  std::span<const std::byte> buffer_;
};

constexpr auto catalog_fields = fields_made_by(blob::CreateCatalog);
constexpr auto state_fields = fields_made_by(blob::CreateState);
constexpr auto prompt_fields = fields_made_by(blob::CreatePrompt);
constexpr auto verbs_fields = fields_made_by(blob::CreateVerbs);
constexpr auto facts_fields = fields_made_by(blob::CreateFacts);
constexpr auto history_fields = fields_made_by(blob::CreateHistory);
static_assert(std::ranges::count(catalog_fields, FieldLayout::Kind::table, &FieldLayout::kind) == 5,
              "each table in Catalog needs its line in has_sound_structure()");

}  // namespace

// A field that a later release adds can't be required, so the first optional ones never change.
bool has_sound_structure(std::span<const std::byte> buffer) {
  const StructureCheck check(buffer);
  const std::uint64_t root = buffer.size() < INT32_MAX ? check.follow(0) : 0;
  if (root == 0 || !check.is_table(root, catalog_fields, blob::Catalog::VT_CODE)) return false;
  const blob::Catalog& catalog = *blob::GetCatalog(buffer.data());
  return check.is_table_if_any(catalog.state(), state_fields, blob::State::VT_VARYING_AXES) &&
         check.is_table_if_any(catalog.prompt(), prompt_fields, blob::Prompt::VT_JOINER_CHANGES) &&
         check.is_table_if_any(catalog.verbs(), verbs_fields, blob::Verbs::VT_INSTRUCTIONS + 2) &&
         check.is_table_if_any(catalog.facts(), facts_fields, blob::Facts::VT_RELATIONSHIPS) &&
         check.is_table_if_any(catalog.history(), history_fields, blob::History::VT_RESCALINGS + 2);
}

}  // namespace mien::detail
