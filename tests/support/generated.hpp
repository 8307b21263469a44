// Checks a generated document as a user would: exported, read back, inspected and raced.
#pragma once

#include <string>

#include "editor/draft.hpp"

namespace support {

// Empty if there is none.
std::string fault_of(const editor::Draft& draft);

}  // namespace support
