void escape() { printf("\q"); } // error: invalid escape '\q' in a string
void character() { ' ; } // error: this character literal is not closed after one character
void unclosed()
{
    "unclosed // error: this string is not closed on its line
}

[numthreads(1, 1, 1)]
void main() {}
