#include "runtime/state/saving.hpp"

#include "runtime/save_format/saved_names.hpp"
#include "runtime/state/drift.hpp"
#include "runtime/state/saved_places.hpp"
#include "runtime/state/starts.hpp"

namespace mien::detail {
namespace {

Writer& write_value_key(const StateView& view, ValueKey key, Writer& out) {
  out.next().raw("\"").escaped(Texts(view.world.catalog())[view.axes[key.axis].name()]);
  if (key.pair) out.raw("/").escaped(target_text(view, key));
  return out.raw("\":");
}

/// One character's axes, as the members under a save's keys.
class SavedAxes {
 public:
  SavedAxes(const World& world, std::uint32_t character, Purpose purpose)
      : view_(world, character), purpose_(purpose) {}

  void write_values(const SaveKey& part, Writer& out) const {
    each_in(is_live(part), [&](ValueKey key) {
      write_value_key(view_, key, out).number(view_.own_value(key, view_.tuning(key.axis)));
    });
    write_kept(view_.world, view_.character, part, out);
  }

  /// Writes only the bands that hysteresis holds. Any other follows from the value.
  void write_bands(const SaveKey& part, Writer& out) const {
    each_in(is_live(part), [&](ValueKey key) {
      const Position held = view_.load(key).band;
      const Bands bands = view_.bands(key.axis);
      if (held == no_band || bands.covering(felt(key)) == held) return;
      write_value_key(view_, key, out).string(Texts(view_.world.catalog())[bands[held].name()]);
    });
    write_kept(view_.world, view_.character, part, out);
  }

  void write_unwritten(Writer& out) const {
    if (view_.overlay() == nullptr) return;
    each_value(view_, [&](ValueKey key) {
      if (key.pair && view_.storage.pairs[key.pair].is_unwritten && holds(key.axis))
        write_value_key(view_, key, out).raw("true");
    });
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
      if (!holds(key.axis) || ago == Time::zero()) return;
      const Course course = view_.course(key, stored, tuning, now(view_.world));
      if (!course.fades && course.own.at(never) == stored.origin.value) return;
      write_value_key(view_, key, out).raw("[").number(stored.origin.value);
      out.next().integer(ago.count()).next().number(view_.own_rate(view_.axes[key.axis], key.axis));
      if (view_.bands(key.axis).after_move(stored.band, felt(key), tuning.baseline) !=
          stored.band) {
        out.next().integer(stored.band);
      }
      out.raw("]");
    });
  }

  void write_scales(Writer& out) const {
    const Catalog& catalog = view_.world.catalog();
    for (std::uint32_t axis = 0; axis < view_.axes.size(); ++axis) {
      if (!view_.has_axis(axis) || !holds(axis)) continue;
      write_revision(catalog, Rescaled::axis, axis, view_.axes[axis].name(), out);
    }
  }

 private:
  [[nodiscard]] bool holds(std::uint32_t axis) const {
    return holds_axis(*content(view_.world.catalog()).state(), purpose_, axis);
  }
  [[nodiscard]] double felt(ValueKey key) const {
    return view_.felt_value(key, view_.tuning(key.axis));
  }
  /// A value is `live` if a character's own save leaves it out.
  void each_in(bool live, const auto& visit) const {
    each_value(view_, [&](ValueKey key) {
      if (live != view_.axes[key.axis].saved() && holds(key.axis)) visit(key);
    });
  }

  StateView view_;
  Purpose purpose_;
};

}  // namespace

void write_state(const World& world, std::uint32_t character, Purpose purpose, Writer& out) {
  const SavedAxes axes(world, character, purpose);
  axes.write_values(values_key, out.key(values_key.name).raw("{"));
  write_object(bands_key.name, out.raw("}"), [&](Writer& to) { axes.write_bands(bands_key, to); });
  write_object(unwritten_key.name, out, [&](Writer& to) { axes.write_unwritten(to); });
}

void write_live_state(const World& world, std::uint32_t character, Purpose purpose, Writer& out) {
  if (purpose == Purpose::character_save) return;
  const SavedAxes axes(world, character, purpose);
  write_object(live_values_key.name, out,
               [&](Writer& to) { axes.write_values(live_values_key, to); });
  write_object(live_bands_key.name, out, [&](Writer& to) { axes.write_bands(live_bands_key, to); });
  write_object(live_rates_key.name, out, [&](Writer& to) { axes.write_rates(to); });
  write_object(drift_key.name, out, [&](Writer& to) { axes.write_drift(to); });
}

void write_axis_scales(const World& world, std::uint32_t character, Purpose purpose, Writer& out) {
  if (has_rescalings(world.catalog())) SavedAxes(world, character, purpose).write_scales(out);
}

// Drift does not count, since it leaves a value's origin as it is.
bool has_written_values(const World& world, std::uint32_t character) {
  const StateView view(world, character);
  bool is_written = false;
  each_value(view, [&](ValueKey key) {
    is_written = is_written || (view.axes[key.axis].saved() &&
                                view.load(key).origin.value != starting_value(view, key));
  });
  return is_written;
}

}  // namespace mien::detail
