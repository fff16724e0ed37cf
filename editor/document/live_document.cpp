#include "editor/document/live_document.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "editor/document/document.hpp"

namespace mien::editor {
namespace {

using WorkerClock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds disk_check_interval{500};
constexpr std::chrono::milliseconds recovery_delay{300};
/// An outdated state is validated anyway once the window has waited this long for a view.
constexpr std::chrono::milliseconds longest_wait_for_view{500};

struct Request {
  std::function<void(Document&)> work;
  std::uint64_t gesture = 0;
};

}  // namespace

struct LiveDocument::Worker {
  Worker(const std::filesystem::path& path, Options options)
      : document(path, options.recovery_folder),
        wake(std::move(options.wake)),
        view(document.view()),
        notices(document.take_notices()),
        thread([this] { run(); }) {}

  void ask(Request request);

  void run();
  bool await_requests(std::vector<Request>& taken);
  bool attempt(const std::function<void(Document&)>& work);
  void publish();
  void keep_house();

  // The worker's thread alone uses these.
  Document document;
  std::function<void()> wake;
  std::vector<Notice> failures;
  /// Snapshots that a window may still hold. Freeing a large one takes longer than a frame.
  std::vector<std::shared_ptr<const Snapshot>> retired;
  WorkerClock::time_point disk_check_due = WorkerClock::now() + disk_check_interval;
  std::optional<WorkerClock::time_point> recovery_due;
  /// Set while some request is not in the view.
  std::optional<WorkerClock::time_point> view_due;
  /// Making the last view failed, so it is tried again only after a request, not on a timer.
  bool view_fails = false;

  /// Guards what follows, and is never held during work.
  std::mutex mutex;
  std::condition_variable asked;
  std::condition_variable settled;
  std::vector<Request> waiting;
  bool closing = false;
  DocumentView view;
  std::vector<Notice> notices;

  std::atomic<std::uint64_t> last_gesture = 0;
  std::thread thread;
};

void LiveDocument::Worker::ask(Request request) {
  {
    const std::lock_guard lock(mutex);
    view.busy = true;
    if (request.gesture != 0 && !waiting.empty() && waiting.back().gesture == request.gesture) {
      std::swap(waiting.back(), request);
    } else {
      waiting.push_back(std::move(request));
    }
  }
  asked.notify_one();
}

void LiveDocument::Worker::run() {
  for (std::vector<Request> taken; await_requests(taken); taken.clear()) {
    if (!taken.empty() && !view_due) view_due = WorkerClock::now() + longest_wait_for_view;
    for (const Request& request : taken) attempt(request.work);
    if (WorkerClock::now() >= disk_check_due) {
      attempt(&Document::check_disk);
      disk_check_due = WorkerClock::now() + disk_check_interval;
    }
    publish();
    keep_house();
  }
  if (document.recovery_is_behind()) attempt(&Document::update_recovery);
}

/// Also returns, with none, when a chore is due. False when it is time to end.
bool LiveDocument::Worker::await_requests(std::vector<Request>& taken) {
  std::unique_lock lock(mutex);
  asked.wait_until(lock, std::min(disk_check_due, recovery_due.value_or(disk_check_due)),
                   [this] { return closing || !waiting.empty(); });
  taken.swap(waiting);
  return !closing || !taken.empty();
}

bool LiveDocument::Worker::attempt(const std::function<void(Document&)>& work) {
  try {
    work(document);
    return true;
  } catch (const std::exception& error) {
    failures.push_back({true, std::string("Something went wrong in the editor: ") + error.what()});
  } catch (...) {
    failures.push_back({true, "Something went wrong in the editor."});
  }
  return false;
}

void LiveDocument::Worker::publish() {
  std::unique_lock lock(mutex);
  const bool is_outdated = !waiting.empty();
  if (closing || (is_outdated && !(view_due && WorkerClock::now() >= *view_due))) return;
  DocumentView fresh = view;
  lock.unlock();

  if (view_due || !view_fails) view_fails = !attempt([&](Document& open) { fresh = open.view(); });
  view_due.reset();
  std::vector<Notice> changes = document.take_notices();
  for (Notice& failure : std::exchange(failures, {})) changes.push_back(std::move(failure));

  lock.lock();
  fresh.busy = !waiting.empty();
  const bool is_news = fresh != view || !changes.empty();
  if (fresh.snapshot != view.snapshot) retired.push_back(view.snapshot);
  view = std::move(fresh);
  notices.insert(notices.end(), changes.begin(), changes.end());
  lock.unlock();

  settled.notify_all();
  if (is_news && wake) attempt([this](Document&) { wake(); });
}

void LiveDocument::Worker::keep_house() {
  std::erase_if(retired, [](const auto& snapshot) { return snapshot.use_count() == 1; });
  if (!document.recovery_is_behind()) {
    recovery_due.reset();
  } else if (!recovery_due) {
    recovery_due = WorkerClock::now() + recovery_delay;
  } else if (WorkerClock::now() >= *recovery_due) {
    recovery_due.reset();
    attempt(&Document::update_recovery);
  }
}

LiveDocument::LiveDocument(const std::filesystem::path& path, Options options)
    : worker_(std::make_unique<Worker>(path, std::move(options))) {}

LiveDocument::~LiveDocument() {
  {
    const std::lock_guard lock(worker_->mutex);
    worker_->closing = true;
  }
  worker_->asked.notify_one();
  worker_->thread.join();
}

DocumentView LiveDocument::view() const {
  const std::lock_guard lock(worker_->mutex);
  return worker_->view;
}

std::vector<Notice> LiveDocument::take_notices() {
  const std::lock_guard lock(worker_->mutex);
  return std::exchange(worker_->notices, {});
}

bool LiveDocument::wait(std::chrono::milliseconds at_most) {
  std::unique_lock lock(worker_->mutex);
  return worker_->settled.wait_for(lock, at_most, [this] { return !worker_->view.busy; });
}

void LiveDocument::apply(Change change) {
  const std::uint64_t gesture = change.gesture;
  worker_->ask({[change = std::move(change)](Document& open) { open.apply(change); }, gesture});
}

void LiveDocument::undo() {
  worker_->ask({&Document::undo});
}

void LiveDocument::redo() {
  worker_->ask({&Document::redo});
}

void LiveDocument::save() {
  worker_->ask({&Document::save});
}

void LiveDocument::build(std::filesystem::path blob) {
  worker_->ask({[blob = std::move(blob)](Document& open) { open.build(blob); }});
}

void LiveDocument::resolve(std::string file, bool keep_mine) {
  worker_->ask(
      {[file = std::move(file), keep_mine](Document& open) { open.resolve(file, keep_mine); }});
}

void LiveDocument::recover(bool restore) {
  worker_->ask({[restore](Document& open) { open.recover(restore); }});
}

void LiveDocument::discard() {
  worker_->ask({&Document::discard});
}

std::uint64_t LiveDocument::new_gesture() {
  return ++worker_->last_gesture;
}

}  // namespace mien::editor
