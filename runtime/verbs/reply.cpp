#include <algorithm>

#include "runtime/verbs/budgets.hpp"
#include "runtime/verbs/offers.hpp"
#include "runtime/verbs/reply_form.hpp"
#include "runtime/world/recording.hpp"
#include "runtime/world/utf8.hpp"

namespace mien {
namespace detail {
namespace {

/// Checks one action against what is on offer, and carries out `feel`.
class ActionCheck {
 public:
  ActionCheck(const Offers& offers, std::span<char> room) : offers_(offers), room_(room) {}

  Status text(const Json& string, std::string_view& to) {
    const auto content = string.string(room_);
    if (!content)
      return string.is(Json::Type::string) ? Status::buffer_too_small : Status::bad_params;
    if (content->data() == room_.data()) room_ = room_.subspan(content->size());
    to = *content;
    return Status::ok;
  }

  /// Gives the verb's number, and adds its arguments to `reply`.
  Result<std::uint32_t> check(const ReplyForm& form, Reply& reply) {
    const auto listed = offers_.listed();
    const auto found = std::ranges::find_if(listed, [&](std::uint32_t number) {
      return form.verb.equals(offers_.texts[offers_.verb(number).name()]);
    });
    if (found == listed.end()) return Status::unknown_verb;
    if (offers_.offer(*found) != Offer::on) return Status::verb_gated;

    const Parameters parameters = offers_.parameters(*found);
    for (const Parameter& parameter : parameters) {
      // Any delta is taken, and clamped.
      const bool bounded = parameter.bounded && !offers_.verb(*found).is_feel();
      Argument argument{parameter.name};
      const Status status = read(parameter, bounded, form.params[parameter.name], argument.value);
      if (status != Status::ok) return status;
      Access::add_argument(reply, argument);
    }
    if (!holds_exactly(form.params, parameters.count)) return Status::bad_params;
    return *found;
  }

 private:
  /// With every parameter found, this rules out unknown and repeated ones.
  static bool holds_exactly(const Json& params, std::size_t count) {
    const bool left_out = params.is(Json::Type::absent) || params.is(Json::Type::null);
    return params.size() == count && (left_out || params.is(Json::Type::object));
  }

  /// These fill in a value that is none.
  static Status read_point(const Json& json, Value& value) {
    if (!json.is(Json::Type::array) || json.size() != 3) return Status::bad_params;
    value.kind = Value::Kind::point;
    std::size_t place = 0;
    for (double* axis : {&value.point.x, &value.point.y, &value.point.z}) {
      const auto number = json.item(place++).number();
      if (!number) return Status::bad_params;
      *axis = *number;
    }
    return Status::ok;
  }

  static Status read_number(const Parameter& parameter, bool bounded, const Json& json,
                            Value& value) {
    const auto number = json.number();
    if (!number || (bounded && (*number < parameter.min || *number > parameter.max))) {
      return Status::bad_params;
    }
    value.kind = Value::Kind::number;
    value.number = *number;
    const bool is_whole = std::abs(*number) <= largest_integer &&
                          static_cast<double>(static_cast<std::int64_t>(*number)) == *number;
    return parameter.type == blob::Type::integer && !is_whole ? Status::bad_params : Status::ok;
  }

  Status read_name(const Parameter& parameter, const Json& json, Value& value) const {
    value.kind = Value::Kind::text;
    for (const std::string_view name : offers_.names(parameter)) {
      value.text = name;
      if (json.equals(name)) return Status::ok;
    }
    if (parameter.names != Parameter::Names::open_axes) return Status::bad_params;
    for (const blob::Axis& axis : offers_.view.axes) {
      if (json.equals(offers_.texts[axis.name()])) return Status::axis_closed;
    }
    return Status::bad_params;
  }

  Status read(const Parameter& parameter, bool bounded, const Json& json, Value& value) {
    switch (parameter.type) {
      case blob::Type::choice:
      case blob::Type::target:
        return read_name(parameter, json, value);
      case blob::Type::number:
      case blob::Type::integer:
        return read_number(parameter, bounded, json, value);
      case blob::Type::point:
        return read_point(json, value);
      case blob::Type::boolean:
        value.kind = Value::Kind::boolean;
        value.boolean = json.text() == "true";
        return json.is(Json::Type::boolean) ? Status::ok : Status::bad_params;
      case blob::Type::text:
        break;
    }
    value.kind = Value::Kind::text;
    return text(json, value.text);
  }

  const Offers& offers_;
  std::span<char> room_;
};

Status feel(World& world, Character who, const Offers& offers, const Reply& reply) {
  const AxisId axis = world.catalog().find_axis(reply.argument("axis").text).value_or({});
  // A forged blob can give two axes one name.
  if (!offers.is_open(axis.index)) return Status::axis_closed;
  const double bound = offers.view.axes[axis.index].model_delta();
  const double asked = std::clamp(reply.argument("delta").number, -bound, bound);
  const double delta =
      std::clamp(asked * offers.view.tuning(axis.index).sensitivity, -bound, bound);
  const WriteOptions options{
      .toward = offers.view.is_relationship(axis.index) ? offers.toward : std::string_view(),
      .reason = shortened(reply.argument("reason").text, core(world).options.reason_length)};
  const double own = offers.view.own_value(*offers.view.find_value(axis, options.toward),
                                           offers.view.tuning(axis.index));
  const auto move = within_budget(world, who.index, axis.index, options.toward, delta);
  if (!move) return move.status();
  World within_reply = unrecorded(world);
  const Status status = set(within_reply, who, axis, own + *move, options);
  // What the range cuts off costs nothing.
  const blob::Axis& authored = offers.view.axes[axis.index];
  const double made = std::clamp(*move, authored.min() - own, authored.max() - own);
  if (status == Status::ok) spend(world, who.index, axis.index, options.toward, made);
  return status;
}

/// Fills `reply` in as far as it gets, the speech first.
Status judge(World& world, Character who, std::string_view text, std::span<char> buffer,
             const Turn& turn, Reply& reply) {
  if (const Status status = check_turn(world, who, turn); status != Status::ok) return status;
  const auto form = read_reply_form(text, buffer);
  if (!form) return form.status();
  const Offers offers(world, who, turn);
  ActionCheck action(offers, buffer);

  reply.say = form->prose;
  if (form->say.is(Json::Type::string)) {
    if (const Status said = action.text(form->say, reply.say); said != Status::ok) return said;
  }
  if (form->verb.is(Json::Type::absent)) return Status::ok;

  const auto number = action.check(*form, reply);
  if (!number) return number.status();
  reply.verb = offers.texts[offers.verb(*number).name()];
  if (offers.verb(*number).is_feel()) return feel(world, who, offers, reply);
  const VerbHandler* behavior = verb_handler(world);
  if (behavior == nullptr) return Status::ok;
  return behavior->use(world, who.index, *number, reply.arguments(), offers.toward);
}

}  // namespace
}  // namespace detail

Value Reply::argument(std::string_view name) const {
  for (const Argument& argument : arguments()) {
    if (argument.name == name) return argument.value;
  }
  return {};
}

Reply accept_reply(World& world, Character who, std::string_view reply, std::span<char> buffer,
                   const Turn& turn) {
  Reply judged;
  const Status status = detail::judge(world, who, reply, buffer, turn, judged);
  if (status != Status::buffer_too_small)
    detail::record<detail::Entry::reply>(world, who, reply, turn.toward, turn.targets);
  if (status != Status::ok) {
    const std::string_view say = judged.say;
    judged = Reply();
    judged.status = status;
    judged.say = say;
  }
  return judged;
}

}  // namespace mien
