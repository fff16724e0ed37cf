#include "runtime/saves/export.hpp"

#include "mien/save.hpp"
#include "runtime/behavior/saving.hpp"
#include "runtime/presence/saving.hpp"
#include "runtime/save_format/format.hpp"
#include "runtime/save_format/kept.hpp"
#include "runtime/save_format/saved_names.hpp"
#include "runtime/saves/spawned_as.hpp"
#include "runtime/saves/world_part.hpp"
#include "runtime/state/pairs.hpp"
#include "runtime/state/saving.hpp"

namespace mien {
namespace detail {
namespace {

Writer& write_value_key(const StateView& view, ValueKey key, Writer& out) {
  out.next().raw("\"").escaped(Texts(view.world.catalog())[view.axes[key.axis].name()]);
  if (key.pair) out.raw("/").escaped(target_text(view, key));
  return out.raw("\":");
}

/// One character's axes, as the members of a save's sections.
class SavedAxes {
 public:
  SavedAxes(const World& world, std::uint32_t character, Purpose purpose)
      : view_(world, character), purpose_(purpose) {}

  void write_values(Section section, Writer& out) const {
    each_in(section == Section::live_values,
            [&](ValueKey key) { write_value_key(view_, key, out).number(current(key)); });
    write_kept(core(view_.world), view_.character, section, out);
  }

  /// Only those that hysteresis alone holds; the value tells the rest.
  void write_bands(Section section, Writer& out) const {
    each_in(section == Section::live_bands, [&](ValueKey key) {
      const Position held = view_.load(key).band;
      const Bands bands = view_.bands(key.axis);
      if (held == no_band || bands.covering(current(key)) == held) return;
      write_value_key(view_, key, out).string(Texts(view_.world.catalog())[bands[held].name()]);
    });
    write_kept(core(view_.world), view_.character, section, out);
  }

  void write_rates(Writer& out) const {
    for (std::uint32_t axis = 0; axis < view_.axes.size() && view_.head().rates; ++axis) {
      if (const Link rate = view_.replaced_rate(axis)) {
        write_value_key(view_, {axis}, out).number(view_.storage.rates[rate].per_hour);
      }
    }
  }

  /// Where each drift began, how long ago and at which rate, so that it goes on to the same bits.
  /// If a crossing is due, the band that is still held follows.
  void write_drift(Writer& out) const {
    each_value(view_, [&](ValueKey key) {
      const AxisValue stored = view_.load(key);
      const Tuning tuning = view_.tuning(key.axis);
      const Time ago = now(view_.world) - stored.origin.time;
      if (!holds(key.axis) || ago == Time::zero() ||
          view_.line(key.axis, stored, tuning).at(never) == stored.origin.value) {
        return;
      }
      write_value_key(view_, key, out).raw("[").number(stored.origin.value);
      out.next().integer(ago.count()).next().number(view_.own_rate(view_.axes[key.axis], key.axis));
      if (view_.bands(key.axis).after_move(stored.band, current(key), tuning.baseline) !=
          stored.band) {
        out.next().integer(stored.band);
      }
      out.raw("]");
    });
  }

  void write_scales(Writer& out) const {
    const Catalog& catalog = view_.world.catalog();
    for (std::uint32_t axis = 0; axis < view_.axes.size() && has_rescalings(catalog); ++axis) {
      if (!view_.has_axis(axis) || !holds(axis)) continue;
      write_revision(catalog, Rescaled::axis, axis, view_.axes[axis].name(), out);
    }
  }

 private:
  [[nodiscard]] bool holds(std::uint32_t axis) const {
    return holds_axis(view_.world.catalog(), purpose_, axis);
  }
  [[nodiscard]] double current(ValueKey key) const {
    return view_.current(key, view_.tuning(key.axis));
  }
  /// The live ones are those that a character's own save leaves out.
  void each_in(bool live, const auto& visit) const {
    each_value(view_, [&](ValueKey key) {
      if (live != view_.axes[key.axis].saved() && holds(key.axis)) visit(key);
    });
  }

  StateView view_;
  Purpose purpose_;
};

}  // namespace

void write_character(const World& world, std::uint32_t character, Purpose purpose, Writer& out) {
  const SavedAxes axes(world, character, purpose);
  const auto add = [&](SaveKey key, const auto& write) { write_object(name_of(key), out, write); };
  write_key(SaveKey::version, out.raw("{")).integer(save_version);
  if (purpose != Purpose::character_save) {
    write_spawned_as(world, character, write_key(SaveKey::spawned_as, out));
  }
  axes.write_values(Section::values, write_key(SaveKey::values, out).raw("{"));
  out.raw("}");
  add(SaveKey::bands, [&](Writer& to) { axes.write_bands(Section::bands, to); });
  write_facts(world, character, out);
  add(SaveKey::scales, [&](Writer& to) {
    write_fact_scales(world, character, to);
    axes.write_scales(to);
  });
  write_behavior(world, character, purpose, out);
  if (purpose != Purpose::character_save) {
    add(SaveKey::live_values, [&](Writer& to) { axes.write_values(Section::live_values, to); });
    add(SaveKey::live_bands, [&](Writer& to) { axes.write_bands(Section::live_bands, to); });
    add(SaveKey::live_rates, [&](Writer& to) { axes.write_rates(to); });
    add(SaveKey::drift, [&](Writer& to) { axes.write_drift(to); });
    add(SaveKey::presence, [&](Writer& to) { write_presence(world, character, to); });
  }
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
  // In halves, which any JSON reader keeps whole.
  write_key(SaveKey::seed, out)
      .raw("[")
      .integer(static_cast<std::int64_t>(core.options.seed >> 32U));
  out.next().integer(static_cast<std::uint32_t>(core.options.seed)).raw("]");
  write_key(SaveKey::characters, out).raw("{");
  for (auto who = next_character(world); who; who = next_character(world, who)) {
    write_character(world, who->index, detail::Purpose::world_save, out.key(id_of(world, *who)));
  }
  write_world_part(world, out.raw("}"));
  return out.raw("}").result();
}

}  // namespace mien
