#include <nlohmann/json.hpp>

#include "core/say.hpp"
#include "level/import/geo.hpp"

namespace level {
namespace {

using Json = nlohmann::json;

// Collects what is under every key "coordinates", wherever it stands: an array of numbers is a position, and an array
// of positions a line. No tree is built, so depth costs nothing.
class Collector : public Json::json_sax_t {
 public:
  GeoLines read;
  std::optional<size_t> broken_at;

  bool key(string_t& name) override {
    wanted_ = name == "coordinates";
    return true;
  }
  bool start_array(size_t) override {
    if (wanted_) ++depth_;
    numbers_.clear();
    return true;
  }
  bool end_array() override {
    if (depth_ == 0) return true;
    wanted_ = --depth_ > 0;
    if (numbers_.size() >= 2) {
      const GeoPoint point = {numbers_[0], numbers_[1]};
      numbers_.clear();
      (depth_ == 0 ? read.waypoints : line_).push_back(point);
      return point.is_on_earth();
    }
    if (!line_.empty()) read.lines.push_back(std::exchange(line_, {}));
    return true;
  }
  bool number_float(number_float_t number, const string_t&) override {
    if (depth_ > 0 && numbers_.size() < 2) numbers_.push_back(number);
    return true;
  }
  bool number_integer(number_integer_t number) override { return number_float(static_cast<double>(number), {}); }
  bool number_unsigned(number_unsigned_t number) override { return number_float(static_cast<double>(number), {}); }
  bool parse_error(size_t offset, const std::string&, const Json::exception&) override {
    broken_at = offset;
    return false;
  }

  bool null() override { return true; }
  bool boolean(bool) override { return true; }
  bool string(string_t&) override { return true; }
  bool binary(binary_t&) override { return true; }
  bool start_object(size_t) override { return true; }
  bool end_object() override {
    wanted_ = false;
    return true;
  }

 private:
  bool wanted_ = false;
  int depth_ = 0;
  std::vector<double> numbers_;
  std::vector<GeoPoint> line_;
};

}  // namespace

core::Result<GeoLines> read_geojson(std::string_view text, std::string_view file) {
  Collector collector;
  if (Json::sax_parse(text, &collector)) return std::move(collector.read);
  if (!collector.broken_at) return not_on_earth(std::string(file) + ": ");
  return core::Error{at_byte(file, text, *collector.broken_at) +
                     core::say("geo.bad_json", "the JSON is broken or cut short here. Export the track again.")};
}

}  // namespace level
