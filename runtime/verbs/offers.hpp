#pragma once

#include <array>
#include <cstdint>
#include <iterator>
#include <span>
#include <string_view>

#include "mien/verbs.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/catalog/limits.hpp"
#include "runtime/state/state_view.hpp"

namespace mien::detail {

/// Above this size a double cannot hold every whole number.
inline constexpr double largest_integer = 0x1p53;

/// Rounds the end of a range inward to a whole number, and no further out than a double is exact.
[[nodiscard]] double whole_number_inside(double bound, bool is_min);

/// A parameter as a model meets it. A target and a choice are both one of some names.
struct Parameter {
  enum class Names : std::uint8_t { none, choices, targets, open_axes };

  std::string_view name;
  /// Never `target`.
  blob::Type type = blob::Type::text;
  Names names = Names::none;
  bool bounded = false;
  double min = 0;
  double max = 0;
  blob::Slice choices;

  /// Whether it is bounded, and some number lies within the bounds.
  [[nodiscard]] bool has_range() const {
    return bounded && is_finite(min) && is_finite(max) && min <= max;
  }
};

struct Parameters {
  std::array<Parameter, max_params> each;
  std::size_t count = 0;

  [[nodiscard]] const Parameter* begin() const { return each.data(); }
  [[nodiscard]] const Parameter* end() const { return each.data() + count; }
};

/// `stale_character`, or what is wrong with a turn's texts.
Status check_turn(const World& world, Character who, const Turn& turn);

/// What one character may do in one turn, which has been checked. The grammar, the schema, the
/// instructions and the reply checker all read it from here, so they cannot disagree.
class Offers {
 public:
  Offers(const World& world, Character who, const Turn& turn);

  const StateView view;
  const Texts texts;
  /// Never empty.
  const std::string_view toward;

  /// The numbers of the character's verbs, on offer or not.
  [[nodiscard]] std::span<const std::uint32_t> listed() const { return listed_; }
  [[nodiscard]] const blob::Verb& verb(std::uint32_t number) const { return verbs_[number]; }
  [[nodiscard]] Offer offer(std::uint32_t number) const;
  [[nodiscard]] Parameters parameters(std::uint32_t number) const;

  void each_on_offer(const auto& visit) const {
    for (const std::uint32_t number : listed_) {
      if (offer(number) == Offer::on) visit(number);
    }
  }

  [[nodiscard]] bool is_open(std::uint32_t axis) const {
    return view.has_axis(axis) && !view.axes[axis].broken() && view.axes[axis].model_delta() > 0;
  }

  /// For a range-for loop: each name that a parameter may take, once.
  class NameList {
   public:
    NameList(const Offers& offers, const Parameter& parameter)
        : offers_(offers), parameter_(parameter) {}

    [[nodiscard]] NameList begin() const { return ++NameList(*this); }
    [[nodiscard]] static std::default_sentinel_t end() { return {}; }
    std::string_view operator*() const { return name_; }
    NameList& operator++();
    bool operator==(std::default_sentinel_t /*end*/) const { return has_ended_; }

   private:
    const Offers& offers_;
    const Parameter& parameter_;
    std::size_t next_ = 0;
    std::string_view name_;
    bool has_ended_ = false;
  };
  [[nodiscard]] NameList names(const Parameter& parameter) const { return {*this, parameter}; }

 private:
  /// 0 if no axis is open.
  [[nodiscard]] double largest_delta() const;

  Character who_;
  std::span<const std::string_view> targets_;
  std::span<const blob::Verb> verbs_;
  std::span<const std::uint32_t> listed_;
};

/// How verbs reach their scripts and steps, without naming behavior and so without linking it.
struct VerbHandler {
  /// Whether the verb's script would be heard.
  Offer (*offer)(const World&, std::uint32_t character, std::uint32_t verb);
  /// A reply has been accepted, unless this fails.
  Status (*use)(World&, std::uint32_t character, std::uint32_t verb,
                std::span<const Argument> arguments, std::string_view toward);
};

/// Null in a world with no behavior.
[[nodiscard]] inline const VerbHandler* verb_handler(const World& world) {
  return core(world).runs(LayerId::behavior) ? Access::layers(world.catalog()).verb_handler
                                             : nullptr;
}

/// Needs the state, the prompt and the types to be valid.
[[nodiscard]] bool valid_verbs(const blob::Catalog& catalog);

}  // namespace mien::detail
