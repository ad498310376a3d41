// Each language recovers alike.
void main()
{
    int x = (1 // error: expected ')' after '1'
    ; x = 2 +; // error: expected an expression
    for (int i = 0 i < 2; i++) { x++; } // error: expected ';'
    x = 3
}  // error@-1: expected ';' after '3'
