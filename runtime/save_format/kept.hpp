#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "mien/events.hpp"
#include "runtime/json/reader.hpp"
#include "runtime/json/writer.hpp"
#include "runtime/save_format/format.hpp"
#include "runtime/world/core.hpp"

// What a save holds that the catalog has no place for. It is kept as it was written, in one JSON
// object for each owner, whose keys begin with a letter for the part of the save they came from.

namespace mien::detail {

enum class Section : char {
  top = 't',
  values = 'v',
  bands = 'b',
  facts = 'f',
  since = 's',
  scales = 'S',
  states = 'm',
  rules = 'r',
  scripts = 'c',
  goals = 'g',
  live_values = 'V',
  live_bands = 'B',
};

/// Collects the names that a `restored` event gives.
class KeptNames {
 public:
  void add(const Json& key);
  [[nodiscard]] Restored restored() const { return {count_, {letters_.data(), size_}}; }

 private:
  std::array<char, max_notice_size> letters_{};
  std::size_t size_ = 0;
  std::uint32_t count_ = 0;
  bool full_ = false;
};

/// Writes one owner's object; with no buffer, it measures it.
class KeptWriter {
 public:
  explicit KeptWriter(std::span<char> buffer = {}, KeptNames* names = nullptr)
      : out_(buffer), names_(names) {}

  void add(Section section, const JsonMember& member);
  /// The members of the save's own object that are not Mien's.
  void add_other_keys(const Save& save);
  /// Returns the size, which is 0 if nothing was added.
  std::size_t finish();

 private:
  Writer out_;
  KeptNames* names_;
};

/// Writes a member of an owner's object back as it was, if it is from this section.
void write_if_in(Section section, const JsonMember& kept, Writer& out);

/// Writes the owner's members of one section back, into the object that `out` has open.
void write_kept(const Core& core, std::uint32_t owner, Section section, Writer& out);

}  // namespace mien::detail
