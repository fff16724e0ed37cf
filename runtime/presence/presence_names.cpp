#include "mien/presence.hpp"
#include "runtime/catalog/presence_content.hpp"

namespace mien {
namespace {

using detail::all;
using detail::presence_in;

template <class Id>
Result<Id> find_among(const Catalog& catalog, std::uint32_t count, std::string_view name,
                      std::string_view (*name_of)(const Catalog&, Id), Status unknown) {
  for (Id id{0}; id.index < count; ++id.index) {
    if (name_of(catalog, id) == name) return id;
  }
  return unknown;
}

}  // namespace

std::uint32_t emote_count(const Catalog& catalog) {
  return presence_in(catalog) != nullptr ? presence_in(catalog)->emotes()->size() : 0;
}

std::uint32_t channel_count(const Catalog& catalog) {
  return presence_in(catalog) != nullptr ? presence_in(catalog)->channels()->size() : 0;
}

std::uint32_t weight_count(const Catalog& catalog) {
  return presence_in(catalog) != nullptr ? presence_in(catalog)->weights()->size() : 0;
}

std::string_view emote_name(const Catalog& catalog, EmoteId emote) {
  if (emote.index >= emote_count(catalog)) return {};
  return detail::Texts(catalog)[all(presence_in(catalog)->emotes())[emote.index].name()];
}

std::string_view channel_name(const Catalog& catalog, ChannelId channel) {
  if (channel.index >= channel_count(catalog)) return {};
  return detail::Texts(catalog)[all(presence_in(catalog)->channels())[channel.index]];
}

std::string_view weight_name(const Catalog& catalog, std::uint32_t weight) {
  if (weight >= weight_count(catalog)) return {};
  return detail::Texts(catalog)[all(presence_in(catalog)->weights())[weight]];
}

Result<EmoteId> find_emote(const Catalog& catalog, std::string_view name) {
  return find_among(catalog, emote_count(catalog), name, emote_name, Status::unknown_emote);
}

Result<ChannelId> find_channel(const Catalog& catalog, std::string_view name) {
  return find_among(catalog, channel_count(catalog), name, channel_name, Status::unknown_channel);
}

}  // namespace mien
