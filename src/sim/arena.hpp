// One block of memory that holds a whole Box2D world, bookkeeping included. Copying the used part out and back to the
// same address restores the world exactly; rebuilding one from positions and velocities does not, because the order of
// its contacts differs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace sim {

class Arena {
 public:
  // Box2D's allocator is global: while a Use lives, it is served from that arena.
  class Use {
   public:
    explicit Use(Arena& arena);
    Use(const Use&) = delete;
    Use& operator=(const Use&) = delete;
    ~Use();

   private:
    Arena* previous_;
  };

  explicit Arena(size_t capacity);
  static Arena& current();

  void* allocate(size_t size);
  void release(void* memory);

  // Allocates only the first time that `saved` is used.
  void save(std::vector<uint8_t>& saved) const;
  void restore(const std::vector<uint8_t>& saved);

 private:
  struct Header;
  Header& header() const;

  size_t capacity_;
  std::unique_ptr<uint8_t[]> bytes_;
};

}  // namespace sim
