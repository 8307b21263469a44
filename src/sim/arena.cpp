#include "sim/arena.hpp"

#include <cassert>
#include <cstring>
#include <new>

namespace sim {
namespace {

constexpr size_t kAlignment = 16;

thread_local Arena* current_arena = nullptr;

// Stands before each allocation. Freed blocks are chained by offset and used again whole: Box2D asks for few sizes.
struct alignas(kAlignment) Block {
  size_t size;
  size_t next_free;
};

}  // namespace

struct alignas(kAlignment) Arena::Header {
  size_t used = sizeof(Header);
  size_t first_free = 0;
};

Arena::Use::Use(Arena& arena) : previous_(current_arena) { current_arena = &arena; }
Arena::Use::~Use() { current_arena = previous_; }

// The memory is left uninitialised, so that the unused part is never touched.
Arena::Arena(size_t capacity) : capacity_(capacity), bytes_(new uint8_t[capacity + kAlignment]) {
  new (&header()) Header;
}

Arena& Arena::current() {
  assert(current_arena != nullptr);
  return *current_arena;
}

Arena::Header& Arena::header() const {
  const size_t misalignment = reinterpret_cast<uintptr_t>(bytes_.get()) % kAlignment;
  return *reinterpret_cast<Header*>(bytes_.get() + (kAlignment - misalignment) % kAlignment);
}

void* Arena::allocate(size_t size) {
  size = (size + kAlignment - 1) / kAlignment * kAlignment;
  auto* base = reinterpret_cast<uint8_t*>(&header());
  for (size_t* link = &header().first_free; *link != 0;) {
    auto* block = reinterpret_cast<Block*>(base + *link);
    if (block->size >= size && block->size <= 2 * size) {
      *link = block->next_free;
      return block + 1;
    }
    link = &block->next_free;
  }
  assert(header().used + sizeof(Block) + size <= capacity_);
  auto* block = new (base + header().used) Block{size, 0};
  header().used += sizeof(Block) + size;
  return block + 1;
}

void Arena::release(void* memory) {
  if (memory == nullptr) return;
  Block* block = static_cast<Block*>(memory) - 1;
  block->next_free = header().first_free;
  header().first_free = reinterpret_cast<uint8_t*>(block) - reinterpret_cast<uint8_t*>(&header());
}

void Arena::save(std::vector<uint8_t>& saved) const {
  const auto* base = reinterpret_cast<const uint8_t*>(&header());
  saved.reserve(capacity_);
  saved.assign(base, base + header().used);
}

void Arena::restore(const std::vector<uint8_t>& saved) {
  std::memcpy(static_cast<void*>(&header()), saved.data(), saved.size());
}

}  // namespace sim
