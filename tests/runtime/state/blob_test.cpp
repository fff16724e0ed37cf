#include <cstring>
#include <limits>
#include <numeric>

#include "mien/mapped_file.hpp"
#include "runtime/catalog/checksum.hpp"
#include "runtime/catalog/content.hpp"
#include "runtime/catalog/envelope.hpp"
#include "runtime/catalog/structure.hpp"
#include "tests/runtime/state/inn.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exercise.hpp"
#include "tests/support/game.hpp"
#include "tests/support/scratch_folder.hpp"

namespace mien::test {
namespace {

/// Opens a copy of the game's blob in which `field` has been overwritten, under a good checksum.
Status open_forged(const Game& game, const void* field, auto value) {
  auto forged = game.blob;
  const auto offset = static_cast<const std::byte*>(field) - game.blob.data();
  std::memcpy(forged.data() + offset, &value, sizeof value);
  detail::seal(forged);
  return Catalog::open(forged).status();
}

}  // namespace

TEST_CASE("every truncation of a blob is refused, and so is an extra byte") {
  auto blob = blob_of(inn);
  std::size_t accepted = 0;
  for (auto end = blob.begin(); end != blob.end(); ++end) {
    const std::vector<std::byte> exact(blob.begin(), end);
    if (Catalog::open(exact)) ++accepted;
  }
  CHECK(accepted == 0);
  CHECK(Catalog::open(blob).status() == Status::ok);
  blob.push_back({});
  CHECK(Catalog::open(blob).status() == Status::damaged);
}

TEST_CASE("every single-bit flip of a blob is refused") {
  auto blob = blob_of(inn);
  std::size_t misjudged = 0;
  for (std::size_t bit = 0; bit < blob.size() * 8; ++bit) {
    blob[bit / 8] ^= std::byte{1} << bit % 8;
    const Status expected = bit / 32 == 1 ? Status::not_a_blob : Status::damaged;
    if (Catalog::open(blob).status() != expected) ++misjudged;
    blob[bit / 8] ^= std::byte{1} << bit % 8;
  }
  CHECK(misjudged == 0);
}

TEST_CASE("the check of a blob's structure agrees with the verifier of FlatBuffers") {
  auto blob = blob_of(std::string(inn) + "facts: {wet: {type: bool, renamed_from: [damp]}}");
  const auto buffer = std::span(blob).first(blob.size() - detail::trailer_size);
  std::size_t refused = 0;
  for (std::size_t at = 0; at < buffer.size(); ++at) {
    // The envelope checks the identifier.
    if (at / 4 == 1) continue;
    const std::byte whole = buffer[at];
    for (const std::byte forged :
         {std::byte{0}, std::byte{0xFF}, whole ^ std::byte{1}, whole ^ std::byte{2},
          whole ^ std::byte{4}, whole ^ std::byte{64}}) {
      buffer[at] = forged;
      flatbuffers::Verifier verifier(reinterpret_cast<const std::uint8_t*>(buffer.data()),
                                     buffer.size());
      const bool is_sound = blob::VerifyCatalogBuffer(verifier);
      if (detail::has_sound_structure(buffer) != is_sound) FAIL("they differ at byte " << at);
      refused += is_sound ? 0 : 1;
    }
    buffer[at] = whole;
  }
  CHECK(refused > 1000);
}

TEST_CASE("a blob that is forged under a good checksum is refused or runs safely") {
  const auto blob = blob_of(inn);
  std::size_t refused = 0;
  std::size_t ran = 0;
  for (std::size_t at = 0; at < blob.size(); ++at) {
    for (const std::byte flip : {std::byte{0x01}, std::byte{0xC4}}) {
      auto forged = blob;
      forged[at] ^= flip;
      detail::seal(forged);
      const auto catalog = Catalog::open(forged);
      if (catalog && !exercise(*catalog)) FAIL("a promise is broken by a change at byte " << at);
      ++(catalog ? ran : refused);
    }
  }
  CHECK(refused > 1000);
  CHECK(ran > 1000);
}

TEST_CASE("a number that is not finite is refused wherever it stands") {
  const Game game(inn);
  const blob::State& state = *detail::content(game.catalog).state();
  const auto check_doubles = [&](const void* first, int count) {
    for (int index = 0; index < count; ++index) {
      const double* field = static_cast<const double*>(first) + index;
      CHECK(open_forged(game, field, std::numeric_limits<double>::quiet_NaN()) == Status::damaged);
      CHECK(open_forged(game, field, std::numeric_limits<double>::infinity()) == Status::damaged);
    }
  };
  check_doubles(state.axes()->Data(), 6);
  check_doubles(state.bands()->Data(), 3);
  check_doubles(state.effects()->Data(), 3);
}

TEST_CASE("a newer version or an unknown feature is told apart from damage") {
  const Game game(inn);
  auto newer = game.blob;
  detail::seal(newer, detail::format_version + 1);
  CHECK(Catalog::open(newer).status() == Status::newer);

  const auto* root = flatbuffers::GetRoot<flatbuffers::Table>(game.blob.data());
  const void* features = root->GetAddressOf(blob::Catalog::VT_FEATURES);
  CHECK(open_forged(game, features, std::uint64_t{1} << 63U) == Status::newer);
}

TEST_CASE("weights, instant choices and the limits of a use are refused without `society`") {
  for (const char* yaml : {"scripts: {s: {steps: [{pick: [{weight: 2, steps: [{wait: 1m}]}]}]}}",
                           "rules: {r: {every: 1h, steps: [{pick: [[{cue: c}]]}]}}",
                           "rules: {r: {every: 1h, steps: [{first: [[{cue: c}]]}]}}",
                           "scripts: {s: {steps: [{use: rest, within: 5}]}}"}) {
    CAPTURE(yaml);
    const Game game(std::string("cues: {c: {}}\nobjects: {bed: {tags: [rest]}}\n") + yaml);
    const auto* root = flatbuffers::GetRoot<flatbuffers::Table>(game.blob.data());
    const blob::Feature older = detail::content(game.catalog).features() & ~blob::Feature::society;
    CHECK(open_forged(game, root->GetAddressOf(blob::Catalog::VT_FEATURES), older) ==
          Status::damaged);
  }
}

TEST_CASE("a misaligned blob is refused") {
  auto blob = blob_of(inn);
  blob.insert(blob.begin(), 4, std::byte{});
  CHECK(Catalog::open(std::span(blob).subspan(4)).status() == Status::misaligned);
}

TEST_CASE("the checksum is XXH64") {
  // From libxxhash, for the bytes 0, 1, 2 and so on.
  const std::vector<std::pair<std::size_t, std::uint64_t>> known{{0, 0xEF46DB3751D8E999},
                                                                 {3, 0xE5C7BB4533BC65DD},
                                                                 {31, 0xC346D2B59B4D8EE1},
                                                                 {32, 0xCBF59C5116FF32B4},
                                                                 {111, 0x666CC5E38345DE58}};
  for (const auto& [size, hash] : known) {
    std::vector<std::uint8_t> bytes(size);
    std::iota(bytes.begin(), bytes.end(), std::uint8_t{0});
    CHECK(detail::checksum(std::as_bytes(std::span(bytes))) == hash);
  }
}

TEST_CASE("a mapped file opens as a catalog, and a bad path says why not") {
  const ScratchFolder folder;
  const auto blob = blob_of(inn);
  const auto path =
      folder.write("宿.mien", {reinterpret_cast<const char*>(blob.data()), blob.size()});
  MappedFile kept;
  {
    auto file = MappedFile::open(path.string().c_str());
    REQUIRE(file);
    kept = std::move(*file);
  }
  const auto catalog = Catalog::open(kept.bytes());
  REQUIRE(catalog);
  CHECK(catalog->axis(AxisId{1}).name == "cheer");
  CHECK(catalog->axis(AxisId{3}).name.empty());
  CHECK(catalog->band({AxisId{0}, 2}).min == 70);
  CHECK(catalog->language(3) == "pt-BR");

  const auto open = [](const std::filesystem::path& at) {
    return MappedFile::open(at.string().c_str());
  };
  CHECK(open(folder.path() / "none").status() == Status::file_not_found);
  CHECK(open(folder.path()).status() == Status::file_failed);
  CHECK(Catalog::open(open(folder.write("empty", ""))->bytes()).status() == Status::not_a_blob);
}

}  // namespace mien::test
