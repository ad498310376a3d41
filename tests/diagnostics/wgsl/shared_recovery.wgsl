// Each language recovers alike.
fn f()
{
    var x = (1 // error: expected ')' after '1'
    ; x = 2 +; // error: expected an expression
    for (var i = 0 i < 2; i++) { x++; } // error: expected ';'
    x = 3
}  // error@-1: expected ';' after '3'
