#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <span>

#include "mien/mien.hpp"
#include "tests/runtime/naive/play.hpp"

namespace naive {

/// The words of an event are its time, who, what, and mostly a name.
[[nodiscard]] std::string word_of(const std::string& event, int place);

[[nodiscard]] bool has_runaway(const Names& heard);
/// Whether an advance has stopped early, and must be called again.
[[nodiscard]] bool is_unfinished(mien::Status status);

/// Throws if the catalog has an error.
[[nodiscard]] std::vector<std::byte> compile(const Play& play);

/// What a game keeps beside the world, and puts into its own save.
struct Scene {
  struct Action {
    mien::ActionHandle handle;
    Time started = 0;
    std::string text;
  };
  /// Ids, kinds and owners, in the order of placing.
  std::vector<std::array<std::string, 3>> objects;
  std::map<std::string, double> positions;
  std::map<std::string, Action> actions;
};

/// Plays inputs on the runtime, and writes its events and state as the naive world does. What only
/// the runtime knows follows a `|`.
class RealGame {
 public:
  RealGame(const Play& play, std::span<const std::byte> blob, std::uint32_t queue = 256,
           mien::Journal* journal = nullptr);

  /// Makes the call, and drains nothing. An advance may stop early, and leave some `remaining`.
  mien::Status call(const Input& input);
  /// Returns false if there is no event.
  bool take_event();
  void drain();
  /// Makes the call and finishes it, draining as needed. Returns whether it is taken.
  bool apply(const Input& input);

  [[nodiscard]] Names state() const;
  [[nodiscard]] std::string save() const;
  /// Puts the objects and positions back too. The events that a load must raise are checked and
  /// left out of `events`.
  void load(const std::string& save, const Scene& saved);
  void reload();
  /// Throws unless the game has been told of exactly the actions that are live.
  void check_actions() const;

  Names events;
  /// Is told of each event as it is taken.
  std::function<void(const mien::Event&)> on_event;
  Scene scene;
  Time remaining = 0;
  mien::AdvanceOptions pace;

 private:
  mien::Status call_on(mien::Character who, const Input& input);
  std::string describe(const mien::Event& event, const std::string& id);
  std::string start_action(const mien::Event& event, const std::string& id);
  std::string cancel_action(const mien::Action& action);
  void learn_ids();

  mien::Catalog catalog_;
  mien::WorldOptions options_;
  std::vector<std::byte> memory_;
  std::vector<mien::ActionHandle> replaced_;
  std::map<std::string, Scene::Action> saved_actions_;
  /// Removed characters stay, for the events of their removal.
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::string> ids_;

 public:
  mien::World world;
};

}  // namespace naive
