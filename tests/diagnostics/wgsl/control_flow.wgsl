fn jumps(c: bool, i: i32) {
  break; // error: must be in a loop or a switch
  switch i { default { continue; } } // error: 'continue' must be in a loop
  loop { continuing { break; } } // error: 'break' cannot leave a continuing block
  loop { continuing { continue; } } // error: 'continue' cannot leave a continuing block
  loop { continuing { return; } } // error: 'return' cannot leave a continuing block
  loop { switch i { default { break; } } } // error: this loop never ends
  loop {
    if c { continue; } // error: skips the declaration of 'late'
    let late = 1;
    continuing { break if late > 0; }
  }
  if i {} // error: a condition must be bool, not i32
  switch i { case 1 {} } // error: needs a default
  switch i { default {} case 1, default {} } // error: already has a default
  switch i { case 1, 2 - 1 {} default {} } // error: already has this label
  switch i { case 1u {} default {} } // error: this case must be i32, not u32
  switch c { default {} } // error: a selector must be an i32 or a u32
  return 1; // error: has no return type
}

fn falls_off(c: bool) -> i32 {
  while c { return 1; }
  discard;
} // error: can reach its end without returning a value

fn never_falls_off(c: bool) -> i32 {
  loop { if c { return 1; } }
}
