#include "companions/mars_rover/program.hpp"

int main(int count, char** words) { return companions::run_process(mars_rover::program(), {words + 1, words + count}); }
