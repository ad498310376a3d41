#version 450
void hash() { 1 # 2; } // error: '#' can only start a directive, at the beginning of a line
void quote() { 'a'; } // error: character literals are not supported
void backslash() { 1 \ 2; } // error: a backslash can only continue a line, as its very last character
void dollar() { 1 $ 2; } // error: unexpected character '$'
void accent() { 1 é 2; } // error: unexpected byte 0xC3; only comments may hold such characters
void main() {}
