// A scribble becomes a curve: knots are added where the curve is furthest from it, and those not needed are taken out.
#include "editor/curve.hpp"

namespace editor {
namespace {

using Line = std::vector<Vec2>;

constexpr int kSamples = 500;
constexpr size_t kMostFitted = 80;

float length_of(const Line& line) {
  float total = 0;
  for (size_t i = 1; i < line.size(); ++i) total += distance(line[i - 1], line[i]);
  return total;
}

Line evenly(const Line& line) {
  const float step = length_of(line) / (kSamples - 1);
  Line even = {line[0]};
  float due = step;
  for (size_t i = 1; i < line.size(); ++i) {
    const float size = distance(line[i - 1], line[i]);
    for (; due < size && even.size() < kSamples - 1; due += step)
      even.push_back(lerp(line[i - 1], line[i], due / size));
    due -= size;
  }
  even.push_back(line.back());
  return even;
}

// Cuts both ends where they come nearest to each other, if the hand went past its beginning.
Line without_overshoot(const Line& line, float width_px) {
  const int count = static_cast<int>(line.size());
  const float step = length_of(line) / count;
  std::pair<int, int> cut = {0, count - 1};
  float least = distance(line[0], line.back());
  for (int head = 0; head < count / 5; ++head) {
    for (int tail = count - count / 5; tail < count; ++tail) {
      const float gap = distance(line[head], line[tail]);
      const float cost = gap + 0.15F * step * (head + count - 1 - tail);
      if (cost >= least || gap > 2 * width_px) continue;
      least = cost;
      cut = {head, tail};
    }
  }
  return {line.begin() + cut.first, line.begin() + cut.second + 1};
}

void smooth(Line& line, bool closed, int passes) {
  const int count = static_cast<int>(line.size());
  for (int pass = 0; pass < passes; ++pass) {
    const Line was = line;
    for (int i = closed ? 0 : 1; i < (closed ? count : count - 1); ++i) {
      line[i] = (was[core::wrap(i - 1, count)] + was[i] * 2 + was[(i + 1) % count]) / 4;
    }
  }
}

struct Fit {
  const Line& line;
  bool closed;
  int width_halves;

  Curve through(const std::vector<int>& picks) const {
    Curve curve = {closed};
    for (const int pick : picks) curve.knots.push_back({rounded(line[pick]), width_halves});
    return curve;
  }

  struct Miss {
    float worst_px = 0;
    int at = 0;
    float squares = 0;
  };

  // Over `pieces` pieces from number `first`.
  Miss miss(const std::vector<int>& picks, int first, int pieces) const {
    constexpr int kSteps = 10;
    const Curve curve = through(picks);
    const int count = static_cast<int>(picks.size());
    Miss miss;
    for (int k = first; k < first + std::min(pieces, closed ? count : pieces); ++k) {
      if (!closed && (k < 0 || k >= count - 1)) continue;
      const int piece = core::wrap(k, count);
      const Bezier bezier = piece_of(curve, piece);
      std::array<Vec2, kSteps + 1> path;
      for (int step = 0; step <= kSteps; ++step) path[step] = bezier.at(static_cast<float>(step) / kSteps);
      for (int i = picks[piece] + 1; i < (piece + 1 < count ? picks[piece + 1] : std::ssize(line)); ++i) {
        float off = 1e30F;
        for (int step = 0; step < kSteps; ++step) {
          const Vec2 nearest = lerp(path[step], path[step + 1], nearest_fraction(line[i], path[step], path[step + 1]));
          off = std::min(off, distance(line[i], nearest));
        }
        miss.squares += off * off;
        if (off > miss.worst_px) miss = {off, i, miss.squares};
      }
    }
    return miss;
  }

  // Slides each knot along the scribble while that helps.
  void settle(std::vector<int>& picks) const {
    const int count = static_cast<int>(picks.size());
    for (int k = 1; k < (closed ? count : count - 1); ++k) {
      float least = miss(picks, k - 2, 4).squares;
      for (const int by : {6, -6, 2, -2}) {
        std::vector<int> tried = picks;
        tried[k] += by;
        if (tried[k] <= picks[k - 1] || tried[k] >= (k + 1 < count ? picks[k + 1] : std::ssize(line))) continue;
        const float squares = miss(tried, k - 2, 4).squares;
        if (squares >= least) continue;
        least = squares;
        picks = tried;
      }
    }
  }
};

}  // namespace

std::optional<Curve> fit_curve(const std::vector<Vec2>& scribble, bool closed, int width_halves, float width_px) {
  Line line;
  for (const Vec2 point : scribble) line.push_back(rounded(point).vec());
  if (length_of(line) < std::max(8.0F, width_px)) return std::nullopt;
  if (closed) {
    line = without_overshoot(evenly(line), width_px);
    line.push_back(line[0]);
  }
  const float length_px = length_of(line);
  if (length_px < 8) return std::nullopt;
  line = evenly(line);
  if (closed) line.pop_back();
  smooth(line, closed, rounded(2 * core::square(0.25F * width_px * kSamples / length_px), 1, 60));

  const Fit fit = {line, closed, width_halves};
  const int count = static_cast<int>(line.size());
  const float tolerance_px = std::max({2.0F, 0.18F * width_px, length_px / 800});
  std::vector<int> picks = closed ? std::vector<int>{0, count / 3, 2 * count / 3} : std::vector<int>{0, count - 1};
  while (picks.size() < kMostFitted) {
    const Fit::Miss miss = fit.miss(picks, 0, static_cast<int>(picks.size()));
    if (miss.worst_px <= tolerance_px) break;
    picks.insert(std::upper_bound(picks.begin(), picks.end(), miss.at), miss.at);
    if (picks.size() % 4 == 0) fit.settle(picks);
  }
  for (int round = 0; round < 2; ++round) {
    fit.settle(picks);
    for (int k = static_cast<int>(picks.size()) - (closed ? 1 : 2); k > 0 && picks.size() > 3; --k) {
      std::vector<int> fewer = picks;
      fewer.erase(fewer.begin() + k);
      if (fit.miss(fewer, k - 2, 3).worst_px <= 1.2F * tolerance_px) picks = fewer;
    }
  }
  return fit.through(picks);
}

}  // namespace editor
