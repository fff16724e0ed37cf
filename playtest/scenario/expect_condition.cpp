#include <utility>

#include "playtest/scenario/steps.hpp"
#include "playtest/scenario/watch.hpp"

namespace mien::playtest {

void read_expected_condition(const compiler::yaml::Node& scalar, std::string_view toward,
                             StepContext& context) {
  std::optional<Watch> read = read_watch(scalar, toward, false, context);
  if (!read) return;
  read->is_negated = true;
  context.step.checks.emplace_back([watch = std::move(*read)](Stage& stage) {
    if (!watch.fits(stage.world())) return stage.record(unfit_failure(watch));
    for (const Sighting& failure : watch.sightings(stage.world())) {
      stage.record(FailedRecord{watch.location, watch.text, "true",
                                failure.answer == Answer::no ? "false" : "unknown",
                                failure.values});
    }
  });
}

FailedRecord unfit_failure(const Watch& watch) {
  return {watch.location, watch.text, "the catalog that it was written for", "another",
          "a `reload` has replaced that, or has been refused"};
}

}  // namespace mien::playtest
