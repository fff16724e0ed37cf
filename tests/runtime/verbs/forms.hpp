#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "tests/support/catch.hpp"
#include "tests/support/game.hpp"

namespace mien::test {

std::string written_by(const auto& write, const Game& game, Character who, const Turn& turn) {
  std::string text(write(game.world, who, {}, turn).size, '\0');
  if (!text.empty()) {
    REQUIRE(write(game.world, who, std::span(text).first(text.size() - 1), turn).status ==
            Status::buffer_too_small);
  }
  REQUIRE(write(game.world, who, text, turn).status == Status::ok);
  return text;
}

/// Holds a schema to the rules and the limits that OpenAI documents for its strict mode.
class StrictCheck {
 public:
  explicit StrictCheck(const nlohmann::json& schema) {
    visit(schema, 0);
    CHECK(properties_ <= 5000);
    CHECK(values_ <= 1000);
    CHECK(letters_ <= 120'000);
  }

 private:
  void visit(const nlohmann::json& schema, int depth) {
    REQUIRE(depth <= 10);
    REQUIRE(!schema.contains("oneOf"));
    if (schema.value("type", "") == "object") {
      CHECK(schema.at("additionalProperties") == false);
      CHECK(schema.at("required").size() == schema.at("properties").size());
      for (const auto& name : schema.at("required")) CHECK(schema.at("properties").contains(name));
      properties_ += schema.at("properties").size();
    }
    for (const char* key : {"properties", "$defs"}) {
      if (!schema.contains(key)) continue;
      for (const auto& part : schema.at(key).items()) {
        letters_ += part.key().size();
        visit(part.value(), depth + 1);
      }
    }
    for (const auto& branch : schema.value("anyOf", nlohmann::json::array())) visit(branch, depth);
    const auto listed = schema.value("enum", nlohmann::json::array());
    std::size_t letters = 0;
    for (const auto& value : listed) {
      letters += (value.is_string() ? value.get<std::string>() : value.dump()).size();
    }
    CHECK((listed.size() <= 250 || letters <= 15'000));
    values_ += listed.size();
    letters_ += letters;
  }

  std::size_t properties_ = 0;
  std::size_t values_ = 0;
  std::size_t letters_ = 0;
};

inline void check_strict(const nlohmann::json& schema) {
  const StrictCheck check(schema);
}

}  // namespace mien::test
