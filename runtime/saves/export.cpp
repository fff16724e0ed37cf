#include "runtime/saves/export.hpp"

#include "mien/save.hpp"
#include "runtime/saves/format.hpp"
#include "runtime/saves/kept.hpp"
#include "runtime/saves/saved_behavior.hpp"
#include "runtime/saves/spawned_as.hpp"
#include "runtime/saves/world_part.hpp"
#include "runtime/state/pairs.hpp"

namespace mien {
namespace detail {
namespace {

Writer& write_value_key(const Mind& mind, ValueKey key, Writer& out) {
  out.next().raw("\"").escaped(Texts(mind.world.catalog())[mind.axes[key.axis].name()]);
  if (key.pair) out.raw("/").escaped(target_text(mind, key));
  return out.raw("\":");
}

/// What was loaded for a broken axis is among the kept values.
bool is_written(const blob::Axis& axis, Section section) {
  const bool live = section == Section::live_values || section == Section::live_bands;
  return !axis.broken() && live != axis.saved();
}

void write_values(const Mind& mind, Section section, Writer& out) {
  each_value(mind, [&](ValueKey key) {
    if (!is_written(mind.axes[key.axis], section)) return;
    write_value_key(mind, key, out).number(mind.current(key, mind.tuning(key.axis)));
  });
  write_kept(core(mind.world), mind.character, section, out);
}

/// Only those that hysteresis alone holds; the value tells the rest.
void write_bands(const Mind& mind, Section section, Writer& out) {
  each_value(mind, [&](ValueKey key) {
    const Position held = mind.load(key).band;
    if (!is_written(mind.axes[key.axis], section) || held == no_band) return;
    const Bands bands = mind.bands(key.axis);
    if (bands.covering(mind.current(key, mind.tuning(key.axis))) == held) return;
    write_value_key(mind, key, out).string(Texts(mind.world.catalog())[bands[held].name()]);
  });
  write_kept(core(mind.world), mind.character, section, out);
}

void write_live_state(const Mind& mind, Writer& out) {
  write_values(mind, Section::live_values, write_key(SaveKey::live_values, out).raw("{"));
  write_bands(mind, Section::live_bands, write_key(SaveKey::live_bands, out.raw("}")).raw("{"));
  write_key(SaveKey::live_rates, out.raw("}")).raw("{");
  for (Link link = mind.head().rates; link; link = mind.storage.rates[link].next) {
    const ReplacedRate& rate = mind.storage.rates[link];
    write_value_key(mind, {rate.axis}, out).number(rate.per_hour);
  }
  out.raw("}");
}

}  // namespace

void write_character(const World& world, std::uint32_t character, Purpose purpose, Writer& out,
                     std::uint32_t place) {
  const Mind mind(world, character);
  write_key(SaveKey::version, out.raw("{")).integer(save_version);
  if (purpose != Purpose::character_save) {
    write_spawned_as(world, character, place, write_key(SaveKey::spawned_as, out));
  }
  write_values(mind, Section::values, write_key(SaveKey::values, out).raw("{"));
  out.raw("}");

  Writer bands;
  write_bands(mind, Section::bands, bands);
  if (bands.size() > 0) {
    write_bands(mind, Section::bands, write_key(SaveKey::bands, out).raw("{"));
    out.raw("}");
  }
  write_facts(world, character, out);
  write_behavior(world, character, out);
  if (purpose == Purpose::reload) write_live_state(mind, out);
  write_kept(core(world), character, Section::top, out);
  out.raw("}");
}

}  // namespace detail

Written export_character(const World& world, Character who, std::span<char> buffer) {
  if (!detail::core(world).has(who)) return {.status = Status::stale_character};
  detail::Writer out(buffer);
  write_character(world, who.index, detail::Purpose::character_save, out);
  return out.result();
}

Written export_world(const World& world, std::span<char> buffer) {
  using detail::SaveKey;
  const detail::Core& core = detail::core(world);
  detail::Writer out(buffer);
  write_key(SaveKey::version, out.raw("{")).integer(detail::save_version);
  write_key(SaveKey::time, out).integer(core.now.count());
  write_key(SaveKey::start, out).integer(core.options.start.count());
  write_key(SaveKey::characters, out).raw("{");
  std::uint32_t place = 0;
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    write_character(world, who->index, detail::Purpose::world_save, out.key(id_of(world, *who)),
                    place++);
  }
  write_world_part(world, out.raw("}"));
  return out.raw("}").result();
}

}  // namespace mien
