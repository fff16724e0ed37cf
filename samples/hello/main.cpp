// A day in the life of an innkeeper, played from a compiled catalog: hello village.mien

#include <cstdlib>
#include <iostream>

#include <mien/owned_world.hpp>

int main(int argc, char** argv) {
  const char* path = argc > 1 ? argv[1] : "village.mien";
  const auto check = [&](mien::Status status) {
    if (status == mien::Status::ok) return;
    std::cerr << path << ": " << message(status) << '\n';
    std::exit(1);
  };
  auto village = mien::OwnedWorld::open(path);
  check(village.status());
  const auto mara = spawn(village->world(), "mara", "mara");
  check(mara.status());

  check(village->pump(std::chrono::hours(12), [&](const mien::Event& event) {
    if (event.type != mien::EventType::crossing) return;
    std::cout << "Mara is now " << village->catalog().band(event.crossing.to).name << ".\n";
  }));
  check(modify(village->world(), *mara, "fear", 70));  // a wolf in the yard
  char buffer[1024];
  for (const char* language : {"en", "de", "ja"}) {
    std::cout << describe(village->world(), *mara, buffer, {.language = language}).text << '\n';
  }
}
