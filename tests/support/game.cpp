#include "tests/support/game.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include "mien/compiler.hpp"

namespace mien::test {
namespace {

template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(message(result.status()));
  return *result;
}

std::string_view band_label(const Catalog& catalog, BandId band) {
  return band.position == BandId::none ? "-" : catalog.band(band).name;
}

}  // namespace

std::vector<std::byte> blob_of(std::string_view yaml, bool keep_going) {
  Compilation compiled = compile_text(yaml, {.keep_going = keep_going});
  for (const Diagnostic& diagnostic : compiled.diagnostics) {
    if (keep_going || diagnostic.severity != Severity::error) continue;
    throw std::runtime_error(
        fmt::format("line {}: {}", diagnostic.location.line, diagnostic.message));
  }
  return std::move(compiled.blob);
}

Game::Game(std::vector<std::byte> compiled, const WorldOptions& options, Journal* journal)
    : blob(std::move(compiled)),
      catalog(must(Catalog::open(blob))),
      memory(must(World::bytes_needed(catalog, options))),
      world(must(journal != nullptr ? journal->create_world(catalog, options, memory)
                                    : World::create(catalog, options, memory))) {}

Character Game::add(std::string_view id, std::string_view character, const SpawnOptions& options) {
  return must(spawn(world, id, character, options));
}

double Game::value(Character who, std::string_view axis, std::string_view toward) const {
  return must(value_of(world, who, axis, toward));
}

std::string Game::band(Character who, std::string_view axis, std::string_view toward) const {
  return std::string(band_label(catalog, must(band_of(world, who, axis, toward))));
}

std::string Game::prompt(Character who, const DescribeOptions& options) const {
  std::string text(describe(world, who, {}, options).size, '\0');
  const Description description = describe(world, who, text, options);
  if (description.status != Status::ok) throw std::runtime_error(message(description.status));
  return text;
}

std::string Game::save(Character who) const {
  std::string text(export_character(world, who, {}).size, '\0');
  return std::string(export_character(world, who, text).text);
}

std::string Game::save() const {
  std::string text(export_world(world, {}).size, '\0');
  return std::string(export_world(world, text).text);
}

Status Game::reload(std::vector<std::byte> next_blob) {
  const Catalog next_catalog = must(Catalog::open(next_blob));
  std::vector<std::byte> next_memory(must(bytes_needed_to_reload(world, next_catalog)));
  const Result<World> next = mien::reload(world, next_catalog, next_memory);
  if (!next) return next.status();
  world = *next;
  catalog = next_catalog;
  blob.swap(next_blob);
  memory.swap(next_memory);
  return Status::ok;
}

std::vector<std::string> Game::drain() {
  std::vector<std::string> lines;
  for (const Event& event : drain_events(world)) {
    if (event.type == EventType::restored) {
      lines.push_back(fmt::format("restored {}", event.restored.kept_names));
      continue;
    }
    if (event.type != EventType::crossing) {
      lines.push_back(fmt::format("{} {} type {}", event.time.count(), id_of(world, event.who),
                                  static_cast<int>(event.type)));
      continue;
    }
    const Crossing& crossing = event.crossing;
    lines.push_back(
        fmt::format("{} {} {}{} {}>{} {} {}", event.time.count(), id_of(world, event.who),
                    catalog.axis(crossing.axis).name,
                    crossing.target.empty() ? "" : fmt::format("({})", crossing.target),
                    band_label(catalog, crossing.from), band_label(catalog, crossing.to),
                    crossing.direction == Direction::up ? "up" : "down", crossing.reason));
  }
  return lines;
}

std::vector<std::string> Game::play(Time step) {
  std::vector<std::string> lines;
  while (true) {
    const Progress progress = advance(world, step);
    for (std::string& line : drain()) lines.push_back(std::move(line));
    if (progress.status == Status::ok) return lines;
    if (progress.status != Status::events_full) throw std::runtime_error(message(progress.status));
    step = progress.remaining;
  }
}

}  // namespace mien::test
