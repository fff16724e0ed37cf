#include <algorithm>
#include <bit>

#include "tests/runtime/naive/world.hpp"

namespace naive {
namespace {

std::uint64_t split_mix(std::uint64_t seed, std::uint64_t skipped) {
  std::uint64_t bits = seed + (skipped + 1) * 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27U) * 0x94D049BB133111EB;
  return bits ^ bits >> 31U;
}

/// For up to three bytes.
std::uint64_t xxh64(const std::string& id) {
  std::uint64_t bits = 0x27D4EB2F165667C5 + id.size();
  for (const char byte : id) {
    bits ^= static_cast<std::uint64_t>(byte) * 0x27D4EB2F165667C5;
    bits = std::rotl(bits, 11) * 0x9E3779B185EBCA87;
  }
  bits = (bits ^ bits >> 33U) * 0xC2B2AE3D27D4EB4F;
  bits = (bits ^ bits >> 29U) * 0x165667B19E3779F9;
  return bits ^ bits >> 32U;
}

std::uint64_t stream_for(const World& world, const Character& who, std::uint64_t number) {
  return split_mix(split_mix(xxh64(who.id), world.play.seed), number);
}

double fraction_of(std::uint64_t bits) {
  return static_cast<double>(bits >> 11U) / 9007199254740992.0;
}

}  // namespace

std::uint64_t next_draw(const World& world, const Character& who) {
  return split_mix(stream_for(world, who, 0), who.draws++);
}

std::uint64_t lot_of_line(const World& world, const Character& who, std::size_t place) {
  return split_mix(split_mix(stream_for(world, who, 5), who.said.size()), place);
}

double draw_fraction(const World& world, const Character& who) {
  return fraction_of(next_draw(world, who));
}

std::optional<std::size_t> pick_list(World& world, Character& who, const Step& pick,
                                     const Values& arguments, const std::string& source) {
  if (!has_weights(pick)) return next_draw(world, who) % pick.steps.size();
  world.reached.insert("picked by weight");
  std::size_t picked = pick.steps.size();
  double total = 0;
  for (std::size_t place = 0; place < pick.steps.size(); ++place) {
    const auto weight = evaluate(world, who, pick.steps[place].formula, arguments);
    if (!weight) {
      report(world, who, "unknown_argument " + source);
      return {};
    }
    total += std::max(weight->number, 0.0);
    if (weight->number > 0 && draw_fraction(world, who) < weight->number / total) picked = place;
  }
  return picked;
}

Time next_period(const World& world, const Character& who, const Trigger& trigger) {
  if (!trigger.at_random) return trigger.every;
  std::vector<const Trigger*> all;
  for (const auto& [name, rule] : world.catalog.rules) all.push_back(&rule.trigger);
  for (const auto& [name, script] : world.catalog.scripts) all.push_back(&script.trigger);
  const auto place = static_cast<std::uint64_t>(std::ranges::find(all, &trigger) - all.begin());
  const std::uint64_t start =
      split_mix(split_mix(stream_for(world, who, 4), place), static_cast<std::uint64_t>(world.now));
  std::uint64_t taken = 0;
  const auto next = [&] { return fraction_of(split_mix(start, taken++)); };
  for (int even_runs = 0;; ++even_runs) {
    std::vector<double> run = {next()};
    for (double more = next(); more < run.back(); more = next()) run.push_back(more);
    if (run.size() % 2 == 0) continue;
    return std::max<Time>(
        static_cast<Time>((even_runs + run[0]) * static_cast<double>(trigger.every)), 1);
  }
}

}  // namespace naive
