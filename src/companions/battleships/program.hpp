#pragma once

#include "companions/shell/program.hpp"

namespace battleships {

companions::Program program();

}  // namespace battleships
