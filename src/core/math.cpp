// Truncated series in double precision, which rounds to the nearest float or its neighbour.
#include "core/math.hpp"

namespace core {
namespace {

constexpr double kPiDouble = 3.14159265358979323846;

double sine(double angle) {
  const double half_turns = std::floor(angle / kPiDouble + 0.5);
  const double x = angle - half_turns * kPiDouble;
  const double xx = x * x;
  double sum = -1.0 / 1307674368000;
#pragma GCC unroll 7
  for (const double term : {1.0 / 6227020800, -1.0 / 39916800, 1.0 / 362880, -1.0 / 5040, 1.0 / 120, -1.0 / 6, 1.0}) {
    sum = sum * xx + term;
  }
  const bool odd = half_turns != 2 * std::floor(half_turns / 2);
  return odd ? -x * sum : x * sum;
}

// For t in [0, 1].
double arctangent(double t) {
  const bool shifted = t > 0.41421356237;
  const double x = shifted ? (t - 1) / (t + 1) : t;
  double sum = 0;
  for (const double term : {1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11, 1.0 / 9, 1.0 / 7, 1.0 / 5, 1.0 / 3, 1.0}) {
    sum = term - sum * x * x;
  }
  return x * sum + (shifted ? kPiDouble / 4 : 0);
}

}  // namespace

// Box2D asks for both of 0 several times a tick for each cart, whose body never turns.
float sin(float angle) { return angle == 0 ? angle : static_cast<float>(sine(angle)); }
float cos(float angle) { return angle == 0 ? 1 : static_cast<float>(sine(static_cast<double>(angle) + kPiDouble / 2)); }

float atan2(float y, float x) {
  const double run = std::fabs(x);
  const double rise = std::fabs(y);
  if (run == 0 && rise == 0) return 0;
  double angle = rise <= run ? arctangent(rise / run) : kPiDouble / 2 - arctangent(run / rise);
  if (x < 0) angle = kPiDouble - angle;
  return static_cast<float>(y < 0 ? -angle : angle);
}

float exp(float x) {
  const double small = static_cast<double>(std::clamp(x, -87.0F, 88.0F)) / 1024;
  double power = 1 + small * (1 + small * (0.5 + small * (1.0 / 6 + small * (1.0 / 24 + small / 120))));
  for (int i = 0; i < 10; ++i) power *= power;
  return static_cast<float>(power);
}

}  // namespace core
