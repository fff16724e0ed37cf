#include <cmath>

#include "mien/presence.hpp"
#include "runtime/behavior/observed.hpp"
#include "runtime/catalog/finite.hpp"
#include "runtime/presence/storage.hpp"
#include "runtime/situation/requests.hpp"
#include "runtime/world/recording.hpp"

namespace mien {
namespace {

/// Stamps an action that has started since the last frame, so that this call wins a tie with it.
Status prepare_request(World& world, Character who) {
  const auto requests = detail::find_requests(world, who);
  if (!requests) return requests.status();
  notice_action(detail::PresenceView(world, who.index, **requests),
                detail::live_action(world, who.index).serial);
  return Status::ok;
}

}  // namespace

Result<std::string_view> profile_of(const World& world, Character who) {
  const auto requests = detail::find_requests(world, who);
  if (!requests) return requests.status();
  const detail::PresenceView presence(world, who.index, **requests);
  return detail::Texts(world.catalog())[presence.profile.name()];
}

Status set_facing(World& world, Character who, double yaw) {
  const auto found = detail::find_requests(world, who);
  if (!found) return found.status();
  if (!detail::is_finite(yaw)) return Status::not_finite;
  if (std::abs(yaw) > 1e15) return Status::bad_value;
  detail::Motion& motion = detail::presence_storage(world).records[(*found)->seat].motion;
  if (motion.yaw != detail::wrapped(yaw)) detail::record<detail::Entry::facing>(world, who, yaw);
  motion.yaw = detail::wrapped(yaw);
  motion.facing = detail::heading_of(motion.yaw);
  return Status::ok;
}

Result<double> facing_of(const World& world, Character who) {
  const auto found = detail::find_requests(world, who);
  if (!found) return found.status();
  return detail::presence_storage(world).records[(*found)->seat].motion.yaw;
}

Status play_emote(World& world, Character who, IdOrName<EmoteId> emote) {
  detail::record<detail::Entry::emote>(world, who, emote);
  if (const Status status = prepare_request(world, who); status != Status::ok) return status;
  const std::string_view name = detail::Access::name(emote);
  const EmoteId id =
      name.empty() ? detail::Access::id(emote) : find_emote(world.catalog(), name).value_or({});
  return detail::request_emote(world, who.index, id.index);
}

Status look_at(World& world, Character who, const Value& at, const LookOptions& options) {
  detail::record<detail::Entry::look>(world, who, at, options);
  if (const Status status = prepare_request(world, who); status != Status::ok) return status;
  return detail::request_look(world, who.index,
                              {at, options.priority, options.length, options.overrides});
}

Status unlook(World& world, Character who, const Value& at) {
  detail::record<detail::Entry::unlook>(world, who, at);
  if (const auto found = detail::find_requests(world, who); !found) return found.status();
  return detail::request_unlook(world, who.index, at);
}

}  // namespace mien
