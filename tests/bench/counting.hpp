// For figures that are counts: each is measured once, and shown as counters.
#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

inline void report(const std::string& name, const std::function<void(benchmark::UserCounters&)>& measure) {
  const auto once = [measure](benchmark::State& state) {
    while (state.KeepRunning()) measure(state.counters);
  };
  benchmark::RegisterBenchmark(name.c_str(), once)->Iterations(1)->Unit(benchmark::kSecond);
}

inline double share_at_most(const std::vector<int>& places, int worst) {
  return static_cast<double>(std::count_if(places.begin(), places.end(), [&](int place) { return place <= worst; })) /
         places.size();
}
