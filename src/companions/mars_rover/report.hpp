#pragma once

#include <string>

#include "companions/mars_rover/rover.hpp"

namespace mars_rover {

/// `X Y HEADING`.
std::string report(const Rover& rover);

/// A map of the path, north up. It shows the whole zone if that fits a terminal, and else just the path's part.
std::string trace(const Journey& journey, const Zone& zone);

}  // namespace mars_rover
