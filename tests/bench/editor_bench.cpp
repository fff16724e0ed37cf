#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <thread>

#include "compiler/state/axes.hpp"
#include "editor/document/live_document.hpp"
#include "tests/bench/goal.hpp"
#include "tests/bench/large_catalog.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::bench {
namespace {

using namespace std::chrono_literals;

const std::filesystem::path village_folder = MIEN_SOURCE_DIR "/samples/village";

/// Types in the text of a band, as the editor's window does.
class Typist {
 public:
  explicit Typist(const std::filesystem::path& catalog) : document_(catalog, {recovery_.path()}) {
    for (const auto& axis : view_.snapshot->model.axes) {
      for (const auto& band : axis.bands) {
        if (band.node->find("text") == nullptr) continue;
        field_ = editor::address_of(*band.node) / "text" / "en";
        return;
      }
    }
  }

  void press_key() {
    const auto text = editor::edit::scalar("is at keystroke " + std::to_string(++keys_));
    document_.apply(
        {"Type", {editor::EditFile{field_.file, editor::edit::Set{field_.path, text}}}, 1});
    view_ = document_.view();
  }

  void await_diagnostics() {
    const bool done = document_.wait(60s);
    view_ = document_.view();
    const auto* typed = view_.snapshot->find(field_);
    if (!done || typed == nullptr || !typed->text.ends_with(std::to_string(keys_))) {
      throw std::logic_error("the keystroke did not arrive");
    }
  }

 private:
  test::ScratchFolder recovery_;
  editor::LiveDocument document_;
  editor::DocumentView view_ = document_.view();
  editor::Address field_;
  int keys_ = 0;
};

std::filesystem::path write_1000_axes(const test::ScratchFolder& folder) {
  return folder.write("large.yaml", large_catalog(1000, 10));
}

void time_keystrokes(benchmark::State& state, const std::filesystem::path& catalog) {
  Typist typist(catalog);
  for ([[maybe_unused]] auto _ : state) {
    typist.press_key();
    typist.await_diagnostics();
  }
}

void keystroke_village(benchmark::State& state) {
  time_keystrokes(state, village_folder);
}

void keystroke_1000_axes(benchmark::State& state) {
  const test::ScratchFolder folder;
  time_keystrokes(state, write_1000_axes(folder));
}

/// What the window's thread spends on a key in each frame, while the worker is never idle.
void keystroke_window_1000_axes(benchmark::State& state) {
  const test::ScratchFolder folder;
  Typist typist(write_1000_axes(folder));
  double worst = 0;
  for ([[maybe_unused]] auto _ : state) {
    const auto start = std::chrono::steady_clock::now();
    typist.press_key();
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    state.SetIterationTime(spent.count());
    worst = std::max(worst, spent.count());
    std::this_thread::sleep_for(16ms);
  }
  typist.await_diagnostics();
  state.counters["worst_us"] = worst * 1e6;
}

BENCHMARK(keystroke_village)->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(keystroke_1000_axes)
    ->MeasureProcessCPUTime()
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(keystroke_window_1000_axes)
    ->UseManualTime()
    ->Iterations(120)
    ->Unit(benchmark::kMicrosecond);

const Goal keystroke_goal("keystroke_village", 16ms);
const Goal window_goal("keystroke_window_1000_axes", 1ms);

}  // namespace
}  // namespace mien::bench
