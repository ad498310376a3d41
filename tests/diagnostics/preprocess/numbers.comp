#version 450
void main()
{
    089; // error: the number '089' starts with 0, so it is octal and cannot have the digits 8 or 9
    99999999999999999999; // error: the number '99999999999999999999' does not fit in 64 bits
    0x; // error: the number '0x' needs hexadecimal digits after its 'x'
    1e+; // error: the number '1e+' needs digits in its exponent
    1unsigned; // error: the number '1unsigned' has an unknown suffix
}
