#pragma once

#include "companions/shell/program.hpp"

namespace mars_rover {

companions::Program program();

}  // namespace mars_rover
