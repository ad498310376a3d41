// error@+1: this is not UTF-8
// Saved as Latin-1: café
