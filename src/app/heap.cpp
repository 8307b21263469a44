// What the engine has allocated, for finding leaks: the size of its memory only ever grows, and in large steps.
#include <emscripten/bind.h>
#include <malloc.h>

namespace app {
namespace {

double heap_bytes() { return mallinfo().uordblks; }

}  // namespace

EMSCRIPTEN_BINDINGS(heap) { emscripten::function("heapBytes", &heap_bytes); }

}  // namespace app
