// Random play on a store that fails at random, against a model that is a number for each id.

#include <algorithm>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "tests/runtime/saves/shop.hpp"
#include "tests/support/random_behavior.hpp"

namespace mien::test {
namespace {

using namespace std::chrono_literals;
using Trusts = std::map<std::string, int>;

constexpr int id_count = 5;

class ModelledPlay {
 public:
  explicit ModelledPlay(std::uint64_t seed) : dice_(seed) { start_session(); }

  void take_a_step() {
    const std::string id = npc(static_cast<int>(dice_.below(id_count)));
    const std::uint64_t roll = dice_.below(40);
    if (roll < 12) return came_with_.contains(id) ? earn(id) : spawn_keeper(id);
    if (roll < 18) return dismiss(id);
    if (roll < 30) return frame(dice_.pick<Time>({16ms, 10s}));
    if (roll < 32) return import(id);
    if (roll < 34) return save();
    if (roll < 37) return load();
    if (roll < 38) return check();
    game_->play(1min);
    if (roll == 38) return start_session();
    REQUIRE(game_->reload(blob_of_shop_) == Status::ok);
  }

  /// Once the store works again, the game and the store are as the model says.
  void check() {
    disk_.dice = nullptr;
    game_->flush();
    disk_.dice = &dice_;
    for (const auto& [id, trust] : truth_) {
      CAPTURE(id, trust, disk_.texts);
      if (came_with_.contains(id)) REQUIRE(game_->trust(id) == trust);
      const auto stored = disk_.texts.find("save." + id);
      const std::string text = stored != disk_.texts.end() ? stored->second : "";
      const std::size_t place = text.find("player\":");
      REQUIRE((place == std::string::npos ? 0 : std::stoi(text.substr(place + 8))) == trust);
    }
    for (const auto& [key, text] : disk_.texts) {
      if (key.starts_with("copy")) REQUIRE(text.find("trust") == std::string::npos);
    }
  }

 private:
  void start_session() {
    if (game_) check();
    const Time clock = game_ ? now(game_->world) : Time();
    game_ = std::make_unique<Shop>(disk_, WorldOptions{.characters = id_count});
    came_with_.clear();
    snapshot_.clear();
    check();
    REQUIRE(now(game_->world) == clock);
  }

  void frame(Time length) { (void)game_->update(length); }

  void spawn_keeper(const std::string& id) {
    game_->add(id, "keeper");
    came_with_[id] = truth_[id];
  }

  /// What is earned before a load is a copy, which the other test looks after.
  bool is_loaded(const std::string& id) {
    if (truth_[id] != 0 && game_->trust(id) == truth_[id]) return true;
    game_->drain();
    return game_->autosave.flush(game_->world, game_->who(id)) == Status::ok;
  }

  void earn(const std::string& id) {
    if (!is_loaded(id)) return;
    REQUIRE(game_->trust(id) == truth_[id]);
    game_->trust(id, truth_[id] = ++last_trust_);
  }

  void import(const std::string& id) {
    if (!came_with_.contains(id)) return;
    REQUIRE(import_character(game_->world, game_->who(id), save_with_trust(++last_trust_)) ==
            Status::ok);
    truth_[id] = last_trust_;
  }

  void dismiss(const std::string& id) {
    if (came_with_.erase(id) > 0) game_->dismiss(id);
  }

  void save() {
    frame({});
    if (!std::ranges::all_of(came_with_, [&](const auto& each) { return is_loaded(each.first); })) {
      return;
    }
    saved_.clear();
    for (const auto& [id, trust] : came_with_) saved_[id] = truth_[id];
    text_ = game_->save();
    snapshot_ = game_->snapshot();
  }

  void load() {
    if (text_.empty()) return;
    frame({});
    const bool restores = !snapshot_.empty() && dice_.below(2) == 0;
    REQUIRE((restores ? restore_snapshot(game_->world, snapshot_)
                      : import_world(game_->world, text_)) == Status::ok);
    std::erase_if(came_with_, [&](const auto& each) {
      if (!saved_.contains(each.first)) truth_[each.first] = each.second;
      return !saved_.contains(each.first);
    });
    for (const auto& [id, trust] : saved_) {
      came_with_.emplace(id, truth_[id]);
      truth_[id] = trust;
    }
  }

  Dice dice_;
  FaultyStore disk_;
  std::vector<std::byte> blob_of_shop_ = blob_of(shop);
  std::unique_ptr<Shop> game_;
  int last_trust_ = 0;
  /// What each id has earned, and for the living what they had when they came.
  Trusts truth_;
  Trusts came_with_;
  Trusts saved_;
  std::string text_;
  std::vector<std::byte> snapshot_;
};

}  // namespace

TEST_CASE("through spawns, removals, loads and sessions, a failing store ends as the model does") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    ModelledPlay play(seed);
    for (int step = 0; step < 200; ++step) {
      CAPTURE(step);
      play.take_a_step();
    }
    play.check();
  }
}

TEST_CASE("each save that another program leaves in a failing store is loaded or stays there") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Dice dice(seed);
    FaultyStore disk;
    disk.dice = &dice;
    Shop game(disk);
    std::set<std::string> unseen;
    for (int step = 1; step < 150; ++step) {
      const std::string id = npc(static_cast<int>(dice.below(id_count)));
      const std::uint64_t roll = dice.below(10);
      if (roll == 0) {
        unseen.erase(std::exchange(disk.texts["save." + id], save_with_trust(step)));
        unseen.insert(save_with_trust(step));
      } else if (!find_character(game.world, id)) {
        game.add(id, "keeper");
      } else if (roll < 4) {
        game.trust(id, step);
      } else if (roll == 4) {
        game.dismiss(id);
      } else {
        (void)game.update(10s);
      }
      for (auto who = next_character(game.world); who; who = next_character(game.world, who)) {
        unseen.erase(game.save(*who));
      }
      for (const std::string& save : unseen) {
        REQUIRE(std::ranges::count(disk.texts, save, &Texts::value_type::second) > 0);
      }
    }
  }
}

TEST_CASE("after a stored clock has moved it on by whole days, behavior goes on as after a load") {
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    const std::string yaml = RandomBehavior(seed).yaml();
    CAPTURE(seed, yaml);
    FaultyStore disk;
    Game plain(yaml);
    Shop moved(disk, {}, yaml);
    const Time played = 7s * seed;
    for (Game* game : {&plain, static_cast<Game*>(&moved)}) {
      REQUIRE(place_object(game->world, "seat", "bench", {}) == Status::ok);
      for (const char* id : {"ann", "bob", "cyd"}) game->add(id, "c");
      game->play(played);
      REQUIRE(send_event(game->world, *find_character(game->world, "bob"), "ping") == Status::ok);
    }
    REQUIRE(import_world(plain.world, plain.save()) == Status::ok);
    auto stored = nlohmann::json::parse(plain.save());
    stored["time"] = (played + 48h).count();
    stored["characters"] = nlohmann::json::object();
    stored.erase("liveMessages");
    disk.texts["world"] = stored.dump();
    REQUIRE(moved.autosave.update(moved.world, 0s) == Status::ok);
    REQUIRE(now(moved.world) == played + 48h);
    for (int step = 0; step < 5; ++step) {
      plain.play(20s);
      moved.play(20s);
      for (auto who = next_character(plain.world); who; who = next_character(plain.world, who)) {
        REQUIRE(moved.save(*who) == plain.save(*who));
      }
    }
  }
}

}  // namespace mien::test
