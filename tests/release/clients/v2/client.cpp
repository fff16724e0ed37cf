// A C++ program that uses what release 0.2 has added. Usage: client BLOB FOLDER

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include <mien/mien.hpp>
#include <mien/owned_world.hpp>

#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)
#define OK(...) CHECK((__VA_ARGS__) == mien::Status::ok)

using namespace std::chrono_literals;

namespace {

void check(bool holds, const char* what, int line) {
  if (holds) return;
  std::printf("client.cpp:%d: this does not hold: %s\n", line, what);
  std::exit(1);
}

template <class T>
T take(mien::Result<T> result) {
  OK(result.status());
  return std::move(*result);
}

void ignore(const mien::Event& /*event*/) {}

/// Ada has just heard Bo shout.
struct House {
  explicit House(const char* blob, mien::Journal* journal = nullptr)
      : owner(take(mien::OwnedWorld::open(blob, {.characters = 2, .thoughts = 8}, journal))),
        world(owner.world()) {
    const std::array forms{mien::NameForm{"whom", "old Bo"}};
    ada = take(spawn(world, "ada", "lodger", {.subject = "Ada"}));
    bo = take(spawn(world, "bo", "lodger", {.subject = "Bo", .forms = forms}));
    OK(set_position(world, ada, {1, 0, 0}));
    OK(set_positions(world, std::array{mien::Move{bo, {3, 0, 0}}}));
    const std::array arguments{mien::Argument{"by", "bo"}};
    CHECK(take(send_event_around(world, {}, 5, "shout", arguments)) == 2);
    const mien::Progress progress = advance(world, 1s, {.budget = 1});
    CHECK(progress.status == mien::Status::budget_spent && progress.work > 0);
    OK(owner.pump(progress.remaining, ignore));
  }

  mien::OwnedWorld owner;
  mien::World& world;
  mien::Character ada;
  mien::Character bo;
  std::array<char, 4096> buffer{};
};

void try_thoughts(House&& house) {
  auto& [owner, world, ada, bo, buffer] = house;
  OK(remember(world, ada, "insulted", "bo"));
  std::array<mien::Thought, 2> thoughts;
  CHECK(take(list_thoughts(world, ada, thoughts)) == 1);
  CHECK(thoughts[0].about == "bo" && thoughts[0].copies == 2 && thoughts[0].left == 24h);
  CHECK(!thoughts[0].held);
  std::array<mien::ThoughtAmount, 2> amounts;
  CHECK(take(list_thought_amounts(world, ada, "insulted", "bo", amounts)) == 2);
  CHECK(amounts[0].adds + amounts[1].adds == -18);
  CHECK(take(value_of(world, ada, "trust", "bo")) == -8);
  CHECK(take(own_value_of(world, ada, "trust", "bo")) == 0);
  CHECK(describe_thought(world, ada, "insulted", buffer, {.toward = "bo"}).text ==
        "was insulted by old Bo");
  OK(forget_thought(world, ada, "insulted", "bo"));
  CHECK(take(list_thoughts(world, ada, {})) == 0);
}

void try_traits_facts_and_objects(House&& house) {
  auto& [owner, world, ada, bo, buffer] = house;
  OK(set_fact(world, ada, "owes", true, "bo"));
  std::array<mien::FactPair, 1> pairs;
  CHECK(take(list_fact_pairs(world, ada, pairs)) == 1 && pairs[0].toward == "bo");
  CHECK(take(fact_of(world, ada, "owes", "bo")).boolean);

  OK(place_object(world, "near", "bed", {}, "bo"));
  OK(place_object(world, "far", "bed", {9, 0, 0}, "ada"));
  OK(gain_trait(world, ada, "shy"));
  OK(owner.pump(0s, ignore));
  CHECK(take(activity_of(world, ada)).object == "far");
  OK(lose_trait(world, ada, "shy"));
  CHECK(has_trait(world, ada, "shy") == mien::Answer::no);
  CHECK(take(invoke_script_around(world, {3, 0, 0}, 1, "wave")) == 1);
}

void try_words(House&& house) {
  auto& [owner, world, ada, bo, buffer] = house;
  CHECK(take(say(world, ada, "greet", {.toward = "bo"})) == "greet.sore");
  const auto event = next_event(world);
  CHECK(event && event->type == mien::EventType::line && event->line.text == "You again.");

  const std::array history{mien::PastTurn{"Hello.", R"({"say": "Hm."})"}};
  const mien::Talk talk{.said = "Any news?", .history = history};
  std::array<mien::TurnMessage, 32> room;
  const mien::WrittenMessages written = write_messages(world, ada, buffer, room, talk);
  OK(written.status);
  CHECK(written.messages.front().role == mien::ChatRole::system);
  CHECK(written.messages.back().text.find("Any news?") != std::string_view::npos);
  OK(write_turn(world, ada, buffer, talk).status);
  CHECK(mien::speech_so_far(R"({"say": "Not tod)", buffer).text == "Not tod");
}

void try_inspecting(House&& house) {
  auto& [owner, world, ada, bo, buffer] = house;
  std::array<mien::Unmet, 8> unmet;
  const mien::UnmetList list = why_not(world, ada, unmet, buffer);
  OK(list.status);
  CHECK(list.count > 0 && unmet[0].name == "nap" && unmet[0].kind == mien::Unmet::Kind::script);

  const mien::Catalog& catalog = owner.catalog();
  const std::uint32_t shout = take(find_event(catalog, "shout")).index;
  CHECK(declared_count(catalog, mien::Declared::thought) == 2);
  CHECK(declared_info(catalog, mien::Declared::event, shout).param_count == 1);
  CHECK(param_info(catalog, mien::Declared::event, shout, 0).type.kind == mien::DataType::target);
  CHECK(fact_info(catalog, take(find_fact(catalog, "debt"))).default_value.number == 2);
  CHECK(std::string_view(name(mien::EventType::line)) == "line");

  std::array<mien::Capacity, 16> capacities;
  CHECK(list_capacities(world, capacities) > 5);
  CHECK(capacities[0].name == "characters" && capacities[0].used == 2);
}

void try_saving_and_growing(House&& house) {
  auto& [owner, world, ada, bo, buffer] = house;
  mien::SaveFault fault;
  CHECK(import_character(world, ada, "{\n?", &fault) == mien::Status::damaged && fault.line == 2);
  for (int number = 0; number < 20; ++number) {
    const std::string id = "guest " + std::to_string(number);
    take(owner.with_room([&](mien::World& in) { return spawn(in, id, "lodger"); }, ignore));
  }
  OK(owner.reload_file(ignore));
  CHECK(!owner.file_changed() && take(value_of(world, ada, "trust", "bo")) == -4);
}

void try_recording(const char* blob) {
  std::vector<std::byte> memory(1U << 16U);
  mien::Journal journal = take(mien::Journal::create(memory));
  const House house(blob, &journal);
  OK(journal.status());
  journal.stop();
  CHECK(journal.drain().size() > house.owner.catalog().bytes().size());
}

}  // namespace

int main(int count, char** arguments) {
  CHECK(count == 3);
  try_thoughts(House(arguments[1]));
  try_traits_facts_and_objects(House(arguments[1]));
  try_words(House(arguments[1]));
  try_inspecting(House(arguments[1]));
  try_saving_and_growing(House(arguments[1]));
  try_recording(arguments[1]);
}
