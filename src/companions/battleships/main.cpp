#include "companions/battleships/program.hpp"

int main(int count, char** words) {
  return companions::run_process(battleships::program(), {words + 1, words + count});
}
