#include "editor/playground/journal_file.hpp"

#include <algorithm>
#include <fstream>
#include <system_error>
#include <utility>
#include <vector>

#include "editor/playground/recording.hpp"
#include "playtest/journal/replay.hpp"

namespace mien::editor {

namespace fs = std::filesystem;

/// What all plays of one journal share.
struct JournalFile::Source {
  std::string bytes;
  std::string fault;
  /// In order, about `gap` bytes apart.
  std::vector<std::pair<Moment, playtest::Replay::Checkpoint>> checkpoints;
  std::size_t gap = std::size_t{32} << 10U;
};

namespace {

constexpr std::size_t most_journal_checkpoints = 64;
constexpr std::size_t most_journal_checkpoint_bytes = std::size_t{256} << 20U;
/// So many bytes at each end of what was read must still be there, or it is another journal.
constexpr std::size_t bytes_to_recognize = 256;

std::string bytes_at(std::ifstream& file, std::size_t offset, std::size_t count) {
  std::string bytes(count, '\0');
  file.clear();
  file.seekg(static_cast<std::streamoff>(offset));
  file.read(bytes.data(), static_cast<std::streamsize>(count));
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  return bytes;
}

class JournalPlay final : public Play {
 public:
  JournalPlay(std::shared_ptr<JournalFile::Source> source, playtest::RecordSink sink)
      : source_(std::move(source)), replay_(std::move(sink)) {
    step(Time::zero());
  }

  [[nodiscard]] bool has_world() const { return replay_.stage() != nullptr; }
  playtest::Stage& stage() override { return *replay_.stage(); }
  [[nodiscard]] std::size_t position() const override { return replay_.bytes_read(); }

  bool play_on(Time until) override {
    if (time() > until) return false;
    if (!step(replay_.played() + std::min(until - time(), Time::max() - replay_.played())))
      return false;
    keep_checkpoint();
    return true;
  }

  void skip_ahead(const std::function<bool(const Moment&)>& is_early_enough) override {
    const auto& all = source_->checkpoints;
    const auto last = std::find_if(all.rbegin(), all.rend(),
                                   [&](const auto& one) { return is_early_enough(one.first); });
    if (last != all.rend() && last->first.position > position()) replay_.restore(last->second);
  }

 private:
  bool step(Time played) {
    replay_.read_from(source_->bytes);
    if (replay_.step(played)) return true;
    if (replay_.ran_out_of_room()) source_->fault = "the game's buffer was full, so it ends here";
    if (!replay_.fault().empty()) source_->fault = replay_.fault();
    return false;
  }

  void keep_checkpoint() {
    auto& all = source_->checkpoints;
    if (position() < (all.empty() ? 0 : all.back().first.position) + source_->gap) return;
    all.emplace_back(Moment{time(), position()}, replay_.checkpoint());
    if (all.size() <= most_journal_checkpoints &&
        all.size() * all.back().second.stage.world.size() <= most_journal_checkpoint_bytes) {
      return;
    }
    for (std::size_t i = 0; 2 * i + 1 < all.size(); ++i) all[i] = std::move(all[2 * i + 1]);
    all.erase(all.begin() + std::ssize(all) / 2, all.end());
    source_->gap *= 2;
  }

  std::shared_ptr<JournalFile::Source> source_;
  playtest::Replay replay_;
};

}  // namespace

bool is_journal_file(const fs::path& path) {
  std::error_code absent;
  if (!fs::is_regular_file(path, absent)) return false;
  std::ifstream file(path, std::ios::binary);
  const std::string first = bytes_at(file, 0, bytes_to_recognize);
  return !first.empty() && playtest::starts_as_journal(first);
}

JournalFile::JournalFile(fs::path path)
    : path_(std::move(path)), source_(std::make_shared<Source>()) {}

bool JournalFile::read_on() {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path_, error);
  std::ifstream file;
  if (!error) file.open(path_, std::ios::binary);
  unreadable_ = error             ? "it can't be read: " + error.message()
                : !file           ? "it can't be opened"
                : size > max_size ? "only its first GiB is shown"
                                  : "";
  if (error || !file) return false;

  const std::string_view known = source_->bytes;
  const std::size_t part = std::min(known.size(), bytes_to_recognize);
  if (!known.starts_with(bytes_at(file, 0, part)) ||
      bytes_at(file, known.size() - part, part) != known.substr(known.size() - part)) {
    source_ = std::make_shared<Source>();
    has_world_ = false;
  }
  std::string& bytes = source_->bytes;
  const auto end = static_cast<std::size_t>(std::min<std::uintmax_t>(size, max_size));
  if (end <= bytes.size()) return false;
  bytes += bytes_at(file, bytes.size(), end - bytes.size());
  return true;
}

JournalFile::News JournalFile::poll() {
  if (!read_on()) return News::none;
  if (has_world_) return News::grown;
  has_world_ = JournalPlay(source_, ignore_record).has_world();
  return has_world_ ? News::begun : News::none;
}

PlayMaker JournalFile::plays() const {
  if (!has_world_) return nullptr;
  return [source = source_](playtest::RecordSink sink) {
    return std::make_shared<JournalPlay>(source, std::move(sink));
  };
}

std::string JournalFile::fault() const {
  return unreadable_.empty() ? source_->fault : unreadable_;
}

}  // namespace mien::editor
