#include <benchmark/benchmark.h>
#include <yaml-cpp/yaml.h>
#include <zlib.h>

#include <stdexcept>

#include "mien/compiler.hpp"
#include "tests/bench/goal.hpp"
#include "tests/bench/large_catalog.hpp"
#include "tests/support/game.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::bench {
namespace {

constexpr std::size_t catalog_languages = 6;
constexpr std::size_t axes_in_3mb_of_yaml = 1760;
constexpr std::size_t axes_in_3mb_of_blob = 1550;

const std::vector<std::byte>& large_blob() {
  static const auto blob = test::blob_of(large_catalog(axes_in_3mb_of_blob, catalog_languages));
  return blob;
}

void note_size(benchmark::State& state, std::uintmax_t bytes) {
  state.counters["MB"] = static_cast<double>(bytes) / 1e6;
}

void open_blob(benchmark::State& state) {
  const auto& blob = large_blob();
  for ([[maybe_unused]] auto _ : state) {
    if (!Catalog::open(blob)) throw std::logic_error("the blob was refused");
  }
  note_size(state, blob.size());
}

void open_zlib_crc32(benchmark::State& state) {
  const auto& blob = large_blob();
  for ([[maybe_unused]] auto _ : state) {
    benchmark::DoNotOptimize(crc32_z(0, reinterpret_cast<const Bytef*>(blob.data()), blob.size()));
  }
}

void time_on_file(benchmark::State& state, std::size_t axes, const auto& work) {
  const test::ScratchFolder folder;
  const auto path = folder.write("large.yaml", large_catalog(axes, catalog_languages));
  for ([[maybe_unused]] auto _ : state) {
    if (!work(path)) throw std::logic_error("the catalog was refused");
  }
  note_size(state, std::filesystem::file_size(path));
}

bool compiles(const std::filesystem::path& path) {
  return compile_path(path).ok();
}

void compile_3mb(benchmark::State& state) {
  time_on_file(state, axes_in_3mb_of_yaml, compiles);
}

void compile_30mb(benchmark::State& state) {
  time_on_file(state, axes_in_3mb_of_yaml * 10, compiles);
}

void compile_yaml_cpp_load(benchmark::State& state) {
  time_on_file(state, axes_in_3mb_of_yaml,
               [](const auto& path) { return YAML::LoadFile(path.string()).IsMap(); });
}

BENCHMARK(open_blob)->Unit(benchmark::kMicrosecond);
BENCHMARK(open_zlib_crc32)->Unit(benchmark::kMicrosecond);
BENCHMARK(compile_3mb)->Unit(benchmark::kMillisecond);
BENCHMARK(compile_30mb)->Unit(benchmark::kMillisecond);
BENCHMARK(compile_yaml_cpp_load)->Unit(benchmark::kMillisecond);

const Goal open_goal("open_blob", "open_zlib_crc32", 3);
const Goal compile_goal("compile_3mb", "compile_yaml_cpp_load", 1.5);
const Goal compile_growth_goal("compile_30mb", "compile_3mb", 12);

}  // namespace
}  // namespace mien::bench
