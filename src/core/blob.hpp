// Bytes that are not text, for where a front end must tell the two apart.
#pragma once

#include <string>

namespace core {

struct Blob {
  std::string bytes;
};

}  // namespace core
