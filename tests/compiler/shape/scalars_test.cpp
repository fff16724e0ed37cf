#include "compiler/shape/scalars.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <random>

#include "tests/support/catch.hpp"

namespace mien::compiler {
namespace {

template <class T>
using Readings = std::vector<std::pair<std::string_view, T>>;

struct Refusal {
  std::string_view text;
  std::string_view cause = {};
  std::string_view correction = {};
};

template <class Parse>
void check_bad_values(Parse parse, const std::vector<Refusal>& refusals) {
  for (const Refusal& refusal : refusals) {
    CAPTURE(refusal.text);
    const ScalarFault fault = parse(refusal.text).fault.value_or(ScalarFault{Code::limit});
    CHECK(fault.code == Code::bad_value);
    CHECK(fault.cause.find(refusal.cause) != std::string::npos);
    CHECK(fault.correction == refusal.correction);
  }
}

template <class T>
T accepted(const Parsed<T>& parsed) {
  CHECK_FALSE(parsed.fault.has_value());
  return parsed.value;
}

template <class T>
bool is_not_finite(const Parsed<T>& parsed) {
  return parsed.fault && parsed.fault->code == Code::not_finite;
}

TEST_CASE("numbers are decimal however they are written") {
  for (const auto& [text, value] : Readings<double>{{"5", 5},
                                                    {"+5", 5},
                                                    {".5", 0.5},
                                                    {"-.125", -0.125},
                                                    {"5.", 5},
                                                    {"010", 10},
                                                    {"1E3", 1000},
                                                    {" 7 ", 7},
                                                    {"1e-999", 0},
                                                    {"0e99999999999", 0},
                                                    {"1e-99999999999", 0}}) {
    CHECK(accepted(parse_number(text)) == value);
  }
  CHECK_FALSE(std::signbit(parse_number("-0").value));
  check_bad_values(parse_number, {{""},
                                  {"-"},
                                  {"."},
                                  {"--5"},
                                  {"+-5"},
                                  {"..55"},
                                  {".-55"},
                                  {"0x10"},
                                  {"1_000"},
                                  {"1e"},
                                  {"5%"},
                                  {"five"},
                                  {"0,08", "decimal comma", "0.08"},
                                  {"0,125", "decimal comma", "0.125"},
                                  {"1,500", "or a comma between thousands"},
                                  {"1,000,000", "between thousands", "1000000"},
                                  {"−5", "minus", "-5"},
                                  {"−0,5", "decimal comma", "-0.5"}});
}

TEST_CASE("what is not finite is told in any spelling and in any quantity") {
  for (const std::string text : {".nan", ".NaN", "NaN", "nan", "-inf", "+.inf", "-.INF", "Infinity",
                                 "∞", "1e999", "-1e99999999999"}) {
    CAPTURE(text);
    CHECK(is_not_finite(parse_number(text)));
    CHECK_FALSE(std::isfinite(parse_number(text).value));
    CHECK(is_not_finite(parse_integer(text)));
    CHECK(is_not_finite(parse_rate(text)));
    CHECK(is_not_finite(parse_rate(text + "/s real")));
    CHECK(is_not_finite(parse_duration(text)));
    CHECK(is_not_finite(parse_duration(text + "ms")));
  }
  CHECK(is_not_finite(parse_number(std::string(400, '9'))));
  CHECK(is_not_finite(parse_rate("1e308/s")));
}

TEST_CASE("a formatted number reads back as the same bits") {
  CHECK(format_number(0.1) == "0.1");
  CHECK(format_number(100000) == "100000");
  CHECK(format_number(-0.0) == "0");
  std::mt19937_64 random(1);
  for (int i = 0; i < 5000; ++i) {
    const auto value = std::bit_cast<double>(i % 10 == 0 ? random() >> 12 : random());
    if (std::isfinite(value)) REQUIRE(accepted(parse_number(format_number(value))) == value);
  }
}

TEST_CASE("integers are exact to 63 bits") {
  for (const auto& [text, value] : Readings<std::int64_t>{
           {"0", 0}, {"-3", -3}, {"3.0", 3}, {"1e3", 1000}, {"9223372036854775807", INT64_MAX}}) {
    CHECK(accepted(parse_integer(text)) == value);
  }
  check_bad_values(parse_integer, {{"2.5", "whole"},
                                   {"1e-400", "whole"},
                                   {"9223372036854775808", "too large"},
                                   {"1,000", "decimal comma, or"},
                                   {"1,500", "thousands", "1500"}});
}

TEST_CASE("rates are counted per hour") {
  for (const auto& [text, value] : Readings<double>{{"4", 4},
                                                    {"-4/h", -4},
                                                    {"0.5/m", 30},
                                                    {"0.02/s", 72},
                                                    {"30/d", 1.25},
                                                    {"4 / h", 4},
                                                    {"6/12h", 0.5}}) {
    CHECK(accepted(parse_rate(text)).per_hour == value);
    CHECK_FALSE(parse_rate(text).value.real);
  }
  CHECK(accepted(parse_rate("0.1/s real")).real);
  check_bad_values(
      parse_rate,
      {{"/h"}, {"4/", "unit"}, {"4/week", "unit"}, {"0,5/m", "decimal comma", "0.5/m"}});
}

TEST_CASE("durations are exact in microseconds") {
  for (const auto& [text, value] : Readings<std::int64_t>{{"1h30m", 5'400'000'000},
                                                          {"1h 30m", 5'400'000'000},
                                                          {"1.5h", 5'400'000'000},
                                                          {"20ms", 20'000},
                                                          {"0s", 0},
                                                          {"-1m1s", -61'000'000},
                                                          {"0.001ms", 1},
                                                          {"1e3s", 1'000'000'000},
                                                          {"0.1d", 8'640'000'000},
                                                          {"9223372036854.775807s", INT64_MAX}}) {
    CHECK(accepted(parse_duration(text)).microseconds == value);
    CHECK_FALSE(parse_duration(text).value.real);
  }
  CHECK(accepted(parse_duration("20s real")).real);
  check_bad_values(parse_duration, {{""},
                                    {"h"},
                                    {"1:30"},
                                    {"1h-5m"},
                                    {"90", "bare number"},
                                    {"0", "bare number"},
                                    {"1h30", "no unit"},
                                    {"5min", "unknown unit"},
                                    {"0.0001ms", "microsecond"},
                                    {"1e-99999999999s", "microsecond"},
                                    {"9223372036854.775808s", "years"},
                                    {"100000000d100000000d", "years"},
                                    {"1,5h", "decimal comma", "1.5h"}});

  std::mt19937_64 random(2);
  for (int i = 0; i < 2000; ++i) {
    const auto us = static_cast<std::int64_t>(random() >> (1 + random() % 63));
    const std::string text =
        fmt::format("{}h{}.{:06}s", us / 3'600'000'000, us / 1'000'000 % 3600, us % 1'000'000);
    REQUIRE(accepted(parse_duration(text)).microseconds == us);
  }
}

TEST_CASE("a time of day runs from midnight to midnight") {
  for (const auto& [text, seconds] : Readings<std::int64_t>{
           {"00:00", 0}, {"6:30", 23'400}, {"06:30:15", 23'415}, {"24:00", 86'400}}) {
    CHECK(accepted(parse_time_of_day(text)) == seconds * 1'000'000);
  }
  check_bad_values(parse_time_of_day, {{"6", "bare number"},
                                       {"6.30", "bare number"},
                                       {"24:01"},
                                       {"06:60"},
                                       {"6:5"},
                                       {"-1:00"},
                                       {"6:30pm"},
                                       {""}});
}

TEST_CASE("an id has letters of any script with their marks") {
  for (const std::string_view id : {"a", "_1", "müde", "眠気", "コーヒー", "भूख", "หิว", "голод2"}) {
    CHECK(accepted(parse_id(id)) == id);
  }
  CHECK(id_length("trust(player)") == 5);
  check_bad_values(parse_id, {{""},
                              {"2nd", "digit"},
                              {"a.b", "`.`"},
                              {"very tired", "space", "very_tired"},
                              {"well-fed", "`-`", "well_fed"},
                              {"a\u200Bb", "U+200B"},
                              {"😀", "U+1F600"},
                              {"\u0301a", "U+0301"}});
}

TEST_CASE("language tags take their standard form") {
  for (const auto& [text, tag] : Readings<std::string>{{"EN", "en"},
                                                       {"no", "no"},
                                                       {"pt_br", "pt-BR"},
                                                       {"ZH-HANT-tw", "zh-Hant-TW"},
                                                       {"es-419", "es-419"},
                                                       {"en-X-ab", "en-x-ab"}}) {
    CHECK(accepted(parse_language(text)) == tag);
  }
  check_bad_values(
      parse_language,
      {{""}, {"e"}, {"english"}, {"en-"}, {"en--US"}, {"en-x"}, {"en US"}, {"12"}, {"日本"}});
}

TEST_CASE("a boolean is true or false in any letter case") {
  CHECK(accepted(parse_boolean("True")));
  CHECK_FALSE(accepted(parse_boolean("FALSE")));
  check_bad_values(parse_boolean, {{"yes", "", "true"}, {"off", "", "false"}, {"maybe"}});
}

}  // namespace
}  // namespace mien::compiler
