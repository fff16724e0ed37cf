#include "runtime/verbs/offers.hpp"

#include <algorithm>
#include <bit>

#include "runtime/catalog/checksum.hpp"
#include "runtime/catalog/envelope.hpp"
#include "runtime/conditions/evaluate.hpp"

namespace mien {
namespace detail {
namespace {

Parameter parameter_from(const blob::Param& param, const Texts& texts) {
  const blob::Typed& typed = param.typed();
  Parameter parameter{.name = texts[param.name()],
                      .type = typed.type(),
                      .bounded = typed.bounded(),
                      .min = typed.min(),
                      .max = typed.max(),
                      .choices = typed.choices()};
  if (typed.type() == blob::Type::choice) parameter.names = Parameter::Names::choices;
  if (typed.type() == blob::Type::target) {
    parameter.type = blob::Type::choice;
    parameter.names = Parameter::Names::targets;
  }
  if (typed.type() == blob::Type::integer) {
    parameter.min = whole_number_inside(typed.min(), true);
    parameter.max = whole_number_inside(typed.max(), false);
  }
  return parameter;
}

}  // namespace

double whole_number_inside(double bound, bool is_min) {
  bound = is_min ? std::max(bound, -largest_integer) : std::min(bound, largest_integer);
  if (is_nan(bound) || std::abs(bound) >= largest_integer) return bound;
  const auto whole = static_cast<double>(static_cast<std::int64_t>(bound));
  if (is_min) return whole < bound ? whole + 1 : whole;
  return whole > bound ? whole - 1 : whole;
}

Status check_turn(const World& world, Character who, const Turn& turn) {
  if (!core(world).has(who)) return Status::stale_character;
  Status status = check_text(turn.toward, UINT16_MAX);
  for (const std::string_view target : turn.targets) {
    if (status == Status::ok)
      status = target.empty() ? Status::bad_target : check_text(target, UINT16_MAX);
  }
  return status;
}

Offers::Offers(const World& world, Character who, const Turn& turn)
    : view(world, who.index),
      texts(world.catalog()),
      toward(turn.toward.empty() ? "player" : turn.toward),
      who_(who),
      targets_(turn.targets) {
  const blob::Verbs* table = content(world.catalog()).verbs();
  const Link model = core(world).characters[who.index].model;
  if (table == nullptr || !model) return;
  verbs_ = all(table->verbs());
  listed_ = part(all(table->lists()), all(table->characters())[model.index()]);
}

Offers::NameList& Offers::NameList::operator++() {
  const Parameter::Names kind = parameter_.names;
  if (kind == Parameter::Names::choices && next_ < parameter_.choices.count()) {
    const auto choices = all(content(offers_.view.world.catalog()).choices());
    name_ = offers_.texts[choices[parameter_.choices.first() + next_++]];
    return *this;
  }
  while (kind == Parameter::Names::targets && next_ < offers_.targets_.size()) {
    name_ = offers_.targets_[next_];
    std::size_t first = 0;
    while (offers_.targets_[first] != name_) ++first;
    if (first == next_++) return *this;
  }
  while (kind == Parameter::Names::open_axes && next_ < offers_.view.axes.size()) {
    name_ = offers_.texts[offers_.view.axes[next_].name()];
    if (offers_.is_open(static_cast<std::uint32_t>(next_++))) return *this;
  }
  has_ended_ = true;
  return *this;
}

double Offers::largest_delta() const {
  double largest = 0;
  for (std::uint32_t axis = 0; axis < view.axes.size(); ++axis) {
    if (is_open(axis)) largest = std::max(largest, view.axes[axis].model_delta());
  }
  return largest;
}

Parameters Offers::parameters(std::uint32_t number) const {
  Parameters list;
  if (verb(number).is_feel()) {
    const double largest = largest_delta();
    list.each[0] = {"axis", blob::Type::choice, Parameter::Names::open_axes};
    list.each[1] = {"delta", blob::Type::number, Parameter::Names::none, true, -largest, largest};
    list.each[2] = {"reason", blob::Type::text};
    list.count = 3;
    return list;
  }
  if (verb(number).params().count() == 0) return list;
  const auto params = all(content(view.world.catalog()).params());
  for (const blob::Param& param : part(params, verb(number).params())) {
    list.each[list.count++] = parameter_from(param, texts);
  }
  return list;
}

Offer Offers::offer(std::uint32_t number) const {
  const blob::Slice& gate = verb(number).gate();
  const Answer answer =
      gate.count() == 0 ? Answer::yes : evaluate_stored(view.world, gate, who_, toward);
  if (answer != Answer::yes) return answer == Answer::no ? Offer::gate_false : Offer::gate_unknown;
  if (verb(number).is_feel()) return largest_delta() > 0 ? Offer::on : Offer::no_open_axis;
  if (targets_.empty()) {
    for (const Parameter& parameter : parameters(number)) {
      if (parameter.names == Parameter::Names::targets) return Offer::no_target;
    }
  }
  const VerbHandler* behavior = verb_handler(view.world);
  return behavior != nullptr ? behavior->offer(view.world, who_.index, number) : Offer::on;
}

}  // namespace detail

Result<std::size_t> list_verbs(const World& world, Character who, std::span<VerbOffer> verbs,
                               const Turn& turn) {
  if (const Status status = detail::check_turn(world, who, turn); status != Status::ok)
    return status;
  const detail::Offers offers(world, who, turn);
  for (std::size_t index = 0; index < std::min(verbs.size(), offers.listed().size()); ++index) {
    const std::uint32_t number = offers.listed()[index];
    verbs[index] = {offers.texts[offers.verb(number).name()], offers.offer(number),
                    offers.texts[offers.verb(number).note()]};
  }
  return offers.listed().size();
}

Result<std::uint64_t> offer_revision(const World& world, Character who, const Turn& turn) {
  if (const Status status = detail::check_turn(world, who, turn); status != Status::ok)
    return status;
  const detail::Offers offers(world, who, turn);
  // The trailer holds the blob's checksum, so a reload changes the number.
  std::uint64_t revision = detail::checksum(world.catalog().bytes().last(detail::trailer_size));
  const auto add = [&](std::uint64_t part) {
    const std::array parts{revision, part};
    revision = detail::checksum(std::as_bytes(std::span(parts)));
  };
  offers.each_on_offer([&](std::uint32_t number) {
    add(number);
    for (const detail::Parameter& parameter : offers.parameters(number)) {
      if (parameter.names == detail::Parameter::Names::choices) continue;
      for (const std::string_view name : offers.names(parameter)) {
        add(detail::checksum(std::as_bytes(std::span(name))));
      }
    }
  });
  return revision;
}

}  // namespace mien
