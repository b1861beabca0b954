// Nets of all zeros, which play the safest square.
