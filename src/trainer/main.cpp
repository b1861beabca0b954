#include <iostream>

#include "trainer/run.hpp"

int main(int count, char** words) {
  return minesweeper::trainer::run({words + 1, words + count}, std::cout, std::cerr);
}
