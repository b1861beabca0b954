#include "cli/page_option.hpp"

namespace minesweeper::cli {
namespace {

// A page holds the risks of every position, which grow with the square of the area.
constexpr int largest_page_area = 10'000;

void check_page(const Arguments& arguments, Size size) {
  if (arguments.text("--html") == "-") {
    arguments.refuse_value("--html", "the name of a file");
  }
  if (size.area() > largest_page_area) {
    throw UsageError("--html takes a board of at most " + std::to_string(largest_page_area) + " squares, not " +
                     std::to_string(size.area()));
  }
}

}  // namespace

Option page_option() { return {"--html", "FILE", "Also write a web page that steps through the game"}; }

std::optional<std::string> read_page_path(const Arguments& arguments, Size size) {
  if (arguments.has("--html")) {
    check_page(arguments, size);
  }
  return arguments.text("--html");
}

}  // namespace minesweeper::cli
