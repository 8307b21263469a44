// Draws the plots of docs/contributors/physics.md and docs/contributors/bots.md from the simulation itself.
// `make figures` runs it.
#include <fstream>
#include <sstream>

#include "core/text.hpp"
#include "sim/contact.hpp"
#include "sim/walls.hpp"
#include "support/drawn_tracks.hpp"
#include "support/files.hpp"
#include "support/trials.hpp"

namespace {

using core::Vec2;

constexpr const char* kColours[] = {"#D55E00", "#0072B2", "#009E73", "#14171F"};
constexpr Vec2 kSize = {720, 360};

struct Curve {
  std::string name;
  std::vector<Vec2> points;
};

class Svg {
 public:
  explicit Svg(Vec2 size) {
    out_.precision(4);
    out_ << "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " << size.x << ' ' << size.y << "' width='" << size.x
         << "' font-family='sans-serif' font-size='13'>\n<rect width='100%' height='100%' fill='#fff'/>\n";
  }

  void line(const std::vector<Vec2>& points, const char* colour, float width) {
    out_ << "<polyline fill='none' stroke='" << colour << "' stroke-width='" << width << "' points='";
    for (const Vec2 point : points) out_ << point.x << ',' << point.y << ' ';
    out_ << "'/>\n";
  }

  void text(Vec2 at, const std::string& words, const char* anchor = "start") {
    out_ << "<text x='" << at.x << "' y='" << at.y << "' text-anchor='" << anchor << "'>" << words << "</text>\n";
  }

  // The curves, already in the picture's units, with a legend.
  void curves(const std::vector<Curve>& all, Vec2 legend) {
    for (size_t i = 0; i < all.size(); ++i, legend.y += 18) {
      line(all[i].points, kColours[i], 1.8F);
      line({legend, legend + Vec2{24, 0}}, kColours[i], 3);
      text(legend + Vec2{30, 4}, all[i].name);
    }
  }

  void save(const char* name) {
    std::ofstream(support::project_root() / "docs/images" / name) << out_.str() << "</svg>\n";
  }

 private:
  std::ostringstream out_;
};

// Both axes start at 0 and have five steps.
void chart(const char* name, std::vector<Curve> curves, Vec2 most, const char* across, const char* up) {
  const auto place = [&](Vec2 value) {
    return Vec2{50 + value.x / most.x * (kSize.x - 70), kSize.y - 45 - value.y / most.y * (kSize.y - 75)};
  };
  Svg svg(kSize);
  for (int step = 0; step <= 5; ++step) {
    const Vec2 value = most * (step / 5.0F);
    svg.line({place({value.x, 0}), place({value.x, most.y})}, "#ddd", 1);
    svg.line({place({0, value.y}), place({most.x, value.y})}, "#ddd", 1);
    svg.text(place({value.x, 0}) + Vec2{0, 17}, core::format_number(value.x), "middle");
    svg.text(place({0, value.y}) + Vec2{-7, 4}, core::format_number(value.y), "end");
  }
  svg.text({kSize.x / 2, kSize.y - 8}, across, "middle");
  svg.text({10, 18}, up);
  for (Curve& curve : curves) std::transform(curve.points.begin(), curve.points.end(), curve.points.begin(), place);
  svg.curves(curves, {kSize.x - 230, 45});
  svg.save(name);
}

void draw_rebound() {
  Curve curve = {"rebound"};
  for (int step = 0; step <= 100; ++step) {
    curve.points.push_back({step / 4.0F, sim::rebound_speed(step / 4.0F, sim::default_tuning().walls)});
  }
  chart("rebound.svg", {curve}, {25, 5}, "speed into the wall, m/s", "speed away from the wall, m/s");
}

// The attacker meets its victim's side at 15 degrees and top speed, and steers straight again.
void draw_push() {
  const float top_mps = sim::default_cart().top_speed_mps;
  const float touching_m = 2 * sim::default_cart().radius_m();
  sim::Race race =
      support::race_of(support::oval_track(200, 30, 30),
                       {support::cart_at({0, 0}, 15, top_mps), support::cart_at({0, touching_m + 0.3F}, 0, top_mps)});
  std::vector<Curve> curves = {{"victim: shove"}, {"attacker: shove"}, {"victim: knock"}};
  const sim::ContactTuning& tuning = race.setup().tuning.contact;
  while (race.time_s() <= 1) {
    const auto time_s = static_cast<float>(race.time_s());
    curves[0].points.push_back({time_s, length(shove_velocity(race.carts()[1].shove, tuning))});
    curves[1].points.push_back({time_s, length(shove_velocity(race.carts()[0].shove, tuning))});
    curves[2].points.push_back({time_s, length(race.carts()[1].knock_mps)});
    support::hold(race,
                  {static_cast<sim::Keys>(sim::kUp | (race.carts()[0].heading > 0.05F ? sim::kLeft : 0)), sim::kUp}, 1);
  }
  chart("push.svg", curves, {1, 5}, "time, s", "sideways speed, m/s");
}

void draw_paths() {
  const support::NamedCourse course = support::course_of("cargo-bend", support::shipped_track("cargo-bend"));
  const track::PictureFrame& frame = course.track->frame;
  const float zoom = 1000 / (frame.width_px * frame.metres_per_pixel);
  const auto closed = [&](std::vector<Vec2> points) {
    points.push_back(points.front());
    for (Vec2& point : points) point *= zoom;
    return points;
  };
  const Vec2 size = {1000, 1000.0F * frame.height_px / frame.width_px};
  Svg svg(size);
  for (const track::Outline& outline : course.track->walls().outlines()) svg.line(closed(outline), "#999", 3);
  std::vector<Curve> curves;
  for (const ai::Skill skill : ai::kSkills) {
    std::vector<Vec2> points;
    for (const ai::LinePoint& point : course.lines->of(skill).points) points.push_back(point.position);
    curves.push_back({std::string(ai::skill_name(skill)), closed(points)});
  }
  svg.curves(curves, size * 0.36F);
  svg.save("skill-paths.svg");
}

}  // namespace

int main() {
  draw_rebound();
  draw_push();
  draw_paths();
}
