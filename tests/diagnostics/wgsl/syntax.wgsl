// Parsing resumes at the next statement or declaration.
struct Empty {} // error: expected at least one member
struct Semicolons { a: i32; b: i32; } // error: expected ',' or '}'
let outside = 1; // error: 'let' can only be used in a function
enable f16; // error: directives must come before
@colour fn unknown() {} // error: expected the name of an attribute

fn statements(a: i32, b: bool) {
  _ = a & a | a; // error: '|' needs parentheses
  _ = b && b || b; // error: '||' needs parentheses
  _ = a < a < a; // error: '<' needs parentheses
  _ = a << 1 + 2; // error: '+' needs parentheses
  _ = +a; // error: expected an expression, found '+'
  a + 1; // error: expected an assignment
  let g = 1 // error: expected ';' after '1'
  float f = 1; // error: a declaration is written
  let if = 1; // error: expected a name, found the keyword 'if'
  let c: i32; // error: expected '=' and an initializer
  var d; // error: expected a type or an initializer
  if b return; // error: expected '{'
  break if b; // error: 'break if' can only be the last statement
  override e = 1; // error: only be declared at module scope
  @diagnostic(off, derivative_uniformity) return; // error: cannot have attributes
  loop { continuing { break if b; _ = 1; } } // error: must be the last statement
  loop { continuing {} break; } // error: nothing can follow the continuing block
}
