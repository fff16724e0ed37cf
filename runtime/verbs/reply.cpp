#include <algorithm>
#include <optional>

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

  Result<std::string_view> text(const Json& string) {
    const auto content = string.string(room_);
    if (!content)
      return string.is(Json::Type::string) ? Status::buffer_too_small : Status::bad_params;
    if (content->data() == room_.data()) room_ = room_.subspan(content->size());
    return *content;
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
      const Result<mien::Value> value = read(parameter, bounded, form.params[parameter.name]);
      if (!value) return value.status();
      Access::add_argument(reply, Argument{parameter.name, *value});
    }
    if (!holds_exactly(form.params, parameters.count)) return Status::bad_params;
    return *found;
  }

 private:
  /// With every parameter found, this rules out unknown and repeated ones.
  static bool holds_exactly(const Json& params, std::size_t count) {
    std::size_t members = 0;
    for ([[maybe_unused]] const JsonMember& member : params) ++members;
    const bool left_out = params.is(Json::Type::absent) || params.is(Json::Type::null);
    return members == count && (left_out || params.is(Json::Type::object));
  }

  static Result<mien::Value> read_point(const Json& json) {
    std::array<double, 3> axes{};
    std::size_t count = 0;
    for (const JsonMember& item : json) {
      const auto number = item.value.number();
      if (!number || count == axes.size()) return Status::bad_params;
      axes[count++] = *number;
    }
    if (!json.is(Json::Type::array) || count != axes.size()) return Status::bad_params;
    return mien::Value(Point{axes[0], axes[1], axes[2]});
  }

  static Result<mien::Value> read_number(const Parameter& parameter, bool bounded,
                                         const Json& json) {
    const auto number = json.number();
    if (!number || (bounded && (*number < parameter.min || *number > parameter.max))) {
      return Status::bad_params;
    }
    const bool is_whole = std::abs(*number) <= largest_integer &&
                          static_cast<double>(static_cast<std::int64_t>(*number)) == *number;
    if (parameter.type == blob::Type::integer && !is_whole) return Status::bad_params;
    return mien::Value(*number);
  }

  Result<mien::Value> read_name(const Parameter& parameter, const Json& json) const {
    std::optional<std::string_view> found;
    offers_.each_name(parameter, [&](std::string_view name) {
      if (json.equals(name)) found = name;
    });
    if (found) return mien::Value(*found);
    const auto is_named = [&](const blob::Axis& axis) {
      return json.equals(offers_.texts[axis.name()]);
    };
    const bool closed = parameter.names == Parameter::Names::open_axes &&
                        std::ranges::any_of(offers_.view.axes, is_named);
    return closed ? Status::axis_closed : Status::bad_params;
  }

  Result<mien::Value> read(const Parameter& parameter, bool bounded, const Json& json) {
    switch (parameter.type) {
      case blob::Type::choice:
      case blob::Type::target:
        return read_name(parameter, json);
      case blob::Type::number:
      case blob::Type::integer:
        return read_number(parameter, bounded, json);
      case blob::Type::point:
        return read_point(json);
      case blob::Type::boolean:
        if (!json.is(Json::Type::boolean)) return Status::bad_params;
        return mien::Value(json.text() == "true");
      case blob::Type::text:
        break;
    }
    const auto content = text(json);
    if (!content) return content.status();
    return mien::Value(*content);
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
    const auto say = action.text(form->say);
    if (!say) return say.status();
    reply.say = *say;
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
