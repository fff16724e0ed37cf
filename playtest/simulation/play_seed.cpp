#include "playtest/simulation/play_seed.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "mien/capacity.hpp"
#include "mien/explain.hpp"
#include "playtest/scenario/player.hpp"
#include "runtime/thoughts/thoughts.hpp"

namespace mien::playtest::simulation {
namespace {

/// All that a call of the runtime lists, which gives its count and takes a span.
template <class Item>
std::vector<Item> listed_by(const auto& list) {
  std::vector<Item> items(Result<std::size_t>(list(std::span<Item>())).value_or(0));
  (void)list(std::span<Item>(items));
  return items;
}

void reach(NameSet& names, std::string_view name) {
  if (!names.contains(name)) names.emplace(name);
}

/// Whether it can change bands and scripts with no event for each.
bool replaces_state(const Call& call) {
  return std::holds_alternative<call::Remove>(call) || std::holds_alternative<call::Load>(call) ||
         std::holds_alternative<call::Reload>(call) ||
         std::holds_alternative<call::ForgetTarget>(call);
}

/// A band or a script, and since when in time played.
struct Stay {
  std::string name;
  Time since{};
};

/// A stretch of a cast member's life. A load ends one and begins the next.
struct Life {
  std::string id;
  CharacterTally* tally = nullptr;
  bool is_open = false;
  Time began{};
  Stay script;
  /// By axis and target.
  std::map<std::pair<std::uint32_t, std::string>, Stay> bands;
  /// For each relationship, the band toward a stranger. It counts if there is no other.
  std::map<std::uint32_t, std::string> first_bands;
};

class SeedPlay {
 public:
  SeedPlay(const Scenario& scenario, std::uint64_t seed) : scenario_(&scenario), seed_(seed) {
    lives_.reserve(scenario.cast.ids.size());
    for (const CastEntry& entry : scenario.cast.entries) {
      CharacterTally* character = &tally_.characters[entry.member.character];
      // An id may be spawned again after its removal.
      for (const std::string& id : entry.ids) {
        if (!by_id_.contains(id)) by_id_[id] = &lives_.emplace_back(Life{id, character});
      }
    }
  }

  std::optional<Tally> run(const std::function<bool()>& must_stop) && {
    PlayOptions options{.seed = seed_};
    options.on_calls = [this](std::span<const Call> calls) { follow_calls(calls); };
    options.hooks.thoughts_changed = [this](const World& in, Character who) {
      note_thoughts(in, who);
    };
    options.hooks.unannounced = [this](bool is_rule, std::string_view name) {
      reach(is_rule ? tally_.rules : tally_.scripts, name);
    };
    Player player(
        *scenario_, [this](const Record& record) { follow_record(record); }, std::move(options));
    player_ = &player;
    for (Life& life : lives_) open(life);

    const Time length = length_of(*scenario_);
    std::size_t point = 0;
    while (!player.finished()) {
      if (must_stop()) return std::nullopt;
      // The steps of an instant come before its point.
      while (point < plot_intervals && player.is_at_advance() &&
             plot_time(length, point) <= player.played())
        plot(point++);
      note_capacities();
      player.play_step(point < plot_intervals ? plot_time(length, point) - player.played()
                                              : Time::max());
    }
    for (; point <= plot_intervals && plot_time(length, point) <= player.played(); ++point)
      plot(point);
    finish();
    return std::move(tally_);
  }

 private:
  [[nodiscard]] const World& world() const { return player_->stage().world(); }
  [[nodiscard]] const Catalog& catalog() const { return scenario_->catalog->runtime(); }

  /// Calls `visit` for each plain axis and written relationship. It is given the axis's index in
  /// the scenario's own catalog, which a reload may have replaced.
  void each_value(const Life& life, const auto& visit) const {
    const Character who = player_->stage().handle(life.id);
    const auto offer = [&](AxisId axis, std::string_view toward) {
      const Result<AxisId> own = catalog().find_axis(world().catalog().axis(axis).name);
      const Result<double> value = value_of(world(), who, axis, toward);
      if (own && value) visit(own->index, toward, *value, *band_of(world(), who, axis, toward));
    };
    for (std::uint32_t axis = 0; axis < world().catalog().axis_count(); ++axis) offer({axis}, {});
    const auto list = [&](std::span<Pair> room) { return list_pairs(world(), who, room); };
    for (const Pair& pair : listed_by<Pair>(list)) offer(pair.axis, pair.toward);
  }

  void reach_band(std::string_view axis, std::string_view band) {
    if (!band.empty()) tally_.bands.insert(fmt::format("{}.{}", axis, band));
  }

  /// A value that has not crossed has been in its band all along.
  void find_bands(Life& life) {
    each_value(life, [&](std::uint32_t axis, std::string_view toward, double, BandId band) {
      const std::string_view name = world().catalog().band(band).name;
      life.bands.emplace(std::pair(axis, std::string(toward)), Stay{std::string(name), life.began});
      reach_band(catalog().axis({axis}).name, name);
    });
  }

  void open(Life& life) {
    const Character who = player_->stage().handle(life.id);
    life.is_open = !id_of(world(), who).empty();
    if (!life.is_open) return;
    life.began = player_->played();
    life.script = {"", life.began};
    const auto list = [&](std::span<Reason> room) { return explain(world(), who, room); };
    for (const Reason& reason : listed_by<Reason>(list)) {
      if (reason.kind == Reason::Kind::script && reason.standing == Standing::current)
        life.script.name = reason.name;
    }
    find_bands(life);
    for (std::uint32_t axis = 0; axis < catalog().axis_count(); ++axis) {
      const std::string_view name = catalog().axis({axis}).name;
      const Result<BandId> band = band_of(world(), who, name, "player");
      if (band) reach_band(name, life.first_bands[axis] = world().catalog().band(*band).name);
    }
    note_thoughts(world(), who);
  }

  static void move_on(Stay& stay, const std::string& to, Time time,
                      std::map<std::string, double>& times) {
    times[stay.name] += static_cast<double>((time - stay.since).count());
    stay = {to, time};
  }

  void close(Life& life) {
    if (!std::exchange(life.is_open, false)) return;
    move_on(life.script, {}, player_->played(), life.tally->script_times);
    for (const auto& [axis, band] : std::exchange(life.first_bands, {})) {
      const auto known = life.bands.lower_bound({axis, {}});
      if (known == life.bands.end() || known->first.first != axis)
        life.bands[{axis, {}}] = {band, life.began};
    }
    for (auto& [key, stay] : life.bands)
      move_on(stay, {}, player_->played(), life.tally->axes[key.first].times);
    life.bands.clear();
  }

  void follow_calls(std::span<const Call> calls) {
    for (const Call& call : calls) {
      const std::string who(character_of(call));
      if (std::holds_alternative<call::Remember>(call))
        reach(tally_.thoughts, std::get<call::Remember>(call).thought);
      if (const auto* spawn = std::get_if<call::Spawn>(&call)) {
        Life& life = *by_id_.at(spawn->member.id);
        life.tally = &tally_.characters[spawn->member.character];
        open(life);
      }
      if (!replaces_state(call)) continue;
      for (Life& life : who.empty() ? std::span(lives_) : std::span(by_id_.at(who), 1)) {
        close(life);
        open(life);
      }
    }
  }

  void follow_record(const Record& record) {
    if (fails_test(record)) return note_failure(record);
    std::visit([&](const auto& content) { this->note(content, record.time + clock_lag_); },
               record.content);
  }

  Life* open_life(const std::string& id) {
    const auto found = by_id_.find(id);
    return found != by_id_.end() && found->second->is_open ? found->second : nullptr;
  }

  void note(const auto& /*other*/, Time /*time*/) {}
  void note(const LineRecord& line, Time /*time*/) { reach(tally_.lines, line.id); }
  void note(const RestoredRecord& /*restored*/, Time /*time*/) {
    clock_lag_ = player_->played() - now(world());
  }
  void note(const NoticeRecord& notice, Time /*time*/) {
    ++tally_.notices[{notice.code, notice.message}];
  }
  void note(const ActionRecord& action, Time /*time*/) {
    if (action.kind == ActionRecord::Kind::cancelled)
      ++tally_.cancelled_actions[{action.action, {}}];
  }

  void note(const CrossingRecord& crossing, Time time) {
    reach_band(crossing.axis, crossing.from);
    reach_band(crossing.axis, crossing.to);
    Life* life = open_life(crossing.who);
    const Result<AxisId> axis = catalog().find_axis(crossing.axis);
    if (life == nullptr || !axis) return;
    const auto stay = life->bands.emplace(std::pair(axis->index, crossing.target),
                                          Stay{crossing.from, life->began});
    move_on(stay.first->second, crossing.to, time, life->tally->axes[axis->index].times);
  }

  void note(const ScriptRecord& script, Time time) {
    using Kind = ScriptChange::Kind;
    const bool runs = script.kind == Kind::started || script.kind == Kind::resumed;
    if (runs) reach(tally_.scripts, script.script);
    if (script.kind == Kind::failed) ++tally_.failed_scripts[{script.script, script.reason}];
    Life* life = open_life(script.who);
    if (life == nullptr || script.kind == Kind::waiting || script.kind == Kind::dropped) return;
    if (runs || life->script.name == script.script)
      move_on(life->script, runs ? script.script : "", time, life->tally->script_times);
  }

  void note_failure(const Record& record) {
    tally_.failed_seeds = 1;
    if (++tally_.failure_count > max_failures_of_a_seed) return;
    Failure failure{.seed = seed_, .time = record.time};
    if (player_ != nullptr) {
      failure.step = player_->step();
      failure.who = player_->blamed(record);
    }
    if (const auto* refused = std::get_if<RefusedRecord>(&record.content)) {
      failure.location = refused->location;
      failure.check = refused->attempt;
      failure.found = fmt::format("refused: {}", name(refused->status));
    } else {
      const auto& failed = std::get<FailedRecord>(record.content);
      failure.location = failed.location;
      failure.check = failed.check;
      failure.found = fmt::format("expected {}, but it was {}{}{}", failed.expected, failed.actual,
                                  failed.hint.empty() ? "" : ": ", failed.hint);
    }
    tally_.failures.push_back(std::move(failure));
  }

  void note_thoughts(const World& in, Character who) {
    if (!detail::core(in).runs(detail::LayerId::thoughts)) return;
    const detail::StateView view(in, who.index);
    const detail::Mind mind(view);
    for (const detail::ThoughtCopy& copy : mind.copies())
      reach(tally_.thoughts, mind.name_of(copy));
  }

  /// A reload starts the peaks anew, so they are read before each step.
  void note_capacities() {
    const auto list = [&](std::span<Capacity> room) { return list_capacities(world(), room); };
    for (const Capacity& one : listed_by<Capacity>(list))
      tally_.add(CapacityPeak{std::string(one.name), one.peak, one.limit});
  }

  void plot(std::size_t point) {
    for (const Life& life : lives_) {
      each_value(life, [&](std::uint32_t axis, std::string_view, double value, BandId) {
        std::vector<Spread>& values = life.tally->axes[axis].values;
        values.resize(plot_intervals + 1);
        values[point].add(value);
      });
    }
  }

  void note_relationships() {
    const std::vector<std::string> ids = related_ids(*scenario_);
    for (std::size_t who = 0; who < ids.size(); ++who) {
      const Life* life = open_life(ids[who]);
      if (life == nullptr) continue;
      const Character holder = player_->stage().handle(life->id);
      for (std::uint32_t axis = 0; axis < catalog().axis_count(); ++axis) {
        for (std::size_t toward = 0; toward < ids.size(); ++toward) {
          const auto value = value_of(world(), holder, catalog().axis({axis}).name, ids[toward]);
          if (!value) break;
          RelationshipTally& one = tally_.relationships[{axis, who, toward}];
          one.values.add(*value);
          one.is_written = life->bands.contains({axis, ids[toward]});
        }
      }
    }
  }

  void finish() {
    tally_.seeds = 1;
    note_capacities();
    for (Life& life : lives_) find_bands(life);
    note_relationships();
    for (Life& life : lives_) close(life);
    for (auto& [name, character] : tally_.characters) {
      for (auto& [index, axis] : character.axes) {
        for (const Spread& values : axis.values) {
          Spread& means = axis.means.emplace_back();
          if (values.count > 0) means.add(values.mean());
        }
      }
    }
  }

  const Scenario* scenario_;
  std::uint64_t seed_;
  Tally tally_;
  /// In the order of the cast, since sums round.
  std::vector<Life> lives_;
  std::unordered_map<std::string, Life*> by_id_;
  /// Null while the cast is being spawned.
  Player* player_ = nullptr;
  /// The time played, less the world's. Only a load changes it.
  Time clock_lag_{};
};

}  // namespace

std::optional<Tally> play_seed(const Scenario& scenario, std::uint64_t seed,
                               const std::function<bool()>& must_stop) {
  return SeedPlay(scenario, seed).run(must_stop);
}

}  // namespace mien::playtest::simulation
