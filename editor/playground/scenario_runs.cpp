#include "editor/playground/scenario_runs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "editor/playground/scenario_play.hpp"
#include "playtest/scenario/player.hpp"

namespace mien::editor {
namespace {

using RunOutcome = ScenarioResult::Outcome;

/// So that typing is not slowed by runs that the next key would end.
constexpr std::chrono::milliseconds rest_after_edit{400};

Diagnostic diagnostic_of_failure(const playtest::Record& record) {
  const auto with_hint = [](std::string text, const std::string& hint) {
    return hint.empty() ? text : fmt::format("{}; {}", text, hint);
  };
  if (const auto* refused = std::get_if<playtest::RefusedRecord>(&record.content)) {
    return {.code = "refused",
            .message = with_hint(
                fmt::format("`{}` was refused: {}", refused->attempt, message(refused->status)),
                refused->hint),
            .location = refused->location};
  }
  const auto& failed = std::get<playtest::FailedRecord>(record.content);
  return {.code = "failed",
          .message = with_hint(fmt::format("`{}` is {}, but should be {}", failed.check,
                                           failed.actual, failed.expected),
                               failed.hint),
          .location = failed.location};
}

ScenarioResult unplayable_result(const playtest::ScenarioFile& read, const Snapshot& snapshot,
                                 const std::string& file) {
  ScenarioResult result{RunOutcome::unplayable};
  // The snapshot has the errors of a scenario that plays the open catalog.
  if (!snapshot.problems_at({file}, true).empty()) return result;
  for (Diagnostic diagnostic : read.diagnostics) {
    if (diagnostic.severity != Severity::error) continue;
    if (diagnostic.location.file != file) diagnostic.location = {file};
    result.failures.push_back({{std::move(diagnostic), {file}}});
    break;
  }
  return result;
}

ScenarioResult run_scenario(const Snapshot& snapshot, const std::string& file, bool was_asked,
                            const std::atomic<bool>& cancelled) {
  const playtest::ScenarioFile read = read_scenario_of(snapshot, file);
  if (!read.scenario) return unplayable_result(read, snapshot, file);
  if (!was_asked && read.scenario->cast.ids.size() > ScenarioRuns::largest_unasked_cast)
    return {RunOutcome::too_long};

  ScenarioResult result;
  // It is empty while the cast is spawned.
  std::optional<playtest::Player> player;
  player.emplace(*read.scenario, [&](const playtest::Record& record) {
    if (!fails_test(record) || result.failures.size() == ScenarioRuns::max_failures) return;
    Diagnostic diagnostic = diagnostic_of_failure(record);
    if (diagnostic.location.file.empty()) diagnostic.location = {file};
    result.outcome = RunOutcome::failed;
    result.failures.push_back({{std::move(diagnostic), {file}},
                               {record.time, player ? player->step() + 1 : 0},
                               player ? player->blamed(record) : ""});
  });
  const auto deadline = std::chrono::steady_clock::now() + ScenarioRuns::longest_unasked;
  while (!cancelled && !player->finished()) {
    player->play_step(std::max<Time>(std::chrono::hours(1), player->played() / 64));
    if (was_asked || player->finished() || std::chrono::steady_clock::now() < deadline) continue;
    if (result.failures.empty()) result.outcome = RunOutcome::too_long;
    break;
  }
  return result;
}

}  // namespace

struct ScenarioRuns::Batch {
  std::atomic<bool> cancelled = false;
  std::mutex mutex;
  std::vector<std::pair<std::string, ScenarioResult>> done;
};

ScenarioRuns::~ScenarioRuns() {
  cancel();
}

void ScenarioRuns::cancel() {
  if (batch_) std::exchange(batch_, nullptr)->cancelled = true;
}

void ScenarioRuns::run(const std::string& file) {
  cancel();
  waiting_[file] = true;
  not_before_ = {};
}

void ScenarioRuns::run_all() {
  if (!snapshot_) return;
  for (const auto& file : snapshot_->files) {
    if (file->is_scenario) run(file->source->name());
  }
}

const ScenarioResult* ScenarioRuns::result_of(const std::string& file) const {
  const auto found = results_.find(file);
  return found != results_.end() ? &found->second : nullptr;
}

void ScenarioRuns::take_results() {
  if (!batch_) return;
  const std::scoped_lock lock(batch_->mutex);
  for (auto& [file, result] : std::exchange(batch_->done, {})) {
    waiting_.erase(file);
    results_[file] = std::move(result);
    ++revision_;
  }
}

void ScenarioRuns::update(const std::shared_ptr<const Snapshot>& snapshot) {
  if (snapshot != snapshot_) {
    cancel();
    const auto is_gone = [&](const auto& entry) { return snapshot->file(entry.first) == nullptr; };
    std::erase_if(waiting_, is_gone);
    revision_ += std::erase_if(results_, is_gone);
    for (const auto& file : snapshot->files) {
      if (file->is_scenario) waiting_.try_emplace(file->source->name(), false);
    }
    if (snapshot_) not_before_ = std::chrono::steady_clock::now() + rest_after_edit;
    snapshot_ = snapshot;
  }
  if (running_.valid() && running_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
    running_.get();
  take_results();
  if (running_.valid() || waiting_.empty() || std::chrono::steady_clock::now() < not_before_)
    return;

  batch_ = std::make_shared<Batch>();
  running_ = std::async(std::launch::async, [batch = batch_, files = waiting_, snapshot] {
    for (const bool asked : {true, false}) {
      for (const auto& [file, was_asked] : files) {
        if (was_asked != asked || batch->cancelled) continue;
        ScenarioResult result = run_scenario(*snapshot, file, asked, batch->cancelled);
        const std::scoped_lock lock(batch->mutex);
        batch->done.emplace_back(file, std::move(result));
      }
    }
  });
}

}  // namespace mien::editor
