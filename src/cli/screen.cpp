#include "cli/screen.hpp"

#include <algorithm>
#include <climits>
#include <ostream>
#include <sstream>
#include <thread>

namespace minesweeper::cli {
namespace {

constexpr int readable_width = 110;

int unlimited_if_unknown(int length) { return length > 0 ? length : INT_MAX; }

int width_without_escapes(std::string line) {
  for (std::size_t at = line.find('\x1b'); at != std::string::npos; at = line.find('\x1b', at)) {
    line.erase(at, line.find('m', at) + 1 - at);
  }
  return static_cast<int>(line.size());
}

}  // namespace

void Screen::show(const std::string& frame) {
  if (delay_.count() > 0 && !frame.empty()) {
    animate(frame);
  } else {
    console_.out << frame;
  }
}

void Screen::animate(const std::string& frame) {
  // The cursor cannot go back to lines that have scrolled away, so a frame too tall for the terminal stays.
  if (height_ > 0 && height_ < unlimited_if_unknown(console_.lines)) {
    console_.out << "\x1b[" << height_ << "F\x1b[J";
  }
  console_.out << frame << std::flush;
  height_ = height_of(frame);
  std::this_thread::sleep_for(delay_);
}

int Screen::height_of(const std::string& frame) const {
  std::istringstream lines(frame);
  int height = 0;
  for (std::string line; std::getline(lines, line);) {
    height += 1 + std::max(width_without_escapes(line) - 1, 0) / unlimited_if_unknown(console_.columns);
  }
  return height;
}

int text_width(const Console& console) { return std::min(unlimited_if_unknown(console.columns), readable_width); }

}  // namespace minesweeper::cli
