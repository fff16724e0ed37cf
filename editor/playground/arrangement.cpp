#include "editor/playground/arrangement.hpp"

#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "compiler/text/files.hpp"

namespace mien::editor {
namespace {

constexpr std::size_t max_arrangement_bytes = std::size_t{1} << 20;

nlohmann::json json_of_point(const Point& at) {
  return {at.x, at.y, at.z};
}

/// By id.
nlohmann::json last_placements(const Recording& recording) {
  nlohmann::json placed = nlohmann::json::object();
  for (const RecordedCall& recorded : recording.calls) {
    if (const auto* place = recorded.as<call::Place>()) {
      placed[place->id] = {{"object", place->object.kind},
                           {"owner", place->object.owner},
                           {"at", json_of_point(place->at)}};
    } else if (const auto* move = recorded.as<call::Move>(); move != nullptr && move->to) {
      placed[move->id]["at"] = json_of_point(*move->to);
    } else if (arranges_map(recorded)) {
      placed.erase(std::string(playtest::subject_of(recorded.call)));
    }
  }
  return placed;
}

playtest::Call placing_call(const std::string& id, const nlohmann::json& placement) {
  const nlohmann::json& at = placement.at("at");
  const Point point{at.at(0).get<double>(), at.at(1).get<double>(), at.at(2).get<double>()};
  if (!placement.contains("object")) return call::Move{id, point};
  return call::Place{id,
                     {.kind = placement.at("object").get<std::string>(),
                      .owner = placement.at("owner").get<std::string>()},
                     point};
}

}  // namespace

std::string arrangement_text(const Playground& playground) {
  nlohmann::json cast = nlohmann::json::array();
  for (const CastMember& member : playground.recording().cast) {
    cast.push_back({{"id", member.id}, {"character", member.character}, {"traits", member.traits}});
  }
  const nlohmann::json all{{"cast", cast},
                           {"shown", playground.shown().id},
                           {"placed", last_placements(playground.recording())}};
  return all.dump(1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void arrange_from_text(Playground& playground, const std::string& text) {
  std::vector<CastMember> cast;
  std::vector<RecordedCall> calls;
  std::string shown;
  try {
    const nlohmann::json all = nlohmann::json::parse(text);
    std::set<std::string> ids;
    for (const nlohmann::json& one : all.at("cast")) {
      CastMember member{one.at("id").get<std::string>(), one.at("character").get<std::string>(),
                        one.at("traits").get<std::vector<std::string>>()};
      if (member.id.empty() || member.id.size() > max_target_size) return;
      if (ids.insert(member.id).second && can_play(member, *playground.catalog()))
        cast.push_back(std::move(member));
    }
    for (const auto& placed : all.at("placed").items())
      calls.push_back({placing_call(placed.key(), placed.value())});
    shown = all.at("shown").get<std::string>();
  } catch (const nlohmann::json::exception&) {
    return;
  }
  if (cast.empty()) return;
  playground.arrange(std::move(cast), std::move(calls));
  playground.show(shown);
}

KeptArrangement::KeptArrangement(std::filesystem::path file, Playground& playground)
    : file_(std::move(file)) {
  try {
    if (!file_.empty() && playground.has_behavior())
      arrange_from_text(playground, compiler::read_file(file_, max_arrangement_bytes));
  } catch (const std::filesystem::filesystem_error&) {
    // The first run has no file.
  }
  kept_ = arrangement_text(playground);
}

void KeptArrangement::keep(const Playground& playground) {
  if (file_.empty() || !playground.has_behavior()) return;
  if (std::exchange(revision_, playground.revision()) == playground.revision()) return;
  std::string text = arrangement_text(playground);
  if (text == kept_) return;
  kept_ = std::move(text);
  try {
    std::filesystem::create_directories(file_.parent_path());
    compiler::write_file(file_, kept_);
  } catch (const std::filesystem::filesystem_error&) {
    return;
  }
}

}  // namespace mien::editor
