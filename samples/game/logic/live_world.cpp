#include "samples/game/logic/live_world.hpp"

#include <stdexcept>

#include <mien/reload.hpp>

namespace village {

LiveWorld::LiveWorld(const std::string& path, const mien::WorldOptions& options,
                     mien::Journal* journal)
    : file_(mien::WatchedFile::watch(path.c_str())), world_(create(options, journal)) {
  if (!world_) throw std::runtime_error(path + ": " + mien::message(world_.status()));
}

mien::Result<mien::Catalog> LiveWorld::read_catalog(Bytes& blob) {
  if (!file_) return file_.status();
  auto size = file_->read(blob);
  for (; size && *size != blob.size(); size = file_->read(blob)) blob.resize(*size);
  return size ? mien::Catalog::open(blob) : size.status();
}

mien::Result<mien::World> LiveWorld::create(const mien::WorldOptions& options,
                                            mien::Journal* journal) {
  const auto catalog = read_catalog(blob_);
  if (!catalog) return catalog.status();
  const auto size = mien::World::bytes_needed(*catalog, options);
  if (!size) return size.status();
  // The runtime never allocates: this is all the memory that it gets.
  memory_.resize(*size);
  if (journal != nullptr) return journal->create_world(*catalog, options, memory_);
  return mien::World::create(*catalog, options, memory_);
}

mien::Status LiveWorld::reload() {
  Bytes blob;
  const auto catalog = read_catalog(blob);
  if (!catalog) return catalog.status();
  const auto size = bytes_needed_to_reload(*world_, *catalog);
  if (!size) return size.status();
  Bytes memory(*size);
  const auto next = mien::reload(*world_, *catalog, memory);
  if (!next) return next.status();
  // The old blob and memory are let go only once the new world stands.
  world_ = next;
  blob_.swap(blob);
  memory_.swap(memory);
  return mien::Status::ok;
}

}  // namespace village
